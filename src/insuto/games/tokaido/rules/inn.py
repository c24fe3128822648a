"""Inns: the menu, meals, Satsuki's offer, and leaving again."""

from __future__ import annotations

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    INN,
    KINKO,
    MEAL_POINTS,
    MEAL_PRICE,
    MEALS,
    ROAD,
    SATSUKI,
)
from insuto.games.tokaido.rules.notation import ACCEPT, NO_MEAL, REFUSE
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    ASIDE,
    DINE,
    DRAW_MENU,
    DRAW_OFFER,
    MENU,
    NEUTRAL_MEAL,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.scoring import end_journey
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.cards.deck import OUT, PILE
from insuto.kernel.events import EVERYONE, NOBODY, Refusal, only
from insuto.kernel.steps import Decision, Draw


def meal_cost(pawn: Pawn, meal: int) -> int:
    return MEAL_PRICE[meal] - (1 if pawn.traveller == KINKO else 0)  # TK-52


def end_stop(journey: Position) -> None:
    """Go on from a card's effect: to the meal at an inn, and anywhere else to the next turn."""
    if ROAD[journey.pawn.space] != INN:
        next_turn(journey)
    elif journey.pawn.slot == 0:  # TK-41
        journey.draw(DRAW_MENU)
    else:
        _serve(journey)


def _serve(journey: Position) -> None:
    if journey.is_neutral(journey.pawn):
        journey.draw(NEUTRAL_MEAL)
    elif journey.pawn.traveller == SATSUKI:
        journey.draw(DRAW_OFFER)
    else:
        _show_menu(journey)


def _show_menu(journey: Position) -> None:
    seat = journey.pawn.seat
    journey.meals.look(MENU, seat)
    if journey.narrating:
        menu = [MEALS[meal] for meal in journey.meals.hands[MENU]]
        journey.emit_private(
            only(seat), {"meal": menu}, "menu", "TK-42", seat=seat, count=len(menu)
        )
    journey.ask(DINE)


def _take_meal(journey: Position, meal: int, hand: int, cost: int) -> None:
    pawn = journey.pawn
    journey.meals.move(meal, hand, OUT, EVERYONE)
    pawn.meals += (meal,)
    pawn.coins -= cost
    pawn.paid_for_meals += cost


def _leave_table(journey: Position) -> None:
    inn = journey.pawn.space
    if journey.crowd(inn) == journey.rules.pawns:
        journey.meals.bury(MENU)  # TK-45
        if inn == journey.rules.goal:
            end_journey(journey)
            return
        if journey.rules.leave_in_arrival_order:  # TK-46
            for pawn in journey.pawns:
                pawn.slot = journey.rules.pawns - 1 - pawn.slot
        if journey.narrating:
            turned = journey.rules.leave_in_arrival_order
            journey.emit("leaving-in-order" if turned else "leaving", "TK-46")
    next_turn(journey)


class DrawMenu(Draw[Position]):
    """TK-41."""

    def bag(self, journey: Position) -> list[int]:
        return journey.meals.pile.top

    def audience(self, journey: Position) -> int:
        pawn = journey.pawn
        unseen = journey.is_neutral(pawn) or pawn.traveller == SATSUKI  # TK-54, TK-74
        return NOBODY if unseen else only(pawn.seat)

    def make(self, journey: Position, choice: int) -> None:
        journey.meals.move(choice, PILE, MENU, self.audience(journey))
        if len(journey.meals.hands[MENU]) == journey.rules.menu_size:
            _serve(journey)


def offer_source(journey: Position) -> int:
    """TK-54a, TK-54b."""
    return MENU if journey.rules.offer_from_menu else PILE


