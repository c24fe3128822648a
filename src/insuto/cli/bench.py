"""`insuto bench`."""

from __future__ import annotations

import json
from dataclasses import asdict
from typing import Annotated

import typer

from insuto.cli.terminal import engine, note_if_interpreted, print_table, say
from insuto.kernel import registry

HEADINGS = ("cli-game", "cli-moves", "cli-games", "cli-bot-moves", "cli-playout-moves", "cli-clone")


def bench(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="Default: every game.")
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.001, max=60, help="CPU time a round.")] = 0.25,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Measure moves and games a second, and the time to clone a state."""
    from insuto.lab.bench import measure, setups

    chosen = [registry.game(game) for game in games or registry.game_ids()]
    speeds = [measure(setup, seconds) for game in chosen for setup in setups(game)]
    if as_json:
        print(json.dumps({"engine": engine(), "games": [asdict(speed) for speed in speeds]}))
        return
    rows = [
        (
            speed.game,
            f"{speed.moves_per_second:,.0f}",
            f"{speed.games_per_second:,.0f}",
            f"{speed.bot_game_moves_per_second:,.0f}",
            f"{speed.playout_moves_per_second:,.0f}",
            f"{speed.clone_microseconds:.2f} µs",
        )
        for speed in speeds
    ]
    print_table(say("cli-bench", engine=engine()), HEADINGS, rows)
    note_if_interpreted()
