"""Two unfinished games that differ in one seat's secret look the same to everyone else."""

import json
import random
import re
from contextlib import ExitStack

import pytest

import insuto
from insuto.kernel.events import EVERYONE, only
from insuto.kernel.history import History
from insuto.kernel.records import record
from insuto.tables.table import play_automatic_moves
from tests.support.running import heard

OUTSIDERS = (None, 1, 2)
WITH_SECRETS = ("tokaido", "viticulture")


def random_game(game, rng):
    history = History(insuto.game(game).start(3))
    while history.state.actor != insuto.OVER:
        history.apply(rng.choice(history.state.legal_moves()))
    return history


def choices_of(history):
    return [n for n, e in enumerate(history.entries) if e.actor >= 0 and not e.forced]


def twins(game, rng):
    """Two histories that differ in one card that seat 0 drew unseen, and moves to go on with.

    The moves draw nothing, and the last is by another seat.
    """
    while True:
        whole = random_game(game, rng)
        entries, choices = whole.entries, choices_of(whole)
        draws = [n for n, e in enumerate(entries) if (e.actor, e.audience) == (-1, only(0))]
        fork = rng.choice(draws)
        later = [n for n in choices if n > fork]
        last = next((k for k, n in enumerate(later[:-1]) if entries[n].actor != 0), None)
        if last is None or any(e.actor < 0 for e in entries[later[0] : later[last + 1]]):
            continue
        twin = whole.rewound(fork)
        twin.apply(rng.choice(twin.state.legal_moves()))
        if twin.entries[fork].move != entries[fork].move and goes_alike(
            whole, twin, later[last + 1]
        ):
            moves = [entries[n].text for n in later[: last + 1]]
            return whole.rewound(later[0]), twin.rewound(later[0]), moves


def goes_alike(whole, twin, end):
    """Whether the same moves can be made in the twin, and none of them shows the card to anyone."""
    fork = len(twin.entries) - 1
    cards = {each.entries[fork].text.split()[-1] for each in (whole, twin)}
    for entry in whole.entries[fork + 1 : end]:
        if twin.state.actor != entry.actor or entry.move not in twin.state.legal_moves():
            return False
        shown = twin.apply(entry.move).events + entry.events
        if any(
            card in str([event.view(seat) for event in shown for seat in OUTSIDERS])
            for card in cards
        ):
            return False
    settled = twin.copy()
    play_automatic_moves(settled, random.Random(0))
    return len(settled.entries) == end


def all_that_is_sent(server, history, moves, viewers):
    text = record.write(history.state.setup, [(e.actor, e.text) for e in history.entries])
    table = server.create(game=history.state.setup.game.id, seats=["human"] * 3, record=text)
    paths = server.http.get("/api/openapi.json").json()["paths"]
    prefix = "/api/tables/{table_id}"
    routes = [p.removeprefix(prefix) for p in paths if p.startswith(prefix) and "get" in paths[p]]
    assert {"", "/record", "/glance"} <= set(routes)
    sent = []

    def ask(seat, route, body=None):
        reply = table.send(seat, route, body)
        if seat in viewers:
            sent.append((seat, route, reply.status_code, reply.text, len(reply.content)))
        return reply

    with ExitStack() as stack:
        sockets = [stack.enter_context(table.listen(seat)) for seat in viewers]
        sent += map(heard, sockets)
        for version, move in enumerate(moves):
            actor, at = table.look()["actor"], {"version": version}
            for seat in viewers:
                for route in routes:
                    ask(seat, route)
                ask(seat, "/warning", at | {"move": move})
                ask(seat, "/moves", at | {"id": "wrong", "move": "go 0"})
                if version == len(moves) - 1:
                    ask(seat, "/hint", {})
            assert ask(actor, "/moves", at | {"id": str(version), "move": move}).status_code == 200
        ask(actor, "/undo", {"version": len(moves)})
        ask(2, "/chat", {"text": "end"})
        for socket in sockets:
            sent.append(heard(socket))
            while "chat" not in [note["key"] for note in sent[-1]["notes"]]:
                sent.append(heard(socket))
    return [re.sub(r'time\\?": ?\d+', "", json.dumps(each).replace(table.id, "")) for each in sent]


@pytest.mark.parametrize("game", WITH_SECRETS)
def test_every_route_and_socket_sends_the_others_the_same(server, game, size):
    for seed in range(size(2, 20)):
        *pair, moves = twins(game, random.Random(seed))
        one, other = (all_that_is_sent(server, history, moves, OUTSIDERS) for history in pair)
        assert one == other
    one, other = (all_that_is_sent(server, history, moves[:1], [0]) for history in pair)
    assert one != other


@pytest.mark.parametrize("game", sorted(set(insuto.game_ids()) - set(WITH_SECRETS)))
def test_the_other_games_give_no_seat_a_secret(game):
    entries = random_game(game, random.Random(0)).entries
    assert {each.audience for entry in entries for each in (entry, *entry.events)} == {EVERYONE}