class DrawOffer(Draw[Position]):
    """TK-54: Satsuki's free meal."""

    def bag(self, journey: Position) -> list[int]:
        return journey.meals.at(offer_source(journey))

    def audience(self, journey: Position) -> int:
        return only(journey.pawn.seat)

    def make(self, journey: Position, choice: int) -> None:
        seat = journey.pawn.seat
        journey.meals.move(choice, offer_source(journey), ASIDE, only(seat))
        if journey.narrating:
            journey.emit_private(only(seat), {"meal": MEALS[choice]}, "offered", "TK-54", seat=seat)
        journey.ask(ANSWER_OFFER)


class AnswerOffer(Decision[Position]):
    """TK-54."""

    def choices(self, journey: Position) -> list[int]:
        tasted = journey.meals.hands[ASIDE][0] in journey.pawn.meals
        return [REFUSE] if tasted else [ACCEPT, REFUSE]

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        if choice in self.choices(journey):
            return None
        return Refusal("already-tasted", "TK-43", meal=MEALS[journey.meals.hands[ASIDE][0]])

    def is_private(self, journey: Position) -> bool:
        return True

    def make(self, journey: Position, choice: int) -> None:
        seat = journey.pawn.seat
        meal = journey.meals.hands[ASIDE][0]
        from_menu = journey.rules.offer_from_menu
        if from_menu:  # Back first, so that those who saw the menu see an accepted card leave it.
            journey.meals.move(meal, ASIDE, MENU, only(seat))
        if choice == ACCEPT:
            _take_meal(journey, meal, MENU if from_menu else ASIDE, 0)
            if journey.narrating:
                journey.emit("accepted", "TK-54", seat=seat, meal=MEALS[meal], points=MEAL_POINTS)
            _leave_table(journey)
        else:
            journey.meals.bury(ASIDE)
            if journey.narrating:
                journey.emit("refused", "TK-54", seat=seat)
            _show_menu(journey)


class Dine(Decision[Position]):
    """TK-42 to TK-44."""

    def choices(self, journey: Position) -> list[int]:
        pawn = journey.pawn
        meals: list[int] = []
        barred: i64 = 0  # A bit for each dish that has been eaten, or listed.
        for meal in pawn.meals:
            barred |= i64(1) << meal
        for meal in journey.meals.hands[MENU]:
            if meal_cost(pawn, meal) <= pawn.coins and not barred >> meal & 1:
                meals.append(meal)
                barred |= i64(1) << meal
        meals.append(NO_MEAL)
        return meals

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        pawn = journey.pawn
        if choice == NO_MEAL:
            return None
        if choice not in journey.meals.hands[MENU]:
            return Refusal("not-on-menu", "TK-42", meal=MEALS[choice])
        if choice in pawn.meals:
            return Refusal("already-tasted", "TK-43", meal=MEALS[choice])
        if meal_cost(pawn, choice) > pawn.coins:
            return Refusal("too-few-coins", "TK-44", need=meal_cost(pawn, choice), have=pawn.coins)
        return None

    def is_private(self, journey: Position) -> bool:
        return True

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        if choice != NO_MEAL:
            cost = meal_cost(pawn, choice)
            _take_meal(journey, choice, MENU, cost)
            if journey.narrating:
                meal = MEALS[choice]
                journey.emit(
                    "ate", "TK-42", seat=pawn.seat, meal=meal, coins=-cost, points=MEAL_POINTS
                )
        elif journey.narrating:
            journey.emit("fasted", "TK-44", seat=pawn.seat)
        _leave_table(journey)


class NeutralMeal(Draw[Position]):
    """TK-74: a card of the menu goes under the pile unseen."""

    def bag(self, journey: Position) -> list[int]:
        return journey.meals.hands[MENU]

    def audience(self, journey: Position) -> int:
        return NOBODY

    def make(self, journey: Position, choice: int) -> None:
        journey.meals.move(choice, MENU, ASIDE, NOBODY)
        journey.meals.bury(ASIDE)
        if journey.narrating:
            journey.emit("neutral-ate", "TK-74")
        _leave_table(journey)
