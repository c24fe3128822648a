"""Buying souvenirs and meals, which Devotion and Hospitality can change (TX-38, TX-39)."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import MEALS, SOUVENIR_PRICE
from insuto.games.tokaido.rules.inn import Eat, eat, finish_meal
from insuto.games.tokaido.rules.move_table import NO_MEAL, PURCHASES
from insuto.games.tokaido.rules.position import MENU, Pawn, Position
from insuto.games.tokaido.rules.village import BuySouvenirs, buy
from insuto.games.tokaido.variants.crossroads.rules.amulets import (
    AmuletDecision,
    is_devoted,
    must_pay,
    settle,
)
from insuto.games.tokaido.variants.crossroads.rules.components import (
    DEVOTION,
    HOSPITALITY,
    NO_AMULET,
)
from insuto.games.tokaido.variants.crossroads.rules.scoring import meal_bonus
from insuto.games.tokaido.variants.crossroads.rules.turn import end_action
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Verb


def devoted_coins(pawn: Pawn, purchase: tuple[int, ...]) -> int:
    """TX-39b: the highest printed price, but no more than the whole purchase costs."""
    dearest = 0
    for card in purchase:
        dearest = max(dearest, SOUVENIR_PRICE[card])
    return min(dearest, pawn.traveller.purchase_cost(purchase))


class BuyWithAmulets(AmuletDecision):
    def __init__(self, plain: BuySouvenirs, verb: Verb, use: Verb) -> None:
        super().__init__(plain.name, verb, plain.rule, use, [DEVOTION])
        self.plain: Final = plain

    def own_choices(self, position: Position) -> list[int]:
        purchases = self.plain.choices(position)
        return purchases[1:] if is_devoted(position) else purchases  # The first is the empty one.

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        if is_devoted(position) and not PURCHASES[choice]:
            return must_pay()
        return self.plain.why_not(position, choice)

    def why_not_amulet(self, position: Position, amulet: int) -> Refusal | None:
        affordable = len(self.plain.choices(position)) > 1
        return None if affordable else Refusal("nothing-to-devote", "TX-39")

    def make_own(self, position: Position, choice: int) -> None:
        buy(position, PURCHASES[choice])
        settle(position, devoted_coins(position.pawn, PURCHASES[choice]))
        end_action(position)


def meals_with(position: Position, amulet: int) -> list[int]:
    """The dishes of the menu that can be had with Hospitality, or with Devotion."""
    pawn = position.pawn
    new = [meal for meal in sorted(set(position.meals.hands[MENU])) if meal not in pawn.meals]
    if amulet == HOSPITALITY:
        return new
    return [meal for meal in new if 0 < pawn.traveller.meal_cost(meal) <= pawn.coins]


class EatWithAmulets(AmuletDecision):
    def __init__(self, plain: Eat, verb: Verb, use: Verb) -> None:
        super().__init__(plain.name, verb, plain.rule, use, [HOSPITALITY, DEVOTION])
        self.plain: Final = plain

    def own_choices(self, position: Position) -> list[int]:
        amulet = position.crossroads.paying_with
        return self.plain.choices(position) if amulet == NO_AMULET else meals_with(position, amulet)

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        amulet = position.crossroads.paying_with
        if amulet != NO_AMULET and choice in meals_with(position, amulet):
            return None
        refusal = self.plain.why_not(position, choice)
        if refusal is not None or amulet == NO_AMULET:
            return refusal
        return must_pay() if amulet == DEVOTION else Refusal("hospitality-needs-dish", "TX-38")

    def why_not_amulet(self, position: Position, amulet: int) -> Refusal | None:
        if meals_with(position, amulet):
            return None
        if amulet == DEVOTION:
            return Refusal("nothing-to-devote", "TX-39")
        return Refusal("no-new-dish", "TX-38")

    def is_private(self, position: Position) -> bool:
        return True

    def make_own(self, position: Position, choice: int) -> None:
        if choice == NO_MEAL:
            self.plain.make(position, choice)
            return
        pawn = position.pawn
        free = position.crossroads.paying_with == HOSPITALITY
        cost = 0 if free else pawn.traveller.meal_cost(choice)
        eat(position, choice, cost)
        if position.narrating and meal_bonus(pawn, choice):
            meal, points = MEALS[choice], meal_bonus(pawn, choice)
            position.emit("savoured", pawn.traveller.rule, seat=pawn.seat, meal=meal, points=points)
        settle(position, cost)
        finish_meal(position)
