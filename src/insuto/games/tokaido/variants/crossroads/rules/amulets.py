"""Using amulets. Most are one more move at a decision that their owner faces anyway."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.position import WALK, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    AMULET_RULE,
    AMULETS,
    DEVOTION,
    FORTUNE,
    HEALTH,
    NO_AMULET,
    VITALITY,
)
from insuto.games.tokaido.variants.crossroads.rules.move_table import USE_NOTHING
from insuto.games.tokaido.variants.crossroads.rules.position import ROLL_FORTUNE
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import RETURN, SHOW
from insuto.games.tokaido.variants.crossroads.rules.turn import end_turn
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Verb
from insuto.kernel.steps import Decision


def can_use(position: Position, amulet: int) -> bool:
    """TX-31, TX-32: whether the pawn has held this amulet since before its present turn."""
    crossroads = position.crossroads
    if not crossroads.amulets.holds(position.pawn.seat, amulet):
        return False
    return not (crossroads.bought_amulet and crossroads.amulets.last_taken() == amulet)


def _why_not_usable(position: Position, amulet: int) -> Refusal | None:
    if not position.crossroads.amulets.holds(position.pawn.seat, amulet):
        return Refusal("amulet-not-held", "TX-31", amulet=AMULETS[amulet])
    if not can_use(position, amulet):
        return Refusal("amulet-too-new", "TX-32", amulet=AMULETS[amulet])
    return None


def wrong_moment(amulet: int) -> Refusal:
    return Refusal("amulet-not-now", AMULET_RULE[amulet], amulet=AMULETS[amulet])


def spend(position: Position, amulet: int) -> None:
    """TX-33: show an amulet and put it back in the stack."""
    position.crossroads.amulets.apply(RETURN, position.pawn.seat, amulet)
    _announce(position, amulet)


def _announce(position: Position, amulet: int) -> None:
    if position.narrating:
        position.emit("used", AMULET_RULE[amulet], seat=position.pawn.seat, amulet=AMULETS[amulet])


def is_devoted(position: Position) -> bool:
    return position.crossroads.paying_with == DEVOTION


def must_pay() -> Refusal:
    return Refusal("devotion-needs-payment", "TX-39")


def settle(position: Position, coins: int) -> None:
    """TX-33, TX-39: once a card is taken, the amulet shown for it acts and goes back."""
    crossroads, pawn = position.crossroads, position.pawn
    if crossroads.paying_with == NO_AMULET:
        return
    if crossroads.paying_with == DEVOTION:
        pawn.donated += coins
        if position.narrating:
            position.emit("devoted", "TX-39", seat=pawn.seat, count=coins, points=coins)
    crossroads.amulets.apply(RETURN, pawn.seat, crossroads.paying_with)
    crossroads.paying_with = NO_AMULET


class AmuletDecision(Decision[Position]):
    """A decision at which some amulets may be used, after which it is put again.

    Its choices are those of its own verb, which a subclass describes, and then those of `use`.
    """

    def __init__(self, name: str, verb: Verb, rule: str, use: Verb, amulets: list[int]) -> None:
        super().__init__(name, verb, rule, use)
        self.own_count: Final = verb.count
        self.first_use: Final = use.first - verb.first
        self.amulets: Final = amulets

    def own_choices(self, position: Position) -> list[int]:
        raise NotImplementedError

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        raise NotImplementedError

    def make_own(self, position: Position, choice: int) -> None:
        raise NotImplementedError

    def why_not_amulet(self, position: Position, amulet: int) -> Refusal | None:
        """What keeps one of this decision's amulets from being used in this position."""
        return None

    def choices(self, position: Position) -> list[int]:
        choices = self.own_choices(position)
        if position.crossroads.paying_with == NO_AMULET:
            for amulet in self.amulets:
                if can_use(position, amulet) and self.why_not_amulet(position, amulet) is None:
                    choices.append(self.first_use + amulet)
        return choices

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice < self.own_count:
            return self.why_not_own(position, choice)
        amulet = choice - self.first_use
        if amulet < 0 or amulet == USE_NOTHING:
            return Refusal("not-now", self.rule, given=position.move_text(self.first + choice))
        refusal = _why_not_usable(position, amulet)
        if refusal is not None:
            return refusal
        shown = position.crossroads.paying_with
        if shown != NO_AMULET:
            return Refusal("amulet-in-use", AMULET_RULE[shown], amulet=AMULETS[shown])
        if amulet not in self.amulets:
            return wrong_moment(amulet)
        return self.why_not_amulet(position, amulet)

    def is_private(self, position: Position) -> bool:
        """The list of moves could name an amulet."""
        crossroads = position.crossroads
        return (
            crossroads.paying_with == NO_AMULET
            and crossroads.usable_amulets(position.pawn.seat) > 0
        )

    def make(self, position: Position, choice: int) -> None:
        if choice < self.own_count:
            self.make_own(position, choice)
            return
        crossroads, amulet = position.crossroads, choice - self.first_use
        if amulet == FORTUNE:
            spend(position, amulet)
            crossroads.used_fortune = True
            position.draw(ROLL_FORTUNE)
        elif amulet == HEALTH:
            spend(position, amulet)
            crossroads.used_health = True
        else:
            crossroads.amulets.apply(SHOW, position.pawn.seat, amulet)
            crossroads.paying_with = amulet
            _announce(position, amulet)


class UseVitality(Decision[Position]):
    """TX-34: the leader may take another whole turn."""

    def choices(self, position: Position) -> list[int]:
        return [VITALITY, USE_NOTHING] if can_use(position, VITALITY) else [USE_NOTHING]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice == USE_NOTHING:
            return None
        refusal = _why_not_usable(position, choice)
        return wrong_moment(choice) if refusal is None and choice != VITALITY else refusal

    def is_private(self, position: Position) -> bool:
        return True

    def make(self, position: Position, choice: int) -> None:
        crossroads = position.crossroads
        if choice == USE_NOTHING:
            end_turn(position)
            return
        if crossroads.bought_amulet:  # By TX-32, everyone learns that this is not the new one.
            crossroads.amulets.show_as_older(position.pawn.seat, VITALITY)
        spend(position, VITALITY)
        crossroads.end_turn()
        position.ask(WALK)
