"""The facts behind a hint: what the turn would bring, and what that is good for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.actions import PLAIN
from insuto.games.viticulture.rules.effects.cards import rule_of
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import NONE, Estate, matches, red_yield, white_yield
from insuto.games.viticulture.rules.position import SUMMERTIME, Position
from insuto.games.viticulture.teaching.move_names import name
from insuto.games.viticulture.teaching.turn_forecast import Foresight, foresee
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

MAX_FACTS = 5
# Events that are facts as they stand.
RETOLD = frozenset(
    "grape grape-lost makes ages ages-twice trains hires takes sells-field last-year".split()
)
WINTER_WORK = [box.ACTIONS.index(a) for a in ("fill_order", "make_wine", "harvest", "train")]


def reasons(state: Position, move: int) -> list[Event]:
    me, words = state.estates[state.actor], state.text(move).split()
    if words[0] == "keep":
        return [name(state, move), _parent(box.PARENTS.index(words[1]))]
    ahead = foresee(state, move)
    facts = [
        *_visitors(ahead, words),
        *_structures(ahead),
        *_fields(ahead),
        *(reason(e.key, e.rule, **e.values) for e in ahead.events if e.key in RETOLD),
        *_orders(ahead),
        *_draws(ahead),
        *_purse(ahead),
        *_setting(state, ahead, words),
    ]
    unchanged = reason("unchanged", state.rule(), lira=me.lira, points=me.points)
    return [name(state, move), *(facts[:MAX_FACTS] or [unchanged])]


def _parent(parent: int) -> Event:
    if parent < box.FIRST_PAPA:
        mama = box.MAMAS[parent]
        return reason("mama", "VT-15", deck=[box.DECKS[d] for d in mama.draws], lira=mama.lira)
    papa = box.PAPAS[parent - box.FIRST_PAPA]
    return reason("papa", "VT-16", lira=papa.lira, gift=box.GIFTS[papa.gift], instead=papa.instead)


def _visitors(ahead: Foresight, words: list[str]) -> Iterator[Event]:
    """Each visitor, with the choices to make on it or else with all that it says."""
    for played in (event for event in ahead.events if event.key == "plays"):
        card = played.values["card"]
        choices = [str(choice) for choice in ahead.values("chooses", "choice")]
        chosen = [choice for choice in choices if choice.startswith(f"{card}-")]
        if chosen:
            yield reason("chooses", played.rule, card=card, choice=chosen[0])
        else:
            yield reason("visitor", played.rule, card=card, text=card)
    if words[0] in ("discard", "give", "pledge") and words[1] != "done":
        yield _parting(ahead.before, box.CARDS.index(words[1]))


def _parting(me: Estate, card: int) -> Event:
    """What is lost with a card."""
    if box.deck_of(card) == box.ORDER:
        order = box.ORDERS[card - box.FIRST_ORDER]
        return reason("order-lost", "VT-59", points=order.points, count=_lacking(me, order))
    if box.deck_of(card) != box.VINE:
        return reason("visitor", rule_of(card), card=box.CARDS[card], text=box.CARDS[card])
    vine = box.VINES[card]
    needs = [box.STRUCTURES[each] for each in members(vine.needs & ~me.built)]
    if needs:
        return reason("vine-needs", "VT-44", structure=needs)
    return reason("vine-lost", "VT-19", value=vine.value, count=me.planted())


def _lacking(me: Estate, order: box.Order) -> int:
    return matches(me.wines, order).count(NONE)


def _structures(ahead: Foresight) -> Iterator[Event]:
    """What is built, and which cards in hand were waiting for it."""
    me = ahead.before
    for built in members(ahead.after.built & ~me.built):
        structure, rule = box.STRUCTURES[built], f"VT-{61 + built}"
        vines = [
            box.CARDS[card]
            for card in me.kinds(1 << box.VINE)
            if box.VINES[card].needs >> built & 1 and not box.VINES[card].needs & ~ahead.after.built
        ]
        limit = {box.MEDIUM_CELLAR: 3, box.LARGE_CELLAR: 6}.get(built, 9)
        orders = [n for n in me.orders() if any(w % 9 >= limit for w in box.ORDERS[n].wines)]
        if vines:
            yield reason("builds-for-vines", rule, structure=structure, card=vines)
        elif orders:
            yield reason("builds-for-orders", rule, structure=structure, count=len(orders))
        else:
            yield reason("builds", rule, structure=structure, use=f"of-{structure}")


def _fields(ahead: Foresight) -> Iterator[Event]:
    if planted := ahead.values("plants", "card"):
        yield reason("plants", "VT-44", card=planted)
    for number, field in enumerate(ahead.after.fields):
        if field != ahead.before.fields[number]:
            red, white = min(9, red_yield(field)), min(9, white_yield(field))
            key = "yields" if field else "emptied"
            yield reason(key, "VT-51", field=capacity(number), red=red, white=white)


def _orders(ahead: Foresight) -> Iterator[Event]:
    """The orders that are filled, and the best one that the new wines bring nearer."""
    for card in ahead.values("fills", "card"):
        order = box.ORDERS[box.CARDS.index(str(card)) - box.FIRST_ORDER]
        yield reason("fills", "VT-60", card=card, points=order.points)
    held = (box.ORDERS[number] for number in ahead.after.orders())
    nearer = [each for each in held if _lacking(ahead.after, each) < _lacking(ahead.before, each)]
    if nearer:
        best = min(nearer, key=lambda order: (_lacking(ahead.after, order), -order.points))
        count = _lacking(ahead.after, best)
        yield reason("order-nearer", "VT-59", card=best.name, points=best.points, count=count)


def _draws(ahead: Foresight) -> Iterator[Event]:
    for deck, count in Counter(ahead.values("draws", "deck")).items():
        held = ahead.before.holding(1 << box.DECKS.index(str(deck)))
        yield reason("draws", "VT-9", deck=deck, count=count, held=held)


def _purse(ahead: Foresight) -> Iterator[Event]:
    for key, rule in (("points", "VT-1"), ("lira", "VT-4"), ("residual", "VT-5")):
        before, after = getattr(ahead.before, key), getattr(ahead.after, key)
        if before != after:
            yield reason(key, rule, before=before, after=after)


def _setting(state: Position, ahead: Foresight, words: list[str]) -> Iterator[Event]:
    """What the move means for turn order, for workers and for the other players."""
    me, free = ahead.before, ahead.after.available()
    match words:
        case ["wake", _] if state.rules.solo:
            yield reason("token-gained", "VT-305", count=state.bonus_tokens + 1)
        case ["wake" | "shift", row] if not state.rules.solo:
            rows = [each.row for each in state.estates if each.seat != me.seat]
            earlier = sum(0 < other < int(row) for other in rows)
            room = min(rows.count(0), int(row) - 1 - earlier)
            yield reason(
                "turn-order", "VT-24", least=earlier + 1, most=earlier + room + 1, count=room
            )
        case ["pass"] if state.season == SUMMERTIME:
            yield reason("keeps-workers", "VT-32", count=free)
            if work := [box.ACTIONS[n] for n in WINTER_WORK if not PLAIN[n].blocked(state, me, 0)]:
                yield reason("winter-work", "VT-32", action=work)
        case ["pass"]:
            yield reason("idle-workers", "VT-31", count=free)
        case ["place" | "plan" as verb, action, *rest]:
            if verb == "plan":
                yield reason("plans", "VT-96", does=action)
            if "beside" in rest:
                yield reason("grande-only", "VT-37")
            if state.rules.solo and "bonus" in rest:
                yield reason("token-spent", "VT-307", count=state.bonus_tokens - 1)
            if state.season == SUMMERTIME and free <= 2:
                yield reason("keeps-workers", "VT-32", count=free)
        case ["name", seat] if seat != "done":
            other = state.estates[int(seat) - 1]
            count = other.holding(1 << box.SUMMER)
            yield reason("rival", "VT-352", seat=other.seat, points=other.points, count=count)
        case _ if free > me.available():
            yield reason("workers-free", "VT-30", count=free)
