"""What Crossroads adds to a position: `Position.crossroads` and each `Pawn.extras`."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.variants.crossroads.rules.components import (
    FULL_STACK,
    NO_AMULET,
    STACK_SIZE,
)
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import SecretStack, new_stack

# The further steps at which a game can wait. They follow those of the base game.
CHOOSE_ACTION: Final = 21
TAKE_AMULET: Final = 22
TAKE_LEGEND: Final = 23
TAKE_CALLIGRAPHY: Final = 24
USE_VITALITY: Final = 25
OFFER_WAGER: Final = 26
ROLL_WAGER: Final = 27
ROLL_FORTUNE: Final = 28
INN_SOUVENIR: Final = 29

NOT_ROLLED: Final = -1


class Extras:
    """A pawn's face-up cards of the expansion. Its secret ones are in the stacks' hands."""

    def __init__(self) -> None:
        self.cherry_trees = 0
        self.bathhouses = 0
        self.legends: tuple[int, ...] = ()
        self.encounter_stops = 0
        """A traveller's `encounter_points` come at each, whichever action is taken (TX-71)."""

    def clone(self) -> Extras:
        copy = Extras()
        copy.cherry_trees = self.cherry_trees
        copy.bathhouses = self.bathhouses
        copy.legends = self.legends
        copy.encounter_stops = self.encounter_stops
        return copy


class Crossroads:
    """The five stacks, the die, and how far the present turn has come."""

    def __init__(self, amulets: SecretStack, calligraphy: SecretStack) -> None:
        self.cherry_trees = 0
        self.bathhouses = 0
        self.legends = 0
        """A bit for each legendary object in the stack."""
        self.amulets = amulets
        self.calligraphy = calligraphy
        self.die = NOT_ROLLED
        """The face last rolled."""

        self.actions: tuple[int, ...] = ()
        """The actions chosen at this stop."""
        self.used_fortune = False
        self.used_health = False
        self.bought_amulet = False
        self.paying_with = NO_AMULET
        """Devotion or Hospitality, once shown. It stays in the hand until the card is taken."""

    def clone(self) -> Crossroads:
        copy = Crossroads(self.amulets.clone(), self.calligraphy.clone())
        copy.cherry_trees = self.cherry_trees
        copy.bathhouses = self.bathhouses
        copy.legends = self.legends
        copy.die = self.die
        copy.actions = self.actions
        copy.used_fortune = self.used_fortune
        copy.used_health = self.used_health
        copy.bought_amulet = self.bought_amulet
        copy.paying_with = self.paying_with
        return copy

    def usable_amulets(self, seat: int) -> int:
        """TX-32: how many amulets the seat whose turn it is has held since before this turn."""
        return self.amulets.count(seat) - int(self.bought_amulet)

    def end_turn(self) -> None:
        self.actions = ()
        self.used_fortune = self.used_health = self.bought_amulet = False


def full_stacks(pawns: int) -> Crossroads:
    """TX-2: every stack starts full."""
    crossroads = Crossroads(new_stack(pawns), new_stack(pawns))
    crossroads.cherry_trees = crossroads.bathhouses = STACK_SIZE
    crossroads.legends = FULL_STACK
    return crossroads


# All games without the expansion share these two. They hold no cards, and nothing changes them.
NO_EXTRAS: Final = Extras()
NO_CROSSROADS: Final = Crossroads(SecretStack(0, [], ()), SecretStack(0, [], ()))
