"""Everything that a game of Tokaido holds. The rules that change it are in the other modules."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tokaido.rules.components import EDO, KYOTO, NO_TRAVELLER, PANORAMA_LENGTH
from insuto.games.tokaido.rules.notation import NOTATION
from insuto.kernel.cards.deck import Deck
from insuto.kernel.cards.pile import Pile
from insuto.kernel.game import Setup
from insuto.kernel.steps import Decision, SteppedState

# The steps at which a game can wait. `steps.STEPS` holds the decision for each.
DEAL: Final = 0
PICK_ORDER: Final = 1
KEEP_TILE: Final = 2
LINE_UP: Final = 3
WALK: Final = 4
LEAD_NEUTRAL: Final = 5
SHOW_WARES: Final = 6
SHOP: Final = 7
GIVE: Final = 8
BATHE: Final = 9
DRAW_ENCOUNTER: Final = 10
PICK_ENCOUNTER: Final = 11
ARTISAN_GIFT: Final = 12
GUIDE_VIEW: Final = 13
SKETCH: Final = 14
DRAW_MENU: Final = 15
DRAW_OFFER: Final = 16
ANSWER_OFFER: Final = 17
DINE: Final = 18
NEUTRAL_MEAL: Final = 19
ENDED: Final = 20

# The face-down hands of the meal deck, and the one of the encounter deck.
MENU: Final = 0
ASIDE: Final = 1
HELD: Final = 0

NOT_IN_QUEUE: Final = -1


class Rules:
    """A game's options in the form that the rules ask about. Clones share it."""

    def __init__(self, setup: Setup) -> None:
        options = setup.options
        self.players: Final[int] = setup.players
        self.pawns: Final[int] = max(setup.players, 3)  # TK-70
        self.doubles: Final[bool] = setup.players >= 4  # TK-24
        self.menu_size: Final[int] = self.pawns + (0 if options["gastronomy"] else 1)  # TK-82
        self.start: Final[int] = EDO if options["return_trip"] else KYOTO  # TK-81
        self.goal: Final[int] = EDO - self.start
        self.heading: Final[int] = -1 if options["return_trip"] else 1
        self.initiation: Final[bool] = bool(options["initiation"])
        self.preparations: Final[bool] = bool(options["preparations"])
        self.free_choice: Final[bool] = options["traveller_choice"] == "free"
        self.leave_in_arrival_order: Final[bool] = options["inn_departure"] == "arrival_order"
        self.gourmet_by_paid: Final[bool] = options["gourmet_counts"] == "paid"
        self.least_donation: Final[int] = int(options["temple_minimum"])
        self.souvenirs_at_end: Final[bool] = options["souvenir_scoring"] == "at_end"
        self.encounters_in_hand: Final[bool] = options["encounters_kept"] == "in_hand"
        self.offer_from_menu: Final[bool] = options["satsuki_meal"] == "menu"


class Pawn:
    """A player's traveller with all that they own, or the neutral pawn. Points follow from this."""

    def __init__(self, seat: int, space: int, panoramas: list[int]) -> None:
        self.seat: Final = seat
        """The neutral pawn comes after the last seat."""
        self.space = space
        self.slot = NOT_IN_QUEUE
        """0 for the first to arrive on a space. A higher slot is further behind."""
        self.tiles: tuple[int, ...] = ()
        """The tiles dealt, until the kept ones are shown."""
        self.traveller = NO_TRAVELLER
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
    def __init__(
        self,
        setup: Setup,
        steps: list[Decision[Any]],
        rules: Rules,
        pawns: list[Pawn],
        souvenirs: Pile,
        springs: Pile,
        encounters: Deck,
        meals: Deck,
    ) -> None:
        super().__init__(setup, rules.players, NOTATION, steps)
        self.rules: Final = rules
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

    def travellers(self) -> list[Pawn]:
        """The players' pawns, by seat."""
        return self.pawns[: self.players]

    def is_neutral(self, pawn: Pawn) -> bool:
        return pawn.seat == self.players

    def tiles_are_secret(self) -> bool:
        return self.step in (DEAL, KEEP_TILE) and not self.rules.free_choice

    def crowd(self, space: int) -> int:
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
        return (pawn.space - other.space) * self.rules.heading < 0
