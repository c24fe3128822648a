"""What a game gives the master's networks: seats and moves, as lists of small whole numbers."""

from __future__ import annotations

import zlib
from typing import Final

from mypy_extensions import mypyc_attr

from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.state import State

MAX_CANDIDATES: Final = 6
TIE_GAP: Final = 0.02
"""Ratings this close are treated as one move made in two ways."""
MAX_SIZE: Final = 256
"""An input is stored in a byte."""
VIEW_SLOTS: Final = 96
MAX_IN_SLOT: Final = 60
"""By default, each field of a view is hashed to one of the slots, and counted up to this."""


class Inputs:
    """Collects a network's inputs. The same ones must be written, in the same order, every time."""

    def __init__(self, sizing: bool = False) -> None:
        self.values: Final[list[int]] = []
        self.sizing: Final = sizing
        self.sizes: Final[list[int]] = []
        """With `sizing`, how many values each input has. It is negative if they have no order."""

    def count(self, value: int, most: int) -> None:
        """A number from 0 to `most`. One outside that range counts as the nearer end."""
        self.values.append(0 if value < 0 else most if value > most else value)
        if self.sizing:
            self.sizes.append(most + 1)

    def flag(self, value: bool) -> None:
        self.count(1 if value else 0, 1)

    def lead(self, value: int, most: int) -> None:
        """A number from `-most` to `most`."""
        self.count(value + most, 2 * most)

    def amount(self, value: float, low: float, high: float, steps: int = 16) -> None:
        """A fraction, rounded to one of some even steps."""
        self.count(int((value - low) * steps / (high - low) + 0.5), steps)

    def kind(self, value: int, kinds: int) -> None:
        """One of some things that have no order. Any number outside them is one further kind."""
        self.values.append(value + 1 if 0 <= value < kinds else 0)
        if self.sizing:
            self.sizes.append(-kinds - 1)


@mypyc_attr(allow_interpreted_subclasses=True)
class Choices:
    """The legal moves of one decision, with their ratings."""

    def __init__(self, kind: str, moves: list[int], ratings: list[float]) -> None:
        self.kind: Final = kind
        """Each kind of decision has a network of its own."""
        self.moves: Final = moves
        self.ratings: Final = ratings

    def shortlist(self) -> list[int]:
        """The indices of the moves that are worth a network's time."""
        return best_rated(self.ratings, list(range(len(self.moves))), MAX_CANDIDATES, 1e9)

    def write(self, index: int, out: Inputs) -> None:
        """Describe one move, from what the actor knows. Its rating is written for it."""
        out.kind(self.moves[index] % (MAX_SIZE - 1), MAX_SIZE - 1)


class UnratedChoices(Choices):
    def shortlist(self) -> list[int]:
        return list(range(len(self.moves)))


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoder:
    """The defaults suit any game. For a quicker and stronger master, return a subclass from
    `Game.encoder`."""

    def __init__(self, evaluator: Evaluator | None) -> None:
        self.evaluator: Final = evaluator

    def choices(self, state: State, moves: list[int]) -> Choices:
        ratings = self.evaluator.rate(state, moves) if self.evaluator else state.ratings(moves)
        if ratings is None:
            return UnratedChoices("any", moves, [0.0] * len(moves))
        return Choices("any", moves, ratings)

    def points(self, state: State, seat: int) -> float:
        """The points that a seat has so far. The value network forecasts the rest."""
        return float(state.scores()[seat])

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        """Describe the position as one seat sees it, alike for every player count and option."""
        slots, scores = [0] * VIEW_SLOTS, state.scores()
        _add_fields(slots, "", state.view(seat), seat, state.players)
        for count in slots:
            out.count(count, MAX_IN_SLOT)
        out.flag(state.actor == seat)
        out.count(state.players, 8)
        own = scores.pop(seat)
        out.lead(own - (max(scores) if scores else 0), MAX_IN_SLOT // 2)


def _add_fields(slots: list[int], path: str, value: object, seat: int, players: int) -> None:
    """A list with an entry for each seat is read from the observer's on."""
    if isinstance(value, dict):
        for key, part in value.items():
            _add_fields(slots, f"{path}/{key}", part, seat, players)
    elif isinstance(value, list):
        for number, part in enumerate(value):
            place = (number - seat) % players if len(value) == players else number
            _add_fields(slots, f"{path}/{place}", part, seat, players)
    elif isinstance(value, int | float):
        slots[zlib.crc32(path.encode()) % VIEW_SLOTS] += round(abs(value + 0.0))
    else:
        slots[zlib.crc32(f"{path}={value}".encode()) % VIEW_SLOTS] += 1


def best_rated(
    ratings: list[float], among: list[int], most: int, margin: float, tie_gap: float = TIE_GAP
) -> list[int]:
    """The best few of some indices, best first, with one for each set of ties."""
    kept: list[int] = []
    left = among.copy()
    while left and len(kept) < most:
        best = left[0]
        for index in left:
            if ratings[index] > ratings[best]:
                best = index
        if kept and ratings[kept[0]] - ratings[best] > margin:
            break
        kept.append(best)
        floor = ratings[best] - tie_gap
        left = [index for index in left if index != best and ratings[index] < floor]
    return kept
