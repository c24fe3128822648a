"""What an estate needs next on the way from vine to order, and how much time there is for it."""

from __future__ import annotations

from insuto.games.viticulture.bot.move_ratings import MoveRater, this_turn_only
from insuto.games.viticulture.bot.position_value import years_left
from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.actions import PLAIN, TURN
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.effects.workers import free_spaces
from insuto.games.viticulture.rules.estate import NONE, Estate, field_total, matches
from insuto.games.viticulture.rules.packing import token_value
from insuto.games.viticulture.rules.position import SUMMER_SEASON, WINTER_SEASON, Position
from insuto.kernel.bit_sets import members, size
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

WINTER_ACTIONS = ("harvest", "make_wine", "fill_order", "train", "draw_order", "winter_visitor")
WORTH_A_WORKER = 0.8
"""The points that a winter action must add to be worth keeping a worker for."""
PLACE_POINTS = 0.5
"""What the master gives for each place earlier in the turn order, fitted to its choices of row."""


def context(position: Position) -> list[Event]:
    me = position.estates[position.actor]
    if position.task.effect.step == "keep":
        return []
    if position.last_year:
        found = [reason("final-year", "VT-2")]
    else:
        years = max(1, round(years_left(position)))
        found = [reason("years-left", "VT-1", count=years), _next_need(me)]
    if position.task.effect.step == "wake" and not position.options.solo:
        found.append(reason("early-row", "VT-33", count=position.options.spaces))
    if position.task.effect is TURN and position.season == SUMMER_SEASON:
        work = winter_work(position)
        if work:
            found.append(reason("winter-work", "VT-32", action=work))
        else:
            found.append(reason("no-winter-work", "VT-32"))
    return found


def _next_need(me: Estate) -> Event:
    orders = [box.ORDERS[number] for number in me.orders()]
    if any(not lacking(me, order) for order in orders):
        return reason("need-to-fill", "VT-59")
    if not me.planted():
        if plantable(me):
            return reason("need-to-plant", "VT-44")
        return reason("need-structure" if me.holds_vine() else "need-vine", "VT-44")
    if not orders:
        return reason("need-order", "VT-59")
    if all(max(map(token_value, order.wines)) > me.cap() for order in orders):
        return reason("need-cellar", "VT-58", most=me.cap())
    return reason("need-wine", "VT-58") if me.grapes else reason("need-grapes", "VT-51")


def likely_place(position: Position, row: int) -> float:
    """The actor's place in the turn order, if those still to choose take any free row alike."""
    rows = [each.row for each in position.estates if each.seat != position.actor]
    earlier = sum(0 < other < row for other in rows)
    free = box.WAKE_UP_ROWS - 1 - sum(other > 0 for other in rows)
    return earlier + 1 + rows.count(0) * (row - 1 - earlier) / free


def wanted_structures(me: Estate) -> list[int]:
    """Those that a vine or an order in hand is waiting for."""
    needs = 0
    for card in me.kinds(1 << box.VINE):
        needs |= box.VINES[card].needs
    wanted = members(needs & ~me.built)
    if any(token_value(wine) > me.cap() for n in me.orders() for wine in box.ORDERS[n].wines):
        wanted.append(box.LARGE_CELLAR if me.has(box.MEDIUM_CELLAR) else box.MEDIUM_CELLAR)
    return wanted


def lacking(me: Estate, order: box.Order) -> int:
    """How many of an order's wines are not in the cellar."""
    return matches(me.wines, order).count(NONE)


def plantable(me: Estate) -> int:
    """How many vines in hand have their structures, and a field with room."""
    fields = [(n, field) for n, field in enumerate(me.fields) if not me.sold >> n & 1]
    room = max((capacity(n) - field_total(field) for n, field in fields), default=0)
    vines = [box.VINES[card] for card in me.hand if box.deck_of(card) == box.VINE]
    return sum(vine.value <= room and not vine.needs & ~me.built for vine in vines)


def winter_work(position: Position) -> list[str]:
    """The winter actions that are worth a worker, as things stand at a summer placement."""
    rater, winter = MoveRater(position), this_turn_only(position)
    winter.pop()
    winter.season = WINTER_SEASON
    gains = {name: rater.gain(winter, PLAIN[box.ACTIONS.index(name)]) for name in WINTER_ACTIONS}
    return [name for name, gain in gains.items() if gain >= WORTH_A_WORKER]


def is_last_space(position: Position, action: str) -> bool:
    """Whether a rival could fill the action before the actor's next turn."""
    number = box.ACTIONS.index(action)
    rivals = [each for each in position.estates if each.seat != position.actor]
    waiting = any(each.available() and not each.passed for each in rivals)
    return waiting and number < box.LIRA_ACTION and size(free_spaces(position, number)) == 1
