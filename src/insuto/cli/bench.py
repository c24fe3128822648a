"""`insuto bench`."""

from __future__ import annotations

import json
from dataclasses import asdict, astuple
from typing import Annotated

import typer

from insuto.cli.terminal import engine, note_if_interpreted, print_table, say
from insuto.kernel import registry

HEADINGS = ("cli-game", "cli-moves", "cli-games", "cli-bot-moves", "cli-playout-moves")
STATE_HEADINGS = ("cli-mid-game-playout", "cli-clone", "cli-state-size")
PEER_HEADINGS = (
    *("cli-game", "cli-moves", "cli-bot-moves"),
    *("cli-playout-moves", "cli-mid-game-playout", "cli-clone"),
)


def bench(
    games: Annotated[
        list[str] | None, typer.Argument(metavar="GAME", help="Default: every game.")
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.001, max=60, help="CPU time a round.")] = 0.25,
    peers: Annotated[
        bool, typer.Option("--peers", help="Compare with Catanatron and OpenSpiel, in turns.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Measure moves and games a second, and the time to clone a state."""
    from insuto.lab.bench.peers import compare
    from insuto.lab.bench.speed import measure, setups

    chosen = [registry.game(game) for game in games or registry.game_ids()]
    each = [setup for game in chosen for setup in setups(game)]
    compared = [compare(setup, seconds) for setup in each if peers]
    speeds = [speed for speed, _ in compared] or [measure(setup, seconds) for setup in each]
    if as_json:
        report = {"engine": engine(), "games": [asdict(speed) for speed in speeds]}
        print(json.dumps(report | {"ratios": [asdict(ratios) for _, ratios in compared]}))
        return
    rows = [
        (
            speed.game,
            f"{speed.moves_per_second:,.0f}",
            f"{speed.games_per_second:,.0f}",
            f"{speed.bot_game_moves_per_second:,.0f}",
            f"{speed.playout_moves_per_second:,.0f}",
            f"{speed.mid_game_playout_moves_per_second:,.0f}",
            f"{speed.clone_microseconds:.2f} µs",
            f"{speed.state_kilobytes:.1f} kB",
        )
        for speed in speeds
    ]
    print_table(say("cli-bench", engine=engine()), (*HEADINGS, *STATE_HEADINGS), rows)
    if peers:
        figures = [astuple(ratios) for _, ratios in compared]
        times = [[name, *(f"×{ratio:.2f}" for ratio in rest)] for name, *rest in figures]
        print_table(say("cli-peers"), PEER_HEADINGS, times)
    note_if_interpreted()
