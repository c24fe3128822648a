"""What `arena` and `study` share: their options for playing many games, and the progress bar."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, such as tokaido.")]
Games = Annotated[int, typer.Option(min=1, max=100_000_000, help="How many to play.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes to use. Default: one for each core.")
]
RuleOptions = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option, or preset=NAME.")
]
Seconds = Annotated[
    float | None, typer.Option(metavar="S", help="CPU time a move for bots that search.")
]
Iterations = Annotated[
    int | None, typer.Option(metavar="N", help="A fixed amount of search, which repeats exactly.")
]
Timeout = Annotated[
    float, typer.Option(metavar="S", help="Your own bot forfeits if a move takes longer.")
]
ClusterAddress = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
AsJson = Annotated[bool, typer.Option("--json", help="One JSON object.")]


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int], None]]:
    """Yield a function to call with the number done. The bar is shown only on a terminal."""
    from rich import progress
    from rich.console import Console

    console = Console(file=sys.stderr)
    parts = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress(
        *parts, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done)
