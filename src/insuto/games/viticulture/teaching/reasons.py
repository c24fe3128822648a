"""The facts behind a hint: what the turn would bring, and what that is good for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.components import rule_of
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import Estate, red_yield, white_yield
from insuto.games.viticulture.rules.packing import token_value
from insuto.games.viticulture.rules.position import SUMMER_SEASON, Position
from insuto.games.viticulture.teaching.move_names import name
from insuto.games.viticulture.teaching.needs import is_last_space, lacking, wanted_structures
from insuto.games.viticulture.teaching.turn_forecast import Forecast, forecast_turn
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

MAX_FACTS = 6
# Events that are facts as they stand.
REPORTED_AS_THEY_ARE = frozenset(
    "grape grape-lost makes ages ages-twice trains hires takes sells-field last-year".split()
)


def reasons(position: Position, move: int) -> list[Event]:
    me, words = position.estates[position.actor], position.text(move).split()
    if words[0] == "keep":
        return [name(position, move), _parent(box.PARENTS.index(words[1]))]
    forecast = forecast_turn(position, move)
    facts = [
        *_visitors(forecast, words),
        *_structures(forecast),
        *_fields(forecast),
        *(
            reason(e.key, e.rule, **e.values)
            for e in forecast.events
            if e.key in REPORTED_AS_THEY_ARE
        ),
        *_orders(forecast),
        *_draws(forecast),
        *_totals(forecast),
        *_affords(position, forecast),
        *_turn_order_and_workers(position, forecast, words),
    ]
    unchanged = reason("unchanged", position.rule(), lira=me.lira, points=me.points)
    return [name(position, move), *(facts[:MAX_FACTS] or [unchanged])]


def _parent(parent: int) -> Event:
    if parent < box.FIRST_PAPA:
        mama = box.MAMAS[parent]
        return reason("mama", "VT-15", deck=[box.DECKS[d] for d in mama.draws], lira=mama.lira)
    papa = box.PAPAS[parent - box.FIRST_PAPA]
    return reason("papa", "VT-16", lira=papa.lira, gift=box.GIFTS[papa.gift], instead=papa.instead)


def _visitors(forecast: Forecast, words: list[str]) -> Iterator[Event]:
    """Each visitor, with the choices to make on it or else with all that it says."""
    for played in (event for event in forecast.events if event.key == "plays"):
        card = played.values["card"]
        choices = [str(choice) for choice in forecast.values("chooses", "choice")]
        chosen = [choice for choice in choices if choice.startswith(f"{card}-")]
        if chosen:
            yield reason("chooses", played.rule, card=card, choice=chosen[0])
        else:
            yield reason("visitor", played.rule, card=card, text=card)
    if words[0] in ("discard", "give", "pledge") and words[1] != "done":
        yield _card_lost(forecast.before, box.CARDS.index(words[1]))


def _card_lost(me: Estate, card: int) -> Event:
    """What is lost with a card."""
    if box.deck_of(card) == box.ORDER:
        order = box.ORDERS[card - box.FIRST_ORDER]
        return reason("order-lost", "VT-59", points=order.points, count=lacking(me, order))
    if box.deck_of(card) != box.VINE:
        return reason("visitor", rule_of(card), card=box.CARDS[card], text=box.CARDS[card])
    vine = box.VINES[card]
    needs = [box.STRUCTURES[each] for each in members(vine.needs & ~me.built)]
    if needs:
        return reason("vine-needs", "VT-44", structure=needs)
    return reason("vine-lost", "VT-19", value=vine.value, count=me.planted())


def _structures(forecast: Forecast) -> Iterator[Event]:
    """What is built, and which cards in hand were waiting for it."""
    me = forecast.before
    for built in members(forecast.after.built & ~me.built):
        structure, rule = box.STRUCTURES[built], f"VT-{61 + built}"
        vines = [
            box.CARDS[card]
            for card in me.kinds(1 << box.VINE)
            if box.VINES[card].needs >> built & 1
            and not box.VINES[card].needs & ~forecast.after.built
        ]
        limit = {box.MEDIUM_CELLAR: 3, box.LARGE_CELLAR: 6}.get(built, 9)
        orders = [
            n for n in me.orders() if any(token_value(w) > limit for w in box.ORDERS[n].wines)
        ]
        if vines:
            yield reason("builds-for-vines", rule, structure=structure, card=vines)
        elif orders:
            yield reason("builds-for-orders", rule, structure=structure, count=len(orders))
        else:
            yield reason("builds", rule, structure=structure, use=f"of-{structure}")


def _fields(forecast: Forecast) -> Iterator[Event]:
    if planted := forecast.values("plants", "card"):
        yield reason("plants", "VT-44", card=planted)
    for number, field in enumerate(forecast.after.fields):
        if field != forecast.before.fields[number]:
            red, white = min(9, red_yield(field)), min(9, white_yield(field))
            key = "yields" if field else "emptied"
            yield reason(key, "VT-51", field=capacity(number), red=red, white=white)


def _orders(forecast: Forecast) -> Iterator[Event]:
    """The orders that are filled, and the best one that the new wines bring nearer."""
    for card in forecast.values("fills", "card"):
        order = box.ORDERS[box.CARDS.index(str(card)) - box.FIRST_ORDER]
        yield reason("fills", "VT-60", card=card, points=order.points)
    held = (box.ORDERS[number] for number in forecast.after.orders())
    nearer = [
        each for each in held if lacking(forecast.after, each) < lacking(forecast.before, each)
    ]
    if nearer:
        best = min(nearer, key=lambda order: (lacking(forecast.after, order), -order.points))
        count = lacking(forecast.after, best)
        yield reason("order-nearer", "VT-59", card=best.name, points=best.points, count=count)


def _draws(forecast: Forecast) -> Iterator[Event]:
    for deck, count in Counter(forecast.values("draws", "deck")).items():
        held = forecast.before.holding(1 << box.DECKS.index(str(deck)))
        yield reason("draws", "VT-9", deck=deck, count=count, held=held)


def _totals(forecast: Forecast) -> Iterator[Event]:
    for key, rule in (("points", "VT-1"), ("lira", "VT-4"), ("residual", "VT-5")):
        before, after = getattr(forecast.before, key), getattr(forecast.after, key)
        if before != after:
            yield reason(key, rule, before=before, after=after)


def _affords(position: Position, forecast: Forecast) -> Iterator[Event]:
    """What the lira that a turn brings would pay for this year, and those in hand would not."""
    me, prices = forecast.after, range(forecast.before.lira + 1, forecast.after.lira + 1)
    if not me.available() or position.last_year:
        return
    wanted = wanted_structures(me) if position.season <= SUMMER_SEASON else []
    if names := [box.STRUCTURES[each] for each in wanted if box.PRICES[each] in prices]:
        yield reason("affords-structure", "VT-43", structure=names)
    elif box.TRAINING_PRICE in prices and me.workers < box.MAX_WORKERS:
        yield reason("affords-worker", "VT-54")


def _turn_order_and_workers(
    position: Position, forecast: Forecast, words: list[str]
) -> Iterator[Event]:
    """What the move means for turn order, for workers and for the other players."""
    me, free = forecast.before, forecast.after.available()
    match words:
        case ["wake", _] if position.options.solo:
            yield reason("token-gained", "VT-305", count=position.bonus_tokens + 1)
        case ["wake" | "shift", row] if not position.options.solo:
            rows = [each.row for each in position.estates if each.seat != me.seat]
            earlier = sum(0 < other < int(row) for other in rows)
            room = min(rows.count(0), int(row) - 1 - earlier)
            yield reason(
                "turn-order", "VT-24", least=earlier + 1, most=earlier + room + 1, count=room
            )
        case ["pass"] if position.season == SUMMER_SEASON:
            yield reason("keeps-workers", "VT-32", count=free)
        case ["pass"]:
            yield reason("idle-workers", "VT-31", count=free)
        case ["place" | "plan" as verb, action, *rest]:
            if verb == "plan":
                yield reason("plans", "VT-96", does=action)
            if "beside" in rest:
                yield reason("grande-only", "VT-37")
            elif verb == "place" and is_last_space(position, action):
                yield reason("last-space", "VT-33")
            if position.options.solo and "bonus" in rest:
                yield reason("token-spent", "VT-307", count=position.bonus_tokens - 1)
            if position.season == SUMMER_SEASON and free <= 2:
                yield reason("keeps-workers", "VT-32", count=free)
            elif not free:
                yield reason("last-worker", "VT-30")
        case ["name", seat] if seat != "done":
            other = position.estates[int(seat) - 1]
            count = other.holding(1 << box.SUMMER)
            yield reason("rival", "VT-352", seat=other.seat, points=other.points, count=count)
        case _ if free > me.available():
            yield reason("workers-free", "VT-30", count=free)
