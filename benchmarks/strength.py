"""Measures the bots among themselves, and rates each level against the one below.

    python benchmarks/strength.py together GAME LEVEL PLAYERS GAMES [NAME=VALUE...]
    python benchmarks/strength.py ladder GAME GAMES [NAME=VALUE...]
    python benchmarks/strength.py turns GAME GAMES [NAME=VALUE...]

A searching bot has 0.02 s a move, or for `turns` its usual time.
Against three `normal`, use `insuto arena`.
"""

from __future__ import annotations

import math
import random
import statistics
import sys
import time
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import insuto
from insuto.bots import LEVELS
from insuto.bots.levels import Expert
from insuto.kernel.state import CHANCE, OVER
from insuto.lab.matches.match import Match

SECONDS = 0.02
ELO = 400
"""A bot that is rated this much higher finishes ahead ten times as often."""


def mean(figures: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(figures) / math.sqrt(len(figures))
    return f"{statistics.fmean(figures):.2f} ± {margin:.2f}"


def together(game: str, bots: list[str], games: int, options: Mapping[str, object]) -> None:
    match = Match(game, bots, options, seconds=SECONDS, shared_luck=False)
    figures: dict[str, list[float]] = {}
    for number in range(games):
        outcome, state = match.play(number), match.origin.clone()
        for move in outcome.moves:
            state.apply(move)
        view: dict[str, Any] = state.view(None)
        found = {"score": statistics.fmean(outcome.scores), "best score": max(outcome.scores)}
        if len(bots) == 1:
            found["wins"] = outcome.places[0] == 1
        if "year" in view:
            found["years"] = view["year"]
        if "bankrupt" in view["players"][0]:
            found["bankruptcies"] = sum(player["bankrupt"] for player in view["players"])
        for name, figure in found.items():
            figures.setdefault(name, []).append(figure)
    print(", ".join(f"{name} {mean(values)}" for name, values in figures.items()))


def ladder(game: str, slow_games: int, options: Mapping[str, object]) -> None:
    """Two of each level play two of the next. `normal` is rated 1000.

    Levels that do not search are quick, so they play five times the games.
    """
    ratings, variances = [0.0], [0.0]
    levels = list(LEVELS)[1:]
    for worse, better in pairwise(levels):
        games = slow_games * (1 if issubclass(LEVELS[better], Expert) else 5)
        match = Match(game, [better, better, worse, worse], options, seconds=SECONDS)
        places = [match.play(number).places for number in range(games)]
        ahead = [
            statistics.fmean((a < b) + (a == b) / 2 for a in each[:2] for b in each[2:])
            for each in places
        ]
        share = (sum(ahead) + 0.25) / (games + 0.5)  # It must stay below 1.
        slope = ELO / math.log(10) / (share * (1 - share))
        ratings.append(ratings[-1] + ELO * math.log10(share / (1 - share)))
        variances.append(slope**2 * statistics.variance(ahead) / games)
    for level, rating, variance in zip(levels, ratings, variances, strict=True):
        rating += 1000 - ratings[levels.index("normal")]
        print(f"{level} {rating:.0f}, the step to it ± {1.96 * variance**0.5:.0f}")


def turns(game: str, games: int, options: Mapping[str, object]) -> None:
    """The most that an expert thinks before another seat acts, however many moves it makes."""
    longest = 0.0
    for seed in range(games):
        state, chance = insuto.game(game).start(4, **options), random.Random(seed)
        expert, seat, seconds = insuto.bot("expert", seed), CHANCE, 0.0
        while state.actor != OVER:
            if state.actor == CHANCE:
                outcomes, odds = zip(*state.chances(), strict=True)
                state.apply(chance.choices(outcomes, odds)[0])
                continue
            if state.actor != seat:
                seat, seconds = state.actor, 0.0
            started = time.process_time()
            state.apply(expert.choose(state.resample(seat, chance)))
            seconds += time.process_time() - started
            longest = max(longest, seconds)
    print(f"longest turn {longest:.2f} s")


def main(what: str, game: str, *rest: str) -> None:
    options = insuto.game(game).parse_options([word for word in rest if "=" in word])
    if what == "ladder":
        ladder(game, int(rest[0]), options)
    elif what == "turns":
        turns(game, int(rest[0]), options)
    else:
        together(game, [rest[0]] * int(rest[1]), int(rest[2]), options)


if __name__ == "__main__":
    main(*sys.argv[1:])
