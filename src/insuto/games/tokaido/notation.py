"""Every move's number and text. A number means the same move in every game of Tokaido."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import Final

from insuto.games.tokaido.components import (
    ENCOUNTERS,
    MEALS,
    MOST_DONATION,
    PANORAMAS,
    ROAD,
    SOUVENIR_CARDS,
    SOUVENIRS,
    TRAVELLERS,
    WARES_SHOWN,
)
from insuto.kernel.state import NO_MOVE

TEXTS: Final[list[str]] = []


class Verb:
    """A run of move numbers that share a first word. A move is `first` plus what was chosen."""

    def __init__(self, word: str, objects: Iterable[object]) -> None:
        self.first: Final = len(TEXTS)
        TEXTS.extend([f"{word} {thing}".strip() for thing in objects])
        self.count: Final = len(TEXTS) - self.first


# Every set of souvenirs that one village stop could sell, the empty one first.
BASKETS: Final[list[tuple[int, ...]]] = [
    basket for size in range(WARES_SHOWN + 1) for basket in combinations(SOUVENIR_CARDS, size)
]
BASKET_NUMBER: Final = {basket: number for number, basket in enumerate(BASKETS)}

NO_MEAL: Final = len(MEALS)
NO_VIEW: Final = len(PANORAMAS)
NEUTRAL_IN_QUEUE: Final = 5
ACCEPT: Final = 0
REFUSE: Final = 1

# A seat's moves. The order of these lines fixes the numbers: add only at the end.
GO: Final = Verb("go", range(len(ROAD)))
NEUTRAL: Final = Verb("neutral", range(len(ROAD)))
KEEP: Final = Verb("keep", TRAVELLERS)
DONATE: Final = Verb("donate", range(MOST_DONATION + 1))
MEET: Final = Verb("meet", ENCOUNTERS)
VIEW: Final = Verb("view", [*PANORAMAS, "nothing"])
ANSWER: Final = Verb("", ["accept", "refuse"])
EAT: Final = Verb("eat", [*MEALS, "nothing"])
BUY: Final = Verb("buy", [" ".join([SOUVENIRS[c] for c in b]) or "nothing" for b in BASKETS])

# Chance's moves.
TRAVELLER: Final = Verb("traveller", TRAVELLERS)
PICKER: Final = Verb("picker", range(1, 6))
QUEUE: Final = Verb("queue", ["1", "2", "3", "4", "5", "neutral"])
SOUVENIR: Final = Verb("souvenir", SOUVENIRS)
SPRING: Final = Verb("spring", [2, 3])
ENCOUNTER_CARD: Final = Verb("encounter", ENCOUNTERS)
MEAL: Final = Verb("meal", MEALS)
DISCARD: Final = Verb("discard", MEALS)

MOVE_COUNT: Final = len(TEXTS)
_NUMBERS: Final = {text: number for number, text in enumerate(TEXTS)}


def parse(text: str) -> int:
    """The move with this text. A purchase may name its souvenirs in any order."""
    word, _, rest = text.partition(" ")
    if word == "buy":
        text = " ".join([word, *sorted(rest.replace(",", " ").split())])
    return _NUMBERS.get(text, NO_MOVE)
