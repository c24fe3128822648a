"""Measures the master against the expert, against itself, and against one-rule variations.

    python benchmarks/master.py expert GAME GAMES [--players N] [--seconds S] [--aim SHARE]
    python benchmarks/master.py longer GAME GAMES [--seconds S] [--aim SHARE]
    python benchmarks/master.py variations GAME GAMES [--iterations N]

The first seat is the one measured. With `--aim`, a run stops once a sequential probability ratio
test tells five points above the aim from five below, with errors of 5%. With `--minutes`, it
stops once it has used that much CPU time. Either way, every seat has been played equally often.
The lead is the seat's final score less the mean of the others'.
"""

from __future__ import annotations

import argparse
import math
import random
import statistics
import time
from contextlib import ExitStack
from typing import Any

from variations import VARIATIONS, Allows

import insuto
from insuto.bots import master_model
from insuto.bots.learned_values import Candidates
from insuto.kernel.state import State
from insuto.lab.matches.match import Match, Player
from insuto.lab.statistics import wilson_interval, win_shares

INDIFFERENCE = 0.05
BOUND = math.log(19)
LONGER = 10


class Challenge(Match):
    """A match of masters, the first of which thinks longer or follows one rule of its own."""

    def __init__(self, *arguments: Any, longer: int = 1, allows: Allows | None = None, **rest: Any):
        super().__init__(*arguments, **rest)
        self.names[0], self.longer, self.allows = "challenger", longer, allows

    def _player(self, name: str, rng: random.Random, processes: ExitStack) -> Player:
        if name != "challenger":
            return super()._player(name, rng, processes)
        seconds = self.seconds and self.seconds * self.longer
        master = insuto.bot("master", rng.getrandbits(32), seconds, self.iterations)

        def choose(state: State) -> tuple[int, float]:
            world = state.resample(state.actor, rng)
            move = master.choose(world)
            return (_obeying(world, move, self.allows) if self.allows else move), 0.0

        return choose


def _obeying(state: State, move: int, allows: Allows) -> int:
    """The move if it is allowed, or else the allowed one that the master values most."""
    moves, model = state.legal_moves(), master_model.model_of(state.setup)
    if allows(state.text(move)) or not any(allows(state.text(each)) for each in moves):
        return move
    assert model is not None
    choices = model.learned.encoder.choices(state, moves)
    allowed = [index for index, each in enumerate(moves) if allows(state.text(each))]
    listed = [index for index in choices.shortlist() if index in allowed]
    if not listed:
        return moves[max(allowed, key=choices.ratings.__getitem__)]
    found = Candidates(choices, choices.shortlist())
    model.learned.value(state, found)
    return moves[max(listed, key=lambda index: found.values[found.indices.index(index)])]


def measure(match: Match, games: int, aim: float | None, minutes: float) -> str:
    wins, leads, verdict = 0.0, [], ""
    deadline = time.process_time() + 60 * minutes
    for played in range(1, games + 1):
        result = match.play(played - 1)
        wins += win_shares(result.places)[0]
        leads.append(result.scores[0] - statistics.fmean(result.scores[1:] or [0]))
        if played % len(match.names) == 0:
            verdict = _verdict(wins, played, aim) if aim else ""
            if verdict or time.process_time() >= deadline:
                break
    low, high = wilson_interval(wins / played, played)
    margin = 1.96 * statistics.pstdev(leads) / math.sqrt(max(1, played - 1))
    lead = f"lead {statistics.fmean(leads):+.1f} ± {margin:.1f}"
    return f"{wins / played:.1%} ({low:.0%}–{high:.0%}) of {played}, {lead}{verdict}"


def _verdict(wins: float, played: int, aim: float) -> str:
    low, high = aim - INDIFFERENCE, aim + INDIFFERENCE
    ratio = wins * math.log(high / low) + (played - wins) * math.log((1 - high) / (1 - low))
    return f", {'above' if ratio > 0 else 'below'} {aim:.0%}" if abs(ratio) >= BOUND else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", choices=["expert", "longer", "variations"])
    parser.add_argument("game")
    parser.add_argument("games", type=int)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=0.02)
    parser.add_argument("--iterations", type=int, help="In place of --seconds.")
    parser.add_argument("--aim", type=float)
    parser.add_argument("--minutes", type=float, default=math.inf)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--option", action="append", default=[])
    given = parser.parse_args()
    options = insuto.game(given.game).parse_options(given.option)
    limits = {"iterations": given.iterations} if given.iterations else {"seconds": given.seconds}
    rival = "expert" if given.against == "expert" else "master"
    table = (given.game, ["master"] + [rival] * (given.players - 1), options, given.seed)
    until = (given.games, given.aim, given.minutes)
    if given.against == "variations":
        for name, allows in VARIATIONS[given.game].items():
            match = Challenge(*table, allows=allows, **limits)
            print(name, measure(match, *until), flush=True)
    else:
        longer = LONGER if given.against == "longer" else 1
        print(measure(Challenge(*table, longer=longer, **limits), *until))


if __name__ == "__main__":
    main()
