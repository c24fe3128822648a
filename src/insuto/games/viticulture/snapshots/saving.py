"""Writes a position with every component under its id, and reads it back.

The draw piles are not written. They are the whole decks, less the cards that `card_moves` took out
and did not put back, so a card that a snapshot never mentions is in its draw pile.
"""

from __future__ import annotations

from typing import Any

from insuto.games.viticulture.rules.components import DECKS, SOURCES, deck_of
from insuto.games.viticulture.rules.effects.opponents import pledge_order
from insuto.games.viticulture.rules.estate import NONE, Estate, vines_on
from insuto.games.viticulture.rules.packing import (
    pack_plan,
    pack_pledge,
    plan_placement,
    plan_seat,
    pledge_card,
    pledge_seat,
)
from insuto.games.viticulture.rules.position import IN_DECK, CardMove, Position, Question
from insuto.games.viticulture.rules.year import END
from insuto.games.viticulture.snapshots.names import (
    AUDIENCE_IDS,
    CARD_IDS,
    DECK_IDS,
    FIELD_IDS,
    PARENT_IDS,
    PLACE_IDS,
    PLACEMENT_IDS,
    SEASON_IDS,
    SPOT_IDS,
    STRUCTURE_IDS,
    TOKEN_IDS,
    VINE_IDS,
)
from insuto.games.viticulture.snapshots.tasks import dump_task, load_task, small_set
from insuto.kernel.bit_sets import bit_set, members
from insuto.kernel.events import EVERYONE
from insuto.kernel.state import require


def dump(position: Position) -> dict[str, Any]:
    return {
        "year": position.year,
        "season": SEASON_IDS.name(position.season),
        "first": position.first,
        "last_year": position.last_year,
        "temporary_worker": None if position.temporary == NONE else position.temporary,
        "taken": SPOT_IDS.names(members(position.taken)),
        "placing": PLACEMENT_IDS.name_or_none(position.placing),
        "plans": [
            {"seat": plan_seat(plan), "place": PLACEMENT_IDS.name(plan_placement(plan))}
            for plan in position.plans
        ],
        "visitor_seat": position.visitor_seat,
        "offers_accepted": position.offers_accepted,
        "checks_dead_ends": position.checks_dead_ends,
        "shown": CARD_IDS.names(position.shown),
        "pledges": [
            {"seat": pledge_seat(pledge), "card": CARD_IDS.name(pledge_card(pledge))}
            for pledge in position.pledges
        ],
        "automa_spots": SPOT_IDS.names(members(position.automa_spots)),
        "automa_drawn": [card + 1 for card in members(position.automa_drawn)],
        "rows_used": [row + 1 for row in members(position.rows_used)],
        "bonus_tokens": position.bonus_tokens,
        "estates": [_dump_estate(me) for me in position.estates],
        "discards": {
            name: CARD_IDS.names(position.discards[deck]) for deck, name in enumerate(DECKS)
        },
        "tasks": [dump_task(task) for task in position.tasks()],
        "card_moves": [_dump_card_move(each) for each in position.card_moves()],
    }


def _dump_estate(me: Estate) -> dict[str, Any]:
    return {
        "lira": me.lira,
        "points": me.points,
        "sources": {name: me.sources[source] for source, name in enumerate(SOURCES)},
        "residual": me.residual,
        "built": STRUCTURE_IDS.names(members(me.built)),
        "used": STRUCTURE_IDS.names(members(me.used)),
        "fields": {
            FIELD_IDS.name(number): VINE_IDS.names(vines_on(field))
            for number, field in enumerate(me.fields)
        },
        "sold": FIELD_IDS.names(members(me.sold)),
        "harvested": FIELD_IDS.names(members(me.harvested)),
        "grapes": TOKEN_IDS.names(members(me.grapes)),
        "wines": TOKEN_IDS.names(members(me.wines)),
        "row": me.row,
        "passed": me.passed,
        "workers": me.workers,
        "trainees": me.trainees,
        "idle": me.idle,
        "spots": SPOT_IDS.names(members(me.spots)),
        "earning": me.earning,
        "grande": SPOT_IDS.name_or_none(me.grande),
        "mama": PARENT_IDS.name_or_none(me.mama),
        "papa": PARENT_IDS.name_or_none(me.papa),
        "offers": PARENT_IDS.names(me.offers),
        "hand": CARD_IDS.names(me.hand),
    }


