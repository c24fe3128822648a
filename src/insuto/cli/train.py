"""`insuto train`."""

from __future__ import annotations

import itertools
import json
import re
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from insuto.cli import matches
from insuto.cli.arena import INTERRUPTED
from insuto.cli.terminal import complain, note_if_interpreted, say
from insuto.kernel import registry
from insuto.kernel.errors import Problem

if TYPE_CHECKING:
    from insuto.lab.training.master import Plan


class Level(StrEnum):
    EXPERT = "expert"
    MASTER = "master"


def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's id.")],
    games: Annotated[int, typer.Option(min=40, max=10_000_000, help="Games of self-play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same weights.")] = 0,
    players: Annotated[
        int | None, typer.Option(min=1, help="Default: four for the expert, all for the master.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to use.")] = 1,
    level: Annotated[Level, typer.Option(help="The bot to train.")] = Level.EXPERT,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A rule option to fix in the master's games."),
    ] = None,
    checkpoint: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the master's progress here, and resume from it."),
    ] = None,
    width: Annotated[
        int | None, typer.Option(min=3, max=256, help="The master's hidden units. Default: 32.")
    ] = None,
    passes: Annotated[
        int | None,
        typer.Option(min=1, max=20, help="The master's passes over each game. Default: 2."),
    ] = None,
    horizon: Annotated[
        int | None,
        typer.Option(min=3, max=200, help="Decisions that the master looks ahead. Default: 12."),
    ] = None,
) -> None:
    """Fit a bot to a game by self-play, and print its weight file."""
    from insuto.lab.extras import require_extra

    require_extra("train", "numpy")
    note_if_interpreted()
    named = {"width": width, "passes": passes, "horizon": horizon}
    sizes = {name: size for name, size in named.items() if size}
    if level is Level.MASTER:
        from insuto.lab.training.master import Plan

        options = registry.game(game).parse_options(option or [], paths=True)
        plan = Plan(game, seed, players, options, **sizes)
        fitted = _master(plan, games, workers, checkpoint)
    else:
        flags = {"option": option, "checkpoint": checkpoint, **sizes}
        if given := [name for name, value in flags.items() if value]:
            raise Problem("master-only", flag=f"--{given[0]}")
        fitted = _expert(game, games, seed, players, workers)
    # Each list of numbers goes on one line.
    print(re.sub(r"\[[^]]*\]", lambda row: str(json.loads(row[0])), json.dumps(fitted, indent=1)))


def _expert(game: str, games: int, seed: int, players: int | None, workers: int) -> dict[str, Any]:
    from insuto.lab.training.trainer import GENERATIONS, Training

    done = itertools.count(1)
    with matches.progress_bar(GENERATIONS) as advance:
        return Training(game, games, seed, players).run(workers, lambda: advance(next(done)))


def _master(plan: Plan, games: int, workers: int, checkpoint: Path | None) -> dict[str, Any]:
    from insuto.lab.training.master import MasterTraining

    training = MasterTraining.resume(plan, checkpoint)
    if training.games:
        complain(say("cli-resumed", games=training.games, path=str(checkpoint)))
    try:
        with matches.progress_bar(games) as advance:
            return training.run(games, workers, checkpoint, advance)
    except KeyboardInterrupt:
        complain(
            say("cli-stopped-kept" if checkpoint else "training-stopped", path=str(checkpoint))
        )
        raise typer.Exit(INTERRUPTED) from None
