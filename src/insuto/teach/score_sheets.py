"""What the browser is sent of a game's score sheet and calculators: their fields, and the sums."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from insuto.kernel.errors import quote
from insuto.kernel.events import Event
from insuto.kernel.game import Game, Setup
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.input.form import Entries, Field
from insuto.kernel.interfaces.score_sheet import Calculator, Form, ScoreSheet
from insuto.kernel.options import Value
from insuto.kernel.types import GameEvent
from insuto.teach import types
from insuto.teach.errors import NotTaught

Typed = Mapping[str, Sequence[str | int]]


def forms(game: Game) -> types.ScoreForms:
    """The fields for every player count and option, so that a page can draw them unaided."""
    sheet = _sheet_of(game)
    return {
        "sheet": _layouts(game, sheet),
        "calculators": {each.id: _layouts(game, each) for each in sheet.calculators},
    }


def score(setup: Setup, typed: Typed) -> types.SheetReply:
    sheet = _sheet_of(setup.game)
    fields = sheet.fields(setup)
    entries = _entries(setup, fields, typed)
    result = sheet.score(setup, entries)
    reply = _reply(fields, entries)
    if result and not entries.impossible:
        reply["score"] = {
            "sources": result.sources,
            "scores": [sum(points.values()) for points in result.sources],
            "places": result.places,
        }
    return reply


def calculate(setup: Setup, name: str, typed: Typed) -> types.SheetReply:
    calculator = _calculator_of(setup.game, name)
    fields = calculator.fields(setup)
    entries = _entries(setup, fields, typed)
    answer = calculator.answer(setup, entries)
    reply = _reply(fields, entries)
    if answer and not entries.impossible:
        total = sum(amount for _, amount in answer.terms)
        reply["answer"] = {
            "headline": _event(answer.headline),
            "terms": [{"label": _event(label), "amount": amount} for label, amount in answer.terms],
            "total": {"label": _event(answer.total), "amount": total},
        }
    return reply


def _sheet_of(game: Game) -> ScoreSheet:
    if (sheet := game.score_sheet()) is None:
        raise NotTaught("no-score-sheet", id=game.id)
    return sheet


def _calculator_of(game: Game, name: str) -> Calculator:
    for calculator in _sheet_of(game).calculators:
        if calculator.id == name:
            return calculator
    raise NotTaught("no-calculator", id=game.id, given=quote(name))


def _layouts(game: Game, form: Form) -> list[types.SheetLayout]:
    return [
        {
            "players": players,
            "options": options,
            "fields": [_field(each) for each in form.fields(game.setup(players, options))],
        }
        for options in _every_mix(game, form.options)
        for players in game.counts_for(game.settle(options))
    ]


def _every_mix(game: Game, names: Sequence[str]) -> Iterator[dict[str, Value]]:
    options = [game.options[name] for name in names]
    choices = [each.built_in if isinstance(each, DataOption) else each.choices for each in options]
    for mix in product(*choices):
        yield dict(zip(names, mix, strict=True))


def _entries(setup: Setup, fields: list[Field], typed: Typed) -> Entries:
    room = {each.id: setup.players if each.per_player else 1 for each in fields}
    for name, by_seat in typed.items():
        if name not in room:
            raise NotTaught("no-such-field", given=quote(name), choices=list(room))
        if len(by_seat) > room[name]:
            raise NotTaught("too-many-entries", name=name, most=room[name])
    return Entries(fields, {name: list(map(str, by_seat)) for name, by_seat in typed.items()})


def _reply(fields: list[Field], entries: Entries) -> types.SheetReply:
    return {
        "fields": [_field(each) for each in fields],
        "faults": [
            {
                "field": fault.field,
                "seat": fault.seat,
                "reason": _event(fault.reason),
                "blocks": fault.blocks,
            }
            for fault in entries.faults
        ],
        "requested": {name: sorted(seats) for name, seats in entries.requested.items()},
        "missing": {name: sorted(seats) for name, seats in entries.missing.items()},
        "notes": [] if entries.impossible else [_event(note) for note in entries.notes],
        "score": None,
        "answer": None,
    }


def _field(field: Field) -> types.SheetField:
    return {
        "id": field.id,
        "rule": field.rule,
        "kind": field.kind,
        "per_player": field.per_player,
        "least": field.least,
        "most": field.most,
        "choices": [{"id": id, "shows": shows} for id, shows in field.choices.items()],
        "default": field.default,
        "needed": field.needed,
        "on_request": field.on_request,
        "is_role": field.is_role,
    }


def _event(event: Event) -> GameEvent:
    return {"key": event.key, "rule": event.rule, "values": event.values}
