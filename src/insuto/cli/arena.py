"""`insuto arena`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from insuto.cli.terminal import note_if_interpreted, print_table, say
from insuto.kernel import registry

HEADINGS = ("cli-bot", "cli-wins", "cli-interval", "cli-score", "cli-place", "cli-slowest")


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's id, such as tokaido.")],
    bots: Annotated[list[str], typer.Argument(metavar="BOT...", help="One bot for each seat.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to use.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option, or preset=NAME.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Play bots against each other, rotating the seats."""
    from insuto.lab.arena import Match, run

    options = registry.game(game).parse_options(option or [], paths=True)
    report = run(Match(game, bots, options, seed), games, workers)
    if as_json:
        print(json.dumps(report))
        return
    rows = [
        (
            result["bot"],
            f"{result['win_rate']:.1%}",
            "{:.1%} - {:.1%}".format(*result["win_rate_95"]),
            f"{result['mean_score']:.1f}",
            f"{result['mean_place']:.2f}",
            f"{slowest * 1000:.1f} ms",
        )
        for result, slowest in zip(
            report["results"], report["timings"]["slowest_move"], strict=True
        )
    ]
    print_table(say("cli-arena", id=game, games=games, seed=str(seed)), HEADINGS, rows)
    note_if_interpreted()