def _dump_card_move(move: CardMove) -> str:
    """The card, where it came from, where it went and who saw it, such as `merlot deck 2 2`."""
    source, target = PLACE_IDS.name(move.source), PLACE_IDS.name(move.target)
    return f"{CARD_IDS.name(move.card)} {source} {target} {AUDIENCE_IDS.name(move.audience)}"


def load(position: Position, data: dict[str, Any]) -> None:
    position.year = data["year"]
    position.season = SEASON_IDS.number(data["season"])
    position.first = data["first"]
    position.last_year = data["last_year"]
    position.temporary = NONE if data["temporary_worker"] is None else data["temporary_worker"]
    position.taken = bit_set(SPOT_IDS.numbers(data["taken"]))
    position.placing = PLACEMENT_IDS.number_or_none(data["placing"])
    position.plans = tuple(
        [pack_plan(PLACEMENT_IDS.number(each["place"]), each["seat"]) for each in data["plans"]]
    )
    position.visitor_seat = data["visitor_seat"]
    position.offers_accepted = data["offers_accepted"]
    position.checks_dead_ends = data["checks_dead_ends"]
    position.shown = tuple(CARD_IDS.numbers(data["shown"]))
    pledges = [pack_pledge(CARD_IDS.number(each["card"]), each["seat"]) for each in data["pledges"]]
    position.pledges = tuple(sorted(pledges, key=pledge_order))
    position.automa_spots = bit_set(SPOT_IDS.numbers(data["automa_spots"]))
    position.automa_drawn = small_set([card - 1 for card in data["automa_drawn"]])
    position.rows_used = small_set([row - 1 for row in data["rows_used"]])
    position.bonus_tokens = data["bonus_tokens"]
    for me, saved in zip(position.estates, data["estates"], strict=True):
        _load_estate(me, saved)
    for name, cards in data["discards"].items():
        position.discards[DECK_IDS.number(name)] = tuple(CARD_IDS.numbers(cards))
    for text in data["card_moves"]:
        _load_card_move(position, text)
    for deck in position.decks:
        deck.sort()
    _load_tasks(position, data["tasks"])


def _load_estate(me: Estate, saved: dict[str, Any]) -> None:
    me.lira = saved["lira"]
    me.points = saved["points"]
    me.sources = tuple([saved["sources"].get(name, 0) for name in SOURCES])
    me.residual = saved["residual"]
    me.built = bit_set(STRUCTURE_IDS.numbers(saved["built"]))
    me.used = bit_set(STRUCTURE_IDS.numbers(saved["used"]))
    for field, vines in saved["fields"].items():
        for vine in VINE_IDS.numbers(vines):
            me.add_vine(FIELD_IDS.number(field), vine, 1)
    me.sold = bit_set(FIELD_IDS.numbers(saved["sold"]))
    me.harvested = bit_set(FIELD_IDS.numbers(saved["harvested"]))
    me.grapes = bit_set(TOKEN_IDS.numbers(saved["grapes"]))
    me.wines = bit_set(TOKEN_IDS.numbers(saved["wines"]))
    me.row = saved["row"]
    me.passed = saved["passed"]
    me.workers = saved["workers"]
    me.trainees = saved["trainees"]
    me.idle = saved["idle"]
    me.spots = bit_set(SPOT_IDS.numbers(saved["spots"]))
    me.earning = saved["earning"]
    me.grande = SPOT_IDS.number_or_none(saved["grande"])
    me.mama = PARENT_IDS.number_or_none(saved["mama"])
    me.papa = PARENT_IDS.number_or_none(saved["papa"])
    me.offers = tuple(PARENT_IDS.numbers(saved["offers"]))
    me.hand = sorted(CARD_IDS.numbers(saved["hand"]))


def _load_card_move(position: Position, text: str) -> None:
    """Add a move to the history, and take its card out of the draw pile or put it back."""
    name, came_from, went_to, seen_by = text.split(" ")
    card = CARD_IDS.number(name)
    source, target = PLACE_IDS.number(came_from), PLACE_IDS.number(went_to)
    audience = EVERYONE if seen_by == "all" else AUDIENCE_IDS.number(seen_by)
    position.record_card_move(card, source, target, audience)
    if source == IN_DECK:
        position.decks[deck_of(card)].remove(card)
    if target == IN_DECK:
        position.decks[deck_of(card)].append(card)


def _load_tasks(position: Position, saved: list[dict[str, Any]]) -> None:
    task = load_task(saved[-1], None)
    require(task.effect is END, "the end of the game is the last task")
    for each in saved[-2::-1]:
        task = load_task(each, task)
    require(isinstance(task.effect, Question), "the first task waits for a move")
    position.task = task
    position.wait_for_move()
