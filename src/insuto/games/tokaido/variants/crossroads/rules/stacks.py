"""Buying one card, or none, from the stack of amulets, legendary objects or calligraphy."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules.amulets import (
    AmuletDecision,
    is_devoted,
    must_pay,
    settle,
)
from insuto.games.tokaido.variants.crossroads.rules.components import (
    AMULET_PRICE,
    AMULETS,
    CALLIGRAPHIES,
    CALLIGRAPHY_PRICE,
    DEVOTION,
    LEGEND_PRICE,
    LEGEND_SORT,
    LEGENDS,
    SORT_RULE,
    STACK_SIZE,
)
from insuto.games.tokaido.variants.crossroads.rules.move_table import (
    TAKE_NOTHING,
    CrossroadsMoves,
)
from insuto.games.tokaido.variants.crossroads.rules.position import TAKE_AMULET, TAKE_CALLIGRAPHY
from insuto.games.tokaido.variants.crossroads.rules.scoring import legend_points
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import LOOK, TAKE
from insuto.games.tokaido.variants.crossroads.rules.turn import end_action
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Refusal, only


def look_at_amulets(position: Position) -> None:
    seat, stack = position.pawn.seat, position.crossroads.amulets
    stack.apply(LOOK, seat)
    if position.narrating:
        names = [AMULETS[card] for card in members(stack.left)]
        position.emit_private(only(seat), {"amulet": names}, "saw-amulets", "TX-30", seat=seat)
    position.ask(TAKE_AMULET)


def look_at_calligraphy(position: Position) -> None:
    seat, stack = position.pawn.seat, position.crossroads.calligraphy
    stack.apply(LOOK, seat)
    if position.narrating:
        names = [CALLIGRAPHIES[card] for card in members(stack.left)]
        position.emit_private(
            only(seat), {"calligraphy": names}, "saw-calligraphy", "TX-50", seat=seat
        )
    position.ask(TAKE_CALLIGRAPHY)


def legend_gain(pawn: Pawn, legend: int) -> int:
    """The points that buying a legendary object adds."""
    owned = pawn.extras.legends
    more = owned + (legend,)  # noqa: RUF005 (Compiled, a starred tuple goes through a list.)
    return legend_points(pawn.souvenirs, more) - legend_points(pawn.souvenirs, owned)


class TakeCard(AmuletDecision):
    """What the three stacks share. A choice is a card plus `first_card`."""

    def __init__(self, name: str, moves: CrossroadsMoves, rule: str, first_card: int) -> None:
        super().__init__(name, moves.take, rule, moves.use, [DEVOTION])
        self.first_card: Final = first_card

    def left(self, position: Position) -> int:
        """A bit for each card in the stack."""
        raise NotImplementedError

    def price(self, card: int) -> int:
        raise NotImplementedError

    def gain(self, position: Position, card: int) -> None:
        """Move a card that has been paid for from the stack to the buyer."""
        raise NotImplementedError

    def affordable(self, position: Position) -> list[int]:
        coins = position.pawn.coins
        return [card for card in members(self.left(position)) if self.price(card) <= coins]

    def own_choices(self, position: Position) -> list[int]:
        choices = [self.first_card + card for card in self.affordable(position)]
        if not is_devoted(position):
            choices.append(TAKE_NOTHING)
        return choices

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        if choice == TAKE_NOTHING:
            return must_pay() if is_devoted(position) else None
        card, coins = choice - self.first_card, position.pawn.coins
        if not 0 <= card < STACK_SIZE or not self.left(position) >> card & 1:
            return Refusal("not-in-stack", self.rule)
        if self.price(card) > coins:
            return Refusal("too-few-coins", self.rule, need=self.price(card), have=coins)
        return None

    def why_not_amulet(self, position: Position, amulet: int) -> Refusal | None:
        return None if self.affordable(position) else Refusal("nothing-to-devote", "TX-39")

    def make_own(self, position: Position, choice: int) -> None:
        if choice != TAKE_NOTHING:
            card = choice - self.first_card
            position.pawn.coins -= self.price(card)
            self.gain(position, card)
            settle(position, self.price(card))
        elif position.narrating:
            position.emit("took-nothing", self.rule, seat=position.pawn.seat)
        end_action(position)


class TakeLegend(TakeCard):
    """TX-40, TX-73: a legendary object is bought openly, at its printed price."""

    def left(self, position: Position) -> int:
        return position.crossroads.legends

    def price(self, card: int) -> int:
        return LEGEND_PRICE[card]

    def gain(self, position: Position, card: int) -> None:
        pawn = position.pawn
        if position.narrating:
            position.emit(
                "took-legend",
                SORT_RULE[LEGEND_SORT[card]],
                seat=pawn.seat,
                legend=LEGENDS[card],
                coins=-LEGEND_PRICE[card],
                points=0 if position.options.souvenirs_at_end else legend_gain(pawn, card),
            )
        position.crossroads.legends ^= 1 << card
        pawn.extras.legends += (card,)


class TakeSecretCard(TakeCard):
    """Only the buyer sees the stack, and which card leaves it."""

    def audience(self, position: Position) -> int:
        return only(position.pawn.seat)

    def is_private(self, position: Position) -> bool:
        return True


class TakeAmulet(TakeSecretCard):
    """TX-30."""

    def left(self, position: Position) -> int:
        return position.crossroads.amulets.left

    def price(self, card: int) -> int:
        return AMULET_PRICE

    def gain(self, position: Position, card: int) -> None:
        seat = position.pawn.seat
        position.crossroads.amulets.apply(TAKE, seat, card)
        position.crossroads.bought_amulet = True
        if position.narrating:
            secret: dict[str, object] = {"amulet": AMULETS[card]}
            position.emit_private(
                only(seat), secret, "took-amulet", "TX-30", seat=seat, coins=-AMULET_PRICE
            )


class TakeCalligraphy(TakeSecretCard):
    """TX-50."""

    def left(self, position: Position) -> int:
        return position.crossroads.calligraphy.left

    def price(self, card: int) -> int:
        return CALLIGRAPHY_PRICE

    def gain(self, position: Position, card: int) -> None:
        seat = position.pawn.seat
        position.crossroads.calligraphy.apply(TAKE, seat, card)
        if position.narrating:
            secret: dict[str, object] = {"calligraphy": CALLIGRAPHIES[card]}
            position.emit_private(
                only(seat), secret, "took-calligraphy", "TX-50", seat=seat, coins=-CALLIGRAPHY_PRICE
            )
