"""Every move's number and text. A move of the base game has one number under all options."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from typing import Final

from insuto.games.tokaido.rules.components import (
    ENCOUNTERS,
    MAX_DONATION,
    MEALS,
    PANORAMAS,
    ROAD,
    SOUVENIR_CARDS,
    SOUVENIRS,
    SPRING_VALUES,
    WARES_SHOWN,
)
from insuto.games.tokaido.rules.options import Options
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS, Traveller
from insuto.games.tokaido.variants.crossroads.rules.move_table import CrossroadsMoves
from insuto.kernel.notation import Notation, Verb

# Every set of souvenirs that one village stop could sell, the empty one first.
PURCHASES: Final[list[tuple[int, ...]]] = [
    purchase for size in range(WARES_SHOWN + 1) for purchase in combinations(SOUVENIR_CARDS, size)
]
PURCHASE_NUMBER: Final = {purchase: number for number, purchase in enumerate(PURCHASES)}
PURCHASES_FROM: Final[list[list[int]]] = [
    [PURCHASE_NUMBER[part] for size in range(len(wares) + 1) for part in combinations(wares, size)]
    for wares in PURCHASES
]
"""For the souvenirs on show, numbered as a purchase, the purchases that they allow, sorted."""

# The choices that are not the number of a card or a seat.
NO_MEAL: Final = len(MEALS)
NO_PANORAMA: Final = len(PANORAMAS)
NEUTRAL_IN_QUEUE: Final = 5
ACCEPT: Final = 0
REFUSE: Final = 1


class TileMoves:
    """The moves of a verb that names a tile, which are `keep` and `traveller`.

    The base game's tiles have one run of numbers, and those that options bring have a later one.
    A step's choice is its move less the first number, so for the later tiles it is not the tile.
    """

    def __init__(self, base: Verb, extra: Verb) -> None:
        self.base: Final = base
        self.last: Final = extra if extra.count else base
        self._choices: Final = [
            verb.first + offset - base.first
            for verb in (base, extra)
            for offset in range(verb.count)
        ]
        self._tiles: Final = {choice: tile for tile, choice in enumerate(self._choices)}

    def move(self, tile: int) -> int:
        return self.base.first + self._choices[tile]

    def choice(self, tile: int) -> int:
        return self._choices[tile]

    def tile(self, choice: int) -> int:
        return self._tiles[choice]

    def has(self, choice: int) -> bool:
        """False for the moves of other verbs that lie between the two runs."""
        return choice in self._tiles


class MoveTable:
    """The order of the `verb` calls fixes the numbers, so a new verb goes at the end."""

    def __init__(self, extra_travellers: tuple[Traveller, ...], crossroads: bool) -> None:
        notation = Notation()
        self.notation: Final = notation
        base_tiles = [traveller.id for traveller in BASE_TRAVELLERS]
        extra_tiles = [traveller.id for traveller in extra_travellers]
        purchases = [" ".join([SOUVENIRS[card] for card in cards]) for cards in PURCHASES]

        # The players' moves in the base game.
        self.go: Final = notation.verb("go", range(len(ROAD)))
        self.neutral: Final = notation.verb("neutral", range(len(ROAD)))
        keep = notation.verb("keep", base_tiles)
        self.donate: Final = notation.verb("donate", range(MAX_DONATION + 1))
        self.meet: Final = notation.verb("meet", ENCOUNTERS)
        self.view: Final = notation.verb("view", [*PANORAMAS, "nothing"])
        self.answer: Final = notation.verb("", ["accept", "refuse"])
        self.eat: Final = notation.verb("eat", [*MEALS, "nothing"])
        self.buy: Final = notation.verb("buy", [names or "nothing" for names in purchases])

        # The chance moves of the base game.
        deal = notation.verb("traveller", base_tiles)
        self.picker: Final = notation.verb("picker", range(1, 6))
        self.queue: Final = notation.verb("queue", ["1", "2", "3", "4", "5", "neutral"])
        self.souvenir: Final = notation.verb("souvenir", SOUVENIRS)
        self.spring: Final = notation.verb("spring", SPRING_VALUES)
        self.encounter: Final = notation.verb("encounter", ENCOUNTERS)
        self.meal: Final = notation.verb("meal", MEALS)
        self.discard: Final = notation.verb("discard", MEALS)

        # The moves that options bring.
        self.keep: Final = TileMoves(keep, notation.verb("keep", extra_tiles))
        self.deal: Final = TileMoves(deal, notation.verb("traveller", extra_tiles))
        self.crossroads: Final = CrossroadsMoves(notation, crossroads)


def move_table(options: Options) -> MoveTable:
    """The table for some options. All games with the same components share one."""
    return _shared_table(tuple(options.extra_travellers), options.crossroads)


@cache
def _shared_table(extra_travellers: tuple[Traveller, ...], crossroads: bool) -> MoveTable:
    return MoveTable(extra_travellers, crossroads)


def sort_purchase(text: str) -> str:
    """A move's text with the souvenirs of a purchase sorted. People type them in any order."""
    word, _, rest = text.partition(" ")
    return " ".join([word, *sorted(rest.replace(",", " ").split())]) if word == "buy" else text
