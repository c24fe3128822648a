"""Measures the bots of a built static site, in its own Pyodide.

    python benchmarks/site_bots.py turns SITE [--game GAME] [--levels easy,expert] [--slowdown 4]
    python benchmarks/site_bots.py speed SITE [--game GAME]

`turns` plays whole games of bots through the worker. A turn is all the moves of one seat before
another acts, with the saving of each move and the page's update.
`speed` makes the same searches there and in this Python, which should be the compiled build.
site_worker.py says how time is measured.
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Iterator

from site_worker import IN_PYODIDE, SETUPS, Page, parse_arguments, run_in_pyodide

import insuto
from insuto.bots import LEVELS, search
from insuto.bots.expert_model import model_of
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, is_compiled

AIM_SECONDS = 2.0
SEARCHES_A_GAME = 25
POSITIONS_A_SEARCH = {"tokaido": 400, "tinners-trail": 200, "viticulture": 100, "age-of-steam": 30}


def turns(setup: str, level: str, players: int, seed: int) -> Iterator[float]:
    """The seconds of each turn of one game."""
    page, seconds = Page(seed), 0.0
    page.create(setup, [f"bot:{level}"] * players)
    while page.table["bot_to_move"]:
        seat = page.actor
        page.on_table("bot_move", 0)
        seconds += page.seconds
        if page.actor != seat:
            yield seconds
            seconds = 0.0


def print_turns(setup: str, level: str, players: int, games: int) -> None:
    each = [seconds for seed in range(games) for seconds in turns(setup, level, players, seed)]
    print(
        f"{setup:15} {level:7} {len(each):4} turns  median {statistics.median(each):.2f} s"
        f"  longest {max(each):.2f} s  {sum(s > AIM_SECONDS for s in each)} over {AIM_SECONDS} s"
    )


def rated_positions(setup: str, players: int) -> tuple[int, float]:
    """How many positions the expert rates in searches spread over a seeded game, and how long."""
    game_id, options = SETUPS[setup]
    game, rng, normal = insuto.game(game_id), Rng(random.Random(0)), insuto.bot("normal", 0)
    state, choices = game.start(players, **options), []
    while state.actor != OVER:
        if state.actor != CHANCE and len(state.legal_moves()) > 1:
            choices.append(state.clone())
        state.apply(state.random_move(rng) if state.actor == CHANCE else normal.choose(state))
    model = model_of(game, players)
    assert model is not None
    rated, started = 0, time.process_time()
    for state in choices[:: max(1, len(choices) // SEARCHES_A_GAME)]:
        searching = search.Search(model, rng, POSITIONS_A_SEARCH[game_id], float("inf"))
        searching.values(state, state.legal_moves())
        rated += 1 + min(searching.decisions, POSITIONS_A_SEARCH[game_id])
    return rated, time.process_time() - started


def print_speed(given: argparse.Namespace, setup: str) -> None:
    [line] = run_in_pyodide(given, setup)
    rated, seconds = map(float, line.split())
    rated_here, seconds_here = rated_positions(setup, given.players)
    there, here = rated / seconds, rated_here / seconds_here
    build = "compiled" if is_compiled() else "plain Python"
    print(
        f"{setup:15} positions a second: Pyodide {there:,.0f}, {build} {here:,.0f}."
        f" Ratio 1 to {here / there:.1f}, on {rated:.0f} and {rated_here} positions"
    )


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("what", choices=["turns", "speed"])
    parser.add_argument("--levels", default=",".join(LEVELS))
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=1)
    given = parse_arguments(parser)
    if not IN_PYODIDE:
        for setup in given.setups or SETUPS:
            if given.what == "speed":
                print_speed(given, setup)
            else:
                print(*run_in_pyodide(given, setup), sep="\n", flush=True)
    elif given.what == "speed":
        print(*rated_positions(given.setups[-1], given.players))
    else:
        for level in given.levels.split(","):
            print_turns(given.setups[-1], level, given.players, given.games)


if __name__ == "__main__":
    main()
