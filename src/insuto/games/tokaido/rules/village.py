"""Souvenirs: the village's wares, and the artisan's gift."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import (
    SOUVENIRS,
    WARES_SHOWN,
)
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.move_table import PURCHASE_NUMBER, PURCHASES, PURCHASES_FROM
from insuto.games.tokaido.rules.position import BUY_SOUVENIRS, SHOW_WARES, Pawn, Position
from insuto.games.tokaido.rules.scoring import souvenir_points
from insuto.games.tokaido.variants.crossroads.rules.scoring import legend_points
from insuto.kernel.cards.pile import insert
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision, Draw


def purchase_points(pawn: Pawn, purchase: tuple[int, ...]) -> int:
    owned, more, legends = pawn.souvenirs, pawn.souvenirs + purchase, pawn.extras.legends
    points = souvenir_points(more) - souvenir_points(owned)
    if legends:
        points += legend_points(more, legends) - legend_points(owned, legends)
    return points


def show_wares(position: Position) -> None:
    """TK-33: show three souvenirs, or as many as are left."""
    if len(position.wares) < WARES_SHOWN and position.souvenirs.top:
        position.draw(SHOW_WARES)
        return
    if position.narrating:
        wares = [SOUVENIRS[card] for card in position.wares]
        position.emit("wares" if wares else "sold-out", "TK-33", souvenir=wares)
    position.ask(BUY_SOUVENIRS)


def _gain(position: Position, purchase: tuple[int, ...], cost: int, key: str, rule: str) -> None:
    pawn = position.pawn
    if position.narrating:
        names = [SOUVENIRS[card] for card in purchase]
        points = 0 if position.options.souvenirs_at_end else purchase_points(pawn, purchase)
        position.emit(key, rule, seat=pawn.seat, souvenir=names, coins=-cost, points=points)
    pawn.souvenirs += purchase
    pawn.coins -= cost


def buy(position: Position, purchase: tuple[int, ...]) -> None:
    """TK-33, TK-34: pay for some of the wares, and put the others under the pile."""
    key = "bought" if purchase else "bought-nothing"
    _gain(position, purchase, position.pawn.traveller.purchase_cost(purchase), key, "TK-33")
    position.souvenirs.bury([card for card in position.wares if card not in purchase])
    position.wares = ()


class ShowWares(Draw[Position]):
    def bag(self, position: Position) -> list[int]:
        return position.souvenirs.top

    def make(self, position: Position, choice: int) -> None:
        position.souvenirs.draw(choice)
        wares = list(position.wares)
        insert(wares, choice)
        position.wares = tuple(wares)
        show_wares(position)


class BuySouvenirs(Decision[Position]):
    """TK-33, TK-34. The souvenirs are chosen and paid for as one purchase."""

    def choices(self, position: Position) -> list[int]:
        pawn = position.pawn
        purchases = PURCHASES_FROM[PURCHASE_NUMBER[position.wares]]
        return [
            number
            for number in purchases
            if pawn.traveller.coins_needed(PURCHASES[number]) <= pawn.coins
        ]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        pawn = position.pawn
        purchase = PURCHASES[choice]
        for card in purchase:
            if card not in position.wares:
                return Refusal("not-for-sale", "TK-33", souvenir=SOUVENIRS[card])
        need = pawn.traveller.coins_needed(purchase)
        if need <= pawn.coins:
            return None
        if pawn.traveller.purchase_cost(purchase) < need:
            return Refusal("must-hold-full-price", pawn.traveller.rule, need=need, have=pawn.coins)
        return Refusal("too-few-coins", "TK-33", need=need, have=pawn.coins)

    def make(self, position: Position, choice: int) -> None:
        buy(position, PURCHASES[choice])
        end_stop(position)


class SouvenirGift(Draw[Position]):
    """TK-37c, TX-61: the top souvenir is taken for nothing."""

    def bag(self, position: Position) -> list[int]:
        return position.souvenirs.top

    def make(self, position: Position, choice: int) -> None:
        position.souvenirs.draw(choice)
        _gain(position, (choice,), 0, "gift", self.rule)
        end_stop(position)
