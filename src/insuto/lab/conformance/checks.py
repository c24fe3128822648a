"""The checks that every game must pass. A failure is an `AssertionError` that says what broke."""

from __future__ import annotations

import copy
import json
import math
import pickle
import random
from collections.abc import Iterator, Mapping
from typing import Any

from insuto.bots import bot
from insuto.kernel.errors import IllegalMove
from insuto.kernel.game import Game, Setup
from insuto.kernel.history import History
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State, require
from insuto.lab.conformance.hidden_information import check_alternatives, check_resample

MAX_MOVES = 20_000


def setups(game: Game, mixes: int, seed: int = 0) -> Iterator[Setup]:
    """At every player count: the defaults, each option alone, each preset, and seeded mixes."""
    rng = random.Random(seed)
    choices = {
        name: list(option.built_in if isinstance(option, DataOption) else option.choices)
        for name, option in game.options.items()
    }
    chosen: list[Mapping[str, object]] = [{}]
    chosen += [
        {name: choice}
        for name, option in game.options.items()
        for choice in choices[name]
        if choice != option.default
    ]
    if data := game.data_option:  # A map's own option does nothing on the default map.
        chosen += [
            {data.name: map, name: choice}
            for name, option in game.options.items()
            if not isinstance(option, DataOption)
            for map in option.maps
            for choice in option.choices
            if choice != option.default
        ]
    chosen += [{"preset": name} for name in game.presets]
    chosen += [{name: rng.choice(choices[name]) for name in choices} for _ in range(mixes)]
    for options in chosen:
        for players in game.counts_for(game.settle(options)):
            yield game.setup(players, options)


def check_game(setup: Setup, seed: int, level: str = "random", close_looks: int = 6) -> History:
    """Play one game with bots of a level and check it. Returns its history.

    The quick checks follow every move. The slow ones are made at `close_looks` random steps, at
    the first of each kind of decision, and at the end.
    """
    rng = random.Random(seed)
    history = _play(setup, level, rng)
    length = len(history.entries)
    firsts = {
        entry.text.partition(" ")[0]: n for n, entry in list(enumerate(history.entries))[::-1]
    }
    checkpoints = {*rng.sample(range(length), min(close_looks, length)), *firsts.values(), length}
    state = history.origin.clone()
    for number in range(length + 1):
        if number in checkpoints:
            _check_refusals(state)
            _check_copies(state, rng)
            check_resample(state, rng)
        if number < length:
            state.apply(history.entries[number].move)
    require(state.dump() == history.state.dump(), "narrating a move does not change what it does")
    _check_end(history)
    check_alternatives(history, rng, 3 * close_looks)
    return history


def _play(setup: Setup, level: str, rng: random.Random) -> History:
    history = History(setup.start())
    state = history.state
    player, chance = bot(level, rng.getrandbits(32), iterations=8), Rng(rng)
    state.audit()
    while state.actor != OVER:
        require(len(history.entries) < MAX_MOVES, "the game ends")
        _check_moves(state)
        at_random = state.actor == CHANCE or level == "random"
        move = (
            state.random_move(chance)
            if at_random
            else player.choose(state.resample(state.actor, rng))
        )
        for event in history.apply(move).events:
            require(bool(event.rule), f"the event {event.key} cites a rule")
        state.audit()
    return history


def _check_moves(state: State) -> None:
    moves = state.legal_moves()
    require(state.actor == CHANCE or 0 <= state.actor < state.players, "the actor is known")
    require(len(moves) > 0, "no dead end")
    require(moves == sorted(set(moves)), "moves are sorted and listed once")
    require(moves[0] >= 0 and moves[-1] < state.move_count, "moves are below move_count")
    for move in moves:
        require(state.read(state.text(move)) == move, f"{state.text(move)} converts both ways")
    odds = dict(state.chances())
    require(list(odds) == (moves if state.actor == CHANCE else []), "chance lists its outcomes")
    if odds:
        require(min(odds.values()) > 0 and math.isclose(sum(odds.values()), 1), "odds add up to 1")


def _check_refusals(state: State) -> None:
    before = state.dump()
    listed = set(state.legal_moves())
    unlisted = [state.text(move) for move in range(state.move_count) if move not in listed]
    for text in [*unlisted, "", "no such move"]:
        try:
            state.play(text)
        except IllegalMove as refusal:
            require(bool(refusal.rule), f"the refusal of {text} cites a rule")
        else:
            raise AssertionError(f"{text} is not listed, yet it was allowed")
    require(state.dump() == before, "a refusal changes nothing")


def _check_copies(state: State, rng: random.Random) -> None:
    before = state.snapshot()
    copies = {
        "clone": state.clone(),
        "deep copy": copy.deepcopy(state),
        "pickle": pickle.loads(pickle.dumps(state)),
        "snapshot": state.setup.game.restore(json.loads(json.dumps(before))),
    }
    seed = rng.getrandbits(32)
    endings = []
    for kind, other in copies.items():
        require(other.snapshot() == before, f"a {kind} equals its original")
        require(other.view(None) == state.view(None), f"a {kind} looks the same")
        other.playout(random.Random(seed))
        endings.append(other.dump())
        require(state.snapshot() == before, f"playing on a {kind} leaves the original alone")
    require(all(ending == endings[0] for ending in endings), "copies play on alike")
    if state.actor >= 0:
        json.dumps([state.preview(move) for move in state.legal_moves()])
    for seat in (None, *range(state.players)):
        view = state.view(seat)
        require(json.loads(json.dumps(view)) == view, "a view is plain JSON")
        _clear_in_place(view)
    require(state.snapshot() == before, "views and previews share nothing with the state")


def _clear_in_place(value: Any) -> None:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _clear_in_place(part)
        value.clear()


def _check_end(history: History) -> None:
    state = history.state
    require(not state.legal_moves() and not state.chances(), "no move after the end")
    require(len(state.scores()) == len(state.places()) == state.players, "a result for each seat")
    moves = [(entry.actor, entry.text) for entry in history.entries]
    text = record.write(state.setup, moves, end=state)
    again = replay(text.encode(), state.setup.game).history.state
    require(again.snapshot() == state.snapshot(), "the record replays")
