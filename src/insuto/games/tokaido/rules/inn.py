"""Inns: the menu, meals, the offer of a free meal, and leaving again."""

from __future__ import annotations

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    INN,
    MEAL_POINTS,
    MEALS,
    ROAD,
)
from insuto.games.tokaido.rules.move_table import ACCEPT, NO_MEAL, REFUSE
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    ASIDE,
    DRAW_MENU,
    DRAW_OFFER,
    EAT,
    MENU,
    NEUTRAL_DISCARD,
    Position,
)
from insuto.games.tokaido.rules.scoring import end_game
from insuto.games.tokaido.rules.turn import next_turn
from insuto.games.tokaido.variants.crossroads.rules.turn import end_action
from insuto.kernel.cards.deck import OUT, PILE
from insuto.kernel.events import EVERYONE, NOBODY, Refusal, only
from insuto.kernel.steps import Decision, Draw


def end_stop(position: Position) -> None:
    """Go on from a card's effect: to the meal at an inn, and anywhere else to the next turn."""
    if ROAD[position.pawn.space] != INN:
        if position.options.crossroads:
            end_action(position)
        else:
            next_turn(position)
    elif position.pawn.slot == 0:  # TK-41
        position.draw(DRAW_MENU)
    else:
        _serve(position)


def _serve(position: Position) -> None:
    if position.is_neutral(position.pawn):
        position.draw(NEUTRAL_DISCARD)
    elif position.pawn.traveller.is_offered_a_meal:
        position.draw(DRAW_OFFER)
    else:
        _show_menu(position)


def _show_menu(position: Position) -> None:
    seat = position.pawn.seat
    position.meals.look(MENU, seat)
    if position.narrating:
        menu = [MEALS[meal] for meal in position.meals.hands[MENU]]
        position.emit_private(
            only(seat), {"meal": menu}, "menu", "TK-42", seat=seat, count=len(menu)
        )
    position.ask(EAT)


def _take_meal(position: Position, meal: int, hand: int, cost: int) -> None:
    pawn = position.pawn
    position.meals.move(meal, hand, OUT, EVERYONE)
    pawn.meals += (meal,)
    pawn.coins -= cost
    pawn.paid_for_meals += cost


def eat(position: Position, meal: int, cost: int) -> None:
    """TK-42: take a dish from the menu."""
    _take_meal(position, meal, MENU, cost)
    if position.narrating:
        seat, name = position.pawn.seat, MEALS[meal]
        position.emit("ate", "TK-42", seat=seat, meal=name, coins=-cost, points=MEAL_POINTS)


def finish_meal(position: Position) -> None:
    """End a pawn's stop at an inn. After the last arrival, the journey goes on or ends."""
    inn = position.pawn.space
    if position.pawns_on(inn) == position.options.pawns:
        position.meals.bury(MENU)  # TK-45
        if inn == position.options.goal:
            end_game(position)
            return
        if position.options.leave_in_arrival_order:  # TK-46
            for pawn in position.pawns:
                pawn.slot = position.options.pawns - 1 - pawn.slot
        if position.narrating:
            turned = position.options.leave_in_arrival_order
            position.emit("leaving-in-order" if turned else "leaving", "TK-46")
    next_turn(position)


class DrawMenu(Draw[Position]):
    """TK-41: the first pawn to reach an inn draws its menu."""

    def bag(self, position: Position) -> list[int]:
        return position.meals.pile.top

    def audience(self, position: Position) -> int:
        pawn = position.pawn
        unseen = position.is_neutral(pawn) or pawn.traveller.is_offered_a_meal  # TK-54, TK-74
        return NOBODY if unseen else only(pawn.seat)

    def make(self, position: Position, choice: int) -> None:
        position.meals.move(choice, PILE, MENU, self.audience(position))
        if len(position.meals.hands[MENU]) == position.options.menu_size:
            _serve(position)


def offer_source(position: Position) -> int:
    """TK-54a, TK-54b: where the free meal is drawn from."""
    return MENU if position.options.offer_from_menu else PILE


class DrawOffer(Draw[Position]):
    """TK-54: a random meal is offered for nothing."""

    def bag(self, position: Position) -> list[int]:
        return position.meals.at(offer_source(position))

    def audience(self, position: Position) -> int:
        return only(position.pawn.seat)

    def make(self, position: Position, choice: int) -> None:
        seat = position.pawn.seat
        position.meals.move(choice, offer_source(position), ASIDE, only(seat))
        if position.narrating:
            position.emit_private(
                only(seat), {"meal": MEALS[choice]}, "offered", "TK-54", seat=seat
            )
        position.ask(ANSWER_OFFER)


class AnswerOffer(Decision[Position]):
    """TK-54: the free meal is accepted or refused."""

    def choices(self, position: Position) -> list[int]:
        already_eaten = position.meals.hands[ASIDE][0] in position.pawn.meals
        return [REFUSE] if already_eaten else [ACCEPT, REFUSE]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice in self.choices(position):
            return None
        return Refusal("already-tasted", "TK-43", meal=MEALS[position.meals.hands[ASIDE][0]])

    def is_private(self, position: Position) -> bool:
        return True

    def make(self, position: Position, choice: int) -> None:
        seat = position.pawn.seat
        meal = position.meals.hands[ASIDE][0]
        from_menu = position.options.offer_from_menu
        if from_menu:
            # The card goes back first, so that those who saw the menu see it leave if accepted.
            position.meals.move(meal, ASIDE, MENU, only(seat))
        if choice == ACCEPT:
            _take_meal(position, meal, MENU if from_menu else ASIDE, 0)
            if position.narrating:
                position.emit("accepted", "TK-54", seat=seat, meal=MEALS[meal], points=MEAL_POINTS)
            finish_meal(position)
        else:
            position.meals.bury(ASIDE)
            if position.narrating:
                position.emit("refused", "TK-54", seat=seat)
            _show_menu(position)


class Eat(Decision[Position]):
    """TK-42 to TK-44: buying one meal from the menu, or none."""

    def choices(self, position: Position) -> list[int]:
        pawn = position.pawn
        meals: list[int] = []
        barred: i64 = 0  # A bit for each dish that has been eaten, or listed.
        for meal in pawn.meals:
            barred |= i64(1) << meal
        for meal in position.meals.hands[MENU]:
            if pawn.traveller.meal_cost(meal) <= pawn.coins and not barred >> meal & 1:
                meals.append(meal)
                barred |= i64(1) << meal
        meals.append(NO_MEAL)
        return meals

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        pawn = position.pawn
        if choice == NO_MEAL:
            return None
        if choice not in position.meals.hands[MENU]:
            return Refusal("not-on-menu", "TK-42", meal=MEALS[choice])
        if choice in pawn.meals:
            return Refusal("already-tasted", "TK-43", meal=MEALS[choice])
        if pawn.traveller.meal_cost(choice) > pawn.coins:
            return Refusal(
                "too-few-coins", "TK-44", need=pawn.traveller.meal_cost(choice), have=pawn.coins
            )
        return None

    def is_private(self, position: Position) -> bool:
        return True

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawn
        if choice != NO_MEAL:
            eat(position, choice, pawn.traveller.meal_cost(choice))
        elif position.narrating:
            position.emit("fasted", "TK-44", seat=pawn.seat)
        finish_meal(position)
