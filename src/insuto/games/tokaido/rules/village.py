"""Souvenirs: the village's wares, and the artisan's gift."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import (
    SASAYAKKO,
    SOUVENIR_PRICE,
    SOUVENIRS,
    WARES_SHOWN,
    ZENEMON,
)
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.notation import BASKET_NUMBER, BASKETS, BASKETS_OF
from insuto.games.tokaido.rules.position import SHOP, SHOW_WARES, Pawn, Position
from insuto.games.tokaido.rules.scoring import souvenir_points
from insuto.kernel.cards.pile import insert
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision, Draw


def coins_needed(pawn: Pawn, basket: tuple[int, ...]) -> int:
    """The printed prices, except that Zen-emon's dearest card costs 1 (TK-59)."""
    total = dearest = 0
    for card in basket:
        total += SOUVENIR_PRICE[card]
        dearest = max(dearest, SOUVENIR_PRICE[card])
    return total - dearest + 1 if pawn.traveller == ZENEMON and basket else total


def basket_cost(pawn: Pawn, basket: tuple[int, ...]) -> int:
    """What is paid. Sasayakko must hold the whole price but keeps that of the cheapest (TK-56)."""
    if pawn.traveller == SASAYAKKO and len(basket) > 1:
        return coins_needed(pawn, basket) - min([SOUVENIR_PRICE[card] for card in basket])
    return coins_needed(pawn, basket)


def basket_points(pawn: Pawn, basket: tuple[int, ...]) -> int:
    return souvenir_points(pawn.souvenirs + basket) - souvenir_points(pawn.souvenirs)


def open_shop(journey: Position) -> None:
    """TK-33: show three souvenirs, or as many as are left."""
    if len(journey.wares) < WARES_SHOWN and journey.souvenirs.top:
        journey.draw(SHOW_WARES)
        return
    if journey.narrating:
        wares = [SOUVENIRS[card] for card in journey.wares]
        journey.emit("wares" if wares else "sold-out", "TK-33", souvenir=wares)
    journey.ask(SHOP)


def _gain(journey: Position, basket: tuple[int, ...], cost: int, key: str, rule: str) -> None:
    pawn = journey.pawn
    if journey.narrating:
        names = [SOUVENIRS[card] for card in basket]
        points = 0 if journey.rules.souvenirs_at_end else basket_points(pawn, basket)
        journey.emit(key, rule, seat=pawn.seat, souvenir=names, coins=-cost, points=points)
    pawn.souvenirs += basket
    pawn.coins -= cost


class ShowWares(Draw[Position]):
    def bag(self, journey: Position) -> list[int]:
        return journey.souvenirs.top

    def make(self, journey: Position, choice: int) -> None:
        journey.souvenirs.draw(choice)
        wares = list(journey.wares)
        insert(wares, choice)
        journey.wares = tuple(wares)
        open_shop(journey)


class Shop(Decision[Position]):
    """TK-33, TK-34. The souvenirs are chosen and paid for as one purchase."""

    def choices(self, journey: Position) -> list[int]:
        pawn = journey.pawn
        baskets = BASKETS_OF[BASKET_NUMBER[journey.wares]]
        return [number for number in baskets if coins_needed(pawn, BASKETS[number]) <= pawn.coins]

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        pawn = journey.pawn
        basket = BASKETS[choice]
        for card in basket:
            if card not in journey.wares:
                return Refusal("not-for-sale", "TK-33", souvenir=SOUVENIRS[card])
        need = coins_needed(pawn, basket)
        if need <= pawn.coins:
            return None
        if basket_cost(pawn, basket) < need:
            return Refusal("must-hold-full-price", "TK-56", need=need, have=pawn.coins)
        return Refusal("too-few-coins", "TK-33", need=need, have=pawn.coins)

    def make(self, journey: Position, choice: int) -> None:
        basket = BASKETS[choice]
        key = "bought" if basket else "bought-nothing"
        _gain(journey, basket, basket_cost(journey.pawn, basket), key, "TK-33")
        journey.souvenirs.bury([card for card in journey.wares if card not in basket])
        journey.wares = ()
        end_stop(journey)


class ArtisanGift(Draw[Position]):
    """TK-37c."""

    def bag(self, journey: Position) -> list[int]:
        return journey.souvenirs.top

    def make(self, journey: Position, choice: int) -> None:
        journey.souvenirs.draw(choice)
        _gain(journey, (choice,), 0, "gift", "TK-37c")
        end_stop(journey)
