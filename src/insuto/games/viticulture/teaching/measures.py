"""What two moves are compared by: the estate as each leaves it at the end of the turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import NONE, Estate, field_total, total_value
from insuto.games.viticulture.rules.position import SUMMER_SEASON, WINTER_SEASON, Position
from insuto.games.viticulture.teaching.needs import (
    PLACE_POINTS,
    lacking,
    likely_place,
    plantable,
    winter_work,
)
from insuto.games.viticulture.teaching.turn_forecast import Forecast, forecast_turn
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.coach import Measure


def measures(position: Position, move: int) -> list[Measure]:
    words = position.text(move).split()
    if words[0] == "keep":
        return _parent(box.PARENTS.index(words[1]))
    forecast, valuation = forecast_turn(position, move), Valuation(position)
    return [
        *_estate(forecast.after, valuation),
        Measure("rivals", "VT-1", forecast.rivals_gain, -0.5),
        *_cards(forecast, valuation),
        *_workers(position, forecast, words),
    ]


def _parent(parent: int) -> list[Measure]:
    if parent >= box.FIRST_PAPA:
        papa = box.PAPAS[parent - box.FIRST_PAPA]
        return [Measure("lira", "VT-16", papa.lira + papa.instead, 0.3)]
    mama = box.MAMAS[parent]
    drawn = Counter(box.DECKS[deck] for deck in mama.draws)
    cards = [Measure(f"{deck}-cards", "VT-15", count, 0.5) for deck, count in drawn.items()]
    return [*cards, Measure("lira", "VT-15", mama.lira, 0.3)]


def _estate(me: Estate, valuation: Valuation) -> list[Measure]:
    """What there is no time left to use is worth nothing, and so is not compared."""
    years, future, harvests = valuation.years, valuation.future, valuation.harvests
    orders = [box.ORDERS[number] for number in me.orders()]
    ready = max((each.points for each in orders if not lacking(me, each)), default=0)
    land = sum(capacity(n) for n in range(len(me.fields)) if not me.sold >> n & 1)
    return [
        Measure("points", "VT-1", me.points, 1.0),
        Measure("lira", "VT-4", me.lira, valuation.lira_worth(1)),
        Measure("residual", "VT-5", me.residual, 0.15 * years),
        Measure("workers", "VT-7", me.workers, 0.6 * years),
        Measure("structures", "VT-43", size(me.built), future),
        Measure("fields", "VT-46", land, 0.02 * harvests),
        Measure("yield", "VT-51", sum(map(field_total, me.fields)), 0.25 * harvests),
        Measure("plantable", "VT-44", plantable(me), 0.15 * harvests),
        Measure("grapes", "VT-53", total_value(me.grapes), 0.02 + 0.15 * future),
        Measure("grape-count", "VT-53", size(me.grapes), 0.2 * future),
        Measure("wines", "VT-58", total_value(me.wines), 0.02 + 0.25 * future),
        Measure("ready", "VT-59", ready, 0.5),
    ]


def _cards(forecast: Forecast, valuation: Valuation) -> Iterator[Measure]:
    drawn = Counter(forecast.values("draws", "deck"))
    for deck, name in enumerate(box.DECKS):
        held = forecast.after.holding(1 << deck) + drawn[name]
        worth = max(0.1 * valuation.future, valuation.unseen_card(forecast.before, deck, 0))
        yield Measure(f"{name}-cards", "VT-9", held, worth)


def _workers(position: Position, forecast: Forecast, words: list[str]) -> Iterator[Measure]:
    me = forecast.after
    free = 0 if words == ["pass"] and position.season == WINTER_SEASON else me.available()
    if words[0] in ("wake", "shift") and not position.options.solo:
        place = round(likely_place(position, int(words[1])), 1)
        yield Measure("order", "VT-24", place, -PLACE_POINTS)
    if position.season == SUMMER_SEASON and words[0] in ("place", "pass"):
        yield Measure("winter-undone", "VT-32", max(0, len(winter_work(position)) - free), -1.0)
    if position.season <= SUMMER_SEASON or free:
        yield Measure("free-workers", "VT-30", free, 0.4)
    if words[0] == "place" and free and me.grande != NONE and forecast.before.grande == NONE:
        yield Measure("uses-grande", "VT-37", 1, -0.35)
    if position.options.solo and "bonus" in words:
        yield Measure("uses-token", "VT-307", 1, -0.5)
