"""Everything that a game of Tokaido holds. The rules that change it are in the other modules."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tokaido.rules.components import PANORAMA_LENGTH
from insuto.games.tokaido.rules.move_table import MoveTable
from insuto.games.tokaido.rules.options import Options
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER, Traveller
from insuto.games.tokaido.variants.crossroads.rules.position import (
    NO_CROSSROADS,
    NO_EXTRAS,
    Crossroads,
    Extras,
)
from insuto.kernel.cards.deck import Deck
from insuto.kernel.cards.pile import Pile
from insuto.kernel.game import Setup
from insuto.kernel.steps import Decision, SteppedState

# The steps at which a game can wait. `steps.py` has the decision for each.
DEAL: Final = 0
PICK_ORDER: Final = 1
KEEP_TILE: Final = 2
LINE_UP: Final = 3
WALK: Final = 4
MOVE_NEUTRAL: Final = 5
SHOW_WARES: Final = 6
BUY_SOUVENIRS: Final = 7
DONATE: Final = 8
DRAW_SPRING: Final = 9
DRAW_ENCOUNTER: Final = 10
PICK_ENCOUNTER: Final = 11
ARTISAN_GIFT: Final = 12
GUIDE_PANORAMA: Final = 13
INN_PANORAMA: Final = 14
DRAW_MENU: Final = 15
DRAW_OFFER: Final = 16
ANSWER_OFFER: Final = 17
EAT: Final = 18
NEUTRAL_DISCARD: Final = 19
ENDED: Final = 20

# The face-down hands of the meal deck: the menu, and a card that is being offered or discarded.
MENU: Final = 0
ASIDE: Final = 1
# The face-down hand of the encounter deck: the cards that a player is choosing between.
HELD: Final = 0

NOT_IN_QUEUE: Final = -1


class Pawn:
    """A player's traveller with all that they own, or the neutral pawn. Points are computed."""

    extras: Extras = NO_EXTRAS
    """The cards of Crossroads. Its state gives each pawn its own, and copies them."""

    def __init__(self, seat: int, space: int, panoramas: list[int]) -> None:
        self.seat: Final = seat
        """The neutral pawn comes after the last seat."""
        self.space = space
        self.slot = NOT_IN_QUEUE
        """0 for the first to arrive on a space. A higher slot is further behind."""
        self.tiles: tuple[int, ...] = ()
        """The tiles dealt, until the kept ones are shown."""
        self.traveller: Traveller = NO_TRAVELLER
        self.coins = 0
        self.donated = 0
        self.paid_for_meals = 0
        self.panoramas: Final = panoramas
        self.souvenirs: tuple[int, ...] = ()
        self.meals: tuple[int, ...] = ()
        self.springs: tuple[int, ...] = ()
        self.encounters: tuple[int, ...] = ()
        self.achievements: tuple[int, ...] = ()

    def clone(self) -> Pawn:
        copy = Pawn(self.seat, self.space, self.panoramas.copy())
        copy.slot = self.slot
        copy.tiles = self.tiles
        copy.traveller = self.traveller
        copy.coins = self.coins
        copy.donated = self.donated
        copy.paid_for_meals = self.paid_for_meals
        copy.souvenirs = self.souvenirs
        copy.meals = self.meals
        copy.springs = self.springs
        copy.encounters = self.encounters
        copy.achievements = self.achievements
        return copy

    def has_finished(self, panorama: int) -> bool:
        return self.panoramas[panorama] == PANORAMA_LENGTH[panorama]


class Position(SteppedState):
    crossroads: Crossroads = NO_CROSSROADS  # A default here costs a base game's clone nothing.

    def __init__(
        self,
        setup: Setup,
        steps: list[Decision[Any]],
        options: Options,
        moves: MoveTable,
        pawns: list[Pawn],
        souvenirs: Pile,
        springs: Pile,
        encounters: Deck,
        meals: Deck,
    ) -> None:
        super().__init__(setup, options.players, moves.notation, steps)
        self.options: Final = options
        self.moves: Final = moves
        self.pawns: Final = pawns
        self.souvenirs = souvenirs
        self.springs = springs
        self.encounters = encounters
        self.meals = meals
        self.pawn = pawns[0]
        """The pawn that the pending step is about."""
        self.wares: tuple[int, ...] = ()
        """The souvenirs on show at a village, sorted."""

    def ask(self, step: int) -> None:
        """Wait for the pawn's owner to decide."""
        self.step = step
        self.actor = self.pawn.seat

    def player_pawns(self) -> list[Pawn]:
        """The players' pawns, by seat."""
        return self.pawns[: self.players]

    def is_neutral(self, pawn: Pawn) -> bool:
        return pawn.seat == self.players

    def tiles_are_secret(self) -> bool:
        return self.step in (DEAL, KEEP_TILE) and not self.options.free_choice

    def pawns_on(self, space: int) -> int:
        """How many pawns stand on a space."""
        count = 0
        for pawn in self.pawns:
            if pawn.space == space:
                count += 1
        return count

    def is_behind(self, pawn: Pawn, other: Pawn) -> bool:
        """TK-25, TK-40: on one space, the later arrival is further behind."""
        if pawn.space == other.space:
            return pawn.slot > other.slot
        return (pawn.space - other.space) * self.options.direction < 0
