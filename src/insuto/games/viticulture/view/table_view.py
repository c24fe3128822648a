"""What a seat sees, built from nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from insuto.games.viticulture.rules.choices_left import choices_left
from insuto.games.viticulture.rules.components import (
    ACTIONS,
    CARDS,
    DECKS,
    FIRST_ORDER,
    FIRST_PAPA,
    GIFTS,
    GOAL,
    LIRA_SPOT,
    MAMAS,
    ORDER,
    ORDERS,
    PAPAS,
    PRICES,
    SOURCES,
    SPACES,
    STRUCTURES,
    SUMMER,
    TOKENS,
    VINE,
    VINES,
    WINTER,
    deck_of,
)
from insuto.games.viticulture.rules.effects.building import Build
from insuto.games.viticulture.rules.effects.cards import VISITOR_EFFECTS, Play
from insuto.games.viticulture.rules.effects.cellar import DELIVERY
from insuto.games.viticulture.rules.effects.choices import Either, EitherOrBoth
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    matches,
    red_yield,
    vines_on,
    white_yield,
)
from insuto.games.viticulture.rules.packing import (
    delivery_order,
    pack_delivery,
    pledge_card,
    pledge_seat,
    spot_action,
    spot_space,
)
from insuto.games.viticulture.rules.position import SEASONS, Position, Task
from insuto.games.viticulture.variants.solo.automa import automa_points
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Refusal

if TYPE_CHECKING:
    from insuto.games.viticulture.view.types import (
        Card,
        Decision,
        Deck,
        GameEvent,
        Parent,
        Player,
        Solo,
        View,
        Worker,
    )


def view(position: Position, seat: int | None) -> View:
    return {
        "step": position.task.effect.step,
        "year": position.year,
        "season": SEASONS[position.season],
        "last_year": position.last_year,
        "goal": GOAL,
        "first": position.first,
        "open_spaces": position.options.spaces,
        "prices": dict(zip(STRUCTURES, PRICES, strict=True)),
        "workers": _workers(position),
        "players": [_player(position, me, me.seat == seat) for me in position.estates],
        "decks": [
            {
                "id": _deck_id(deck),
                "count": len(cards),
                "discards": [card_face(card) for card in position.discards[deck]],
            }
            for deck, cards in enumerate(position.decks)
        ],
        "in_play": [card_face(card) for card in position.cards_in_play()],
        "shown": [card_face(card) for card in position.shown],
        "decision": _decision(position, seat == position.actor),
        "solo": _solo(position) if position.options.solo else None,
    }


def _deck_id(deck: int) -> Deck:
    return cast("Deck", DECKS[deck])


def card_face(card: int) -> Card:
    deck = deck_of(card)
    face: Card = {"id": CARDS[card], "deck": _deck_id(deck)}
    if deck == VINE:
        vine = VINES[card]
        face["red"] = vine.red
        face["white"] = vine.white
        face["needs"] = _names(STRUCTURES, vine.needs)
    elif deck == ORDER:
        order = ORDERS[card - FIRST_ORDER]
        face["wines"] = [TOKENS[wine] for wine in order.wines]
        face["points"] = order.points
        face["residual"] = order.residual
    return face


def _held(me: Estate, card: int) -> Card:
    face = card_face(card)
    if deck_of(card) == ORDER:
        fits = matches(me.wines, ORDERS[card - FIRST_ORDER])
        face["fits"] = [None if wine == NONE else TOKENS[wine] for wine in fits]
    return face


def _names(names: list[str], bits: int) -> list[str]:
    return [names[number] for number in members(bits)]


def parent_face(parent: int) -> Parent:
    if parent < FIRST_PAPA:
        mama = MAMAS[parent]
        return {
            "id": mama.name,
            "lira": mama.lira,
            "draws": [_deck_id(deck) for deck in mama.draws],
        }
    papa = PAPAS[parent - FIRST_PAPA]
    return {"id": papa.name, "lira": papa.lira, "gift": GIFTS[papa.gift], "instead": papa.instead}


def _player(position: Position, me: Estate, own: bool) -> Player:
    parents = [me.mama, me.papa] if own or not me.offers else []
    pledged = [pledge_card(pledge) for pledge in position.pledges if pledge_seat(pledge) == me.seat]
    return {
        "lira": me.lira,
        "points": me.points,
        "sources": dict(zip(SOURCES, me.sources, strict=True)),
        "residual": me.residual,
        "row": me.row or None,
        "passed": me.passed,
        "workers": me.workers,
        "idle": me.idle,
        "grande_idle": me.grande == NONE,
        "trainees": me.trainees,
        "temporary": position.temporary == me.seat,
        "structures": _names(STRUCTURES, me.built),
        "used": _names(STRUCTURES, me.used),
        "fields": [
            {
                "capacity": capacity(number),
                "vines": [card_face(vine) for vine in vines_on(field)],
                "red": red_yield(field),
                "white": white_yield(field),
                "sold": me.sold >> number & 1 != 0,
                "harvested": me.harvested >> number & 1 != 0,
            }
            for number, field in enumerate(me.fields)
        ],
        "grapes": _names(TOKENS, me.grapes),
        "wines": _names(TOKENS, me.wines),
        "cap": me.cap(),
        "parents": [parent_face(parent) for parent in parents if parent != NONE],
        "offers": [parent_face(parent) for parent in me.offers] if own else None,
        "cards": {
            "vine": me.holding(1 << VINE),
            "summer": me.holding(1 << SUMMER),
            "order": me.holding(1 << ORDER),
            "winter": me.holding(1 << WINTER),
        },
        "hand": [_held(me, card) for card in me.hand] if own else None,
        "pledged": [CARDS[card] if own else DECKS[deck_of(card)] for card in pledged],
    }


def _worker(seat: int | None, spot: int, grande: bool) -> Worker:
    return {
        "seat": seat,
        "action": ACTIONS[spot_action(spot)],
        "space": SPACES[spot_space(spot)],
        "grande": grande,
    }


def _workers(position: Position) -> list[Worker]:
    workers = [_worker(None, spot, False) for spot in members(position.automa_spots)]
    for me in position.estates:
        spots = members(me.spots) + [LIRA_SPOT] * me.earning
        workers += [_worker(me.seat, spot, False) for spot in spots]
        if me.grande != NONE:
            workers.append(_worker(me.seat, me.grande, True))
    return workers


def _solo(position: Position) -> Solo:
    return {
        "automa_points": automa_points(position),
        "years": position.options.solo_years,
        "tokens": position.bonus_tokens,
        "rows_used": [row + 1 for row in members(position.rows_used)],
    }


def _reason(refusal: Refusal) -> GameEvent:
    return {"key": refusal.key, "rule": refusal.rule, "values": dict(refusal.values)}


def _decision(position: Position, own: bool) -> Decision:
    """More about the pending decision. Why a choice is closed is for the actor alone."""
    task = position.task
    effect, me = task.effect, position.estates[task.seat]
    facts: Decision = {}
    if isinstance(effect, Either):
        moves = [position.parse(f"choose {effect.label} {n + 1}") for n in range(len(effect.parts))]
        facts["label"] = effect.label
        facts["costs_point"] = isinstance(effect, EitherOrBoth) and task.done != 0
        refusals = [position.why_not(move) if own else None for move in moves]
        facts["choices"] = [[] if why is None else [_reason(why)] for why in refusals]
    elif isinstance(effect, Play):
        facts["deck"] = _deck_id(effect.deck)
        if own:
            cards = me.kinds(effect.depends_on_decks)
            facts["closed"] = {CARDS[card]: _why_unplayable(position, me, card) for card in cards}
    elif isinstance(effect, Build):
        facts["prices"] = {name: effect.price(number) for number, name in enumerate(STRUCTURES)}
    elif effect is DELIVERY:
        facts["wanted"] = TOKENS[ORDERS[delivery_order(task.note)].wines[task.done]]
        facts["deliveries"] = _deliveries(position, me, task)
    left = choices_left(position)
    if left is not None:
        facts["left"] = left
    return facts


def _deliveries(position: Position, me: Estate, task: Task) -> list[list[str]]:
    number = delivery_order(task.note)
    if task.done == len(ORDERS[number].wines):
        return [[]]
    found: list[list[str]] = []
    for wine in DELIVERY.choices(position, me, task):
        rest = me.clone()
        rest.wines ^= 1 << wine
        then = Task(DELIVERY, me.seat, task.done + 1, pack_delivery(number, wine), None)
        found += [[TOKENS[wine], *others] for others in _deliveries(position, rest, then)]
    return found


def _why_unplayable(position: Position, me: Estate, card: int) -> list[GameEvent]:
    """Nothing for a playable visitor. For one with choices, what closes each of them."""
    visit = VISITOR_EFFECTS[card]
    refusal = visit.blocked(position, me, 1)
    if refusal is None:
        return []
    parts = visit.parts if isinstance(visit, Either) else ()
    closed = [part.blocked(position, me, 1) for part in parts]
    return [_reason(why) for why in closed if why is not None] or [_reason(refusal)]
