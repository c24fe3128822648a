"""`insuto train`."""

from __future__ import annotations

import json
import re
from functools import partial
from typing import Annotated

import typer

from insuto.cli.terminal import note_if_interpreted


def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's id.")],
    games: Annotated[int, typer.Option(min=40, max=1_000_000, help="Games of self-play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    players: Annotated[int | None, typer.Option(min=1, help="Default: four.")] = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to use.")] = 1,
) -> None:
    """Fit the expert to a game by self-play, and print its weight file."""
    from rich.console import Console
    from rich.progress import Progress

    from insuto.lab.extras import require_extra
    from insuto.lab.training.trainer import GENERATIONS, Training

    require_extra("train", "numpy")
    note_if_interpreted()
    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with progress:
        advance = partial(progress.advance, progress.add_task(game, total=GENERATIONS))
        fitted = Training(game, games, seed, players).run(workers, advance)
    # Each list of numbers goes on one line.
    print(re.sub(r"\[[^]]*\]", lambda row: str(json.loads(row[0])), json.dumps(fitted, indent=1)))
