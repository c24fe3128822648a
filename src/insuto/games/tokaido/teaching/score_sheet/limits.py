"""What cannot lie on the table at the end of a journey."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from insuto.games.tokaido.rules.components import (
    DOUBLE,
    ENCOUNTER,
    ENCOUNTER_CARDS,
    HOT_SPRING,
    INN,
    KINDS,
    MAX_DONATION,
    MEAL_CARDS,
    MEAL_PRICE,
    ROAD,
    SAMURAI,
    SHRINE_MAIDEN,
    SOUVENIR_KIND,
    SPRING_CARDS,
    TEMPLE,
)
from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.rules.travellers import ENCOUNTER_CARD
from insuto.kernel.input.form import Entries

MEALS_SERVED = ROAD.count(INN) - 1  # TK-47
MIDDLE_INNS = MEALS_SERVED - 1


def check(position: Position, entries: Entries) -> None:
    pawns = position.player_pawns()
    for pawn in pawns:
        _check_meals(pawn, entries)
        most = ROAD.count(TEMPLE) * (MAX_DONATION + pawn.traveller.temple_coins)
        most += ENCOUNTER_CARDS.count(SHRINE_MAIDEN)
        if pawn.donated > most and not position.options.crossroads:  # TX-39
            entries.refuse("donations", pawn.seat, "score-donations.too-many", "TK-32", most=most)
        if pawn.traveller.id and pawn.traveller in [each.traveller for each in pawns[: pawn.seat]]:
            name = pawn.traveller.id
            entries.refuse("traveller", pawn.seat, "score-traveller.twice", "TK-11", traveller=name)

    souvenirs, meals = _all(p.souvenirs for p in pawns), _all(p.meals for p in pawns)
    springs, encounters = _all(p.springs for p in pawns), _all(p.encounters for p in pawns)
    kinds = [KINDS[kind] for kind in SOUVENIR_KIND]
    _check_box(entries, "souvenirs", "kind", [kinds[card] for card in souvenirs], kinds)
    prices = [MEAL_PRICE[card] for card in MEAL_CARDS]
    _check_box(entries, "meals", "price", [MEAL_PRICE[card] for card in meals], prices)
    _check_box(entries, "springs", "points", springs, SPRING_CARDS)
    _check_box(entries, "encounters", "sort", _sorts(encounters), _sorts(ENCOUNTER_CARDS))

    if position.options.crossroads:  # Amulets allow more stops than the road has room for.
        return
    at_inns = MIDDLE_INNS * sum(pawn.traveller.at_middle_inn == ENCOUNTER_CARD for pawn in pawns)
    _check_road(entries, "springs", len(springs), _room(position, HOT_SPRING))
    _check_road(entries, "encounters", len(encounters), _room(position, ENCOUNTER) + at_inns)


def _all(hands: Iterable[tuple[int, ...]]) -> list[int]:
    return list(chain.from_iterable(hands))


def _sorts(encounters: Iterable[int]) -> list[str]:
    return ["samurai" if card == SAMURAI else "other" for card in encounters]


def _check_meals(pawn: Pawn, entries: Entries) -> None:
    if len(pawn.meals) > MEALS_SERVED:
        entries.refuse("meals", pawn.seat, "score-meals.too-many", "TK-44", most=MEALS_SERVED)
    for price, count in Counter(MEAL_PRICE[meal] for meal in pawn.meals).items():
        if count > (dishes := MEAL_PRICE.count(price)):
            entries.refuse(
                "meals", pawn.seat, "score-meals.same", "TK-43", price=price, most=dishes
            )
    possible = {0}
    for meal in pawn.meals:
        possible |= {paid + pawn.traveller.meal_cost(meal) for paid in possible}
    if pawn.paid_for_meals not in possible:
        entries.refuse("paid", pawn.seat, "score-paid.wrong", "TK-54", sums=sorted(possible))


def _check_box(
    entries: Entries,
    field: str,
    name: str,
    held: Iterable[object],
    box: Iterable[object],
) -> None:
    """TK-5 to TK-7. `held` and `box` give each card's sort, which the message calls `name`."""
    stock = Counter(box)
    for sort, count in Counter(held).items():
        if count > stock[sort]:
            values = {name: sort, "count": count, "most": stock[sort]}
            entries.refuse(field, None, f"score-{field}.box", "", **values)


def _room(position: Position, stop: int) -> int:
    """How many times a kind of space can be visited in one game (TK-23, TK-24)."""
    spaces = [space for space, kind in enumerate(ROAD) if kind == stop]
    return len(spaces) + sum(position.options.doubles and DOUBLE[space] for space in spaces)


def _check_road(entries: Entries, field: str, count: int, most: int) -> None:
    """A table that has misplayed the double spaces still wants its score, so this only warns."""
    if count > most and all(fault.field != field for fault in entries.faults):
        entries.doubt(field, None, "score-road", "TK-23", count=count, most=most)
