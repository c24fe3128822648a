"""Gestures and undo, through the service that the server and the static site share."""

import json
import random

import pytest

import insuto
from insuto.kernel.errors import IllegalMove
from insuto.kernel.rng import Rng
from insuto.service import MemoryStore
from insuto.tables.errors import Conflict
from tests.games.viticulture.positions import record_at
from tests.support.running import SETTING_OUT
from tests.support.service import play, seeded_service
from tests.support.shared import shared


class Players:
    """People at one table. Whoever is to act makes the moves."""

    def __init__(self, game, players=3, **request):
        self.store = MemoryStore()
        self.service = seeded_service(store=self.store)
        self.created = self.service.create({"game": game, "seats": ["human"] * players} | request)
        self.id, self.tokens = self.created["id"], self.created["tokens"]

    def look(self, seat=None):
        return self.service.whole_state(self.id, None if seat is None else self.tokens[seat])

    def turn(self):
        return self.look(self.look()["actor"])

    def ask(self, call, move, *then, **more):
        now = self.look()
        request = {"version": now["version"], "move": move, "then": list(then)} | more
        return call(self.id, self.tokens[now["actor"]], request)

    def make(self, *moves):
        return self.ask(self.service.move, *moves, id=f"m{self.look()['version']}")

    def warning(self, *moves):
        return self.ask(self.service.warning, *moves)["warning"]

    def reach(self, step, *wanted):
        while (now := self.turn())["view"]["step"] != step:
            self.make(next(move for move in (*wanted, *now["moves"]) if move in now["moves"]))
        return now

    def undo(self, seat):
        return self.service.undo(self.id, self.tokens[seat], {"version": self.look()["version"]})

    def agree(self):
        now = self.look()
        for seat in (now["undo_request"] or {"waiting": []})["waiting"]:
            answer = {"version": now["version"], "agree": True}
            self.service.answer_undo(self.id, self.tokens[seat], answer)

    def restart(self):
        saved, self.store = json.dumps(self.store.export(self.id)), MemoryStore()
        self.store.add(json.loads(saved))
        self.service = seeded_service(store=self.store)

    def notes(self):
        return [(note["key"], note["values"].get("seat")) for note in self.look()["notes"]]


def sale():
    players = Players("viticulture", record=record_at("sell", 5))
    now = players.turn()
    grapes = now["view"]["players"][now["actor"]]["grapes"]
    return players, [*(f"sell {grape}" for grape in grapes), "sell done"]


def gift():
    players = Players("viticulture", record=record_at("give", 3))
    return players, players.turn()["moves"][:2]


def line():
    players = Players("age-of-steam")
    offers = players.reach("build", "shares 4")["previews"]["done"]["offers"]
    tiles = next(offer["tiles"] for offer in offers if offer["now"] == len(offer["tiles"]) == 2)
    return players, [move for tile in tiles for move in (f"build {tile['hex']}", tile["move"])]


def auction():
    players = Players("tinners-trail")
    players.reach("act")
    return players, ["auction camborne", "bid 2"]


@pytest.mark.parametrize("example", [sale, gift, line, auction])
def test_a_gesture_is_one_version_and_one_undo_even_after_a_restart(example):
    players, moves = example()
    before, seat = players.turn(), players.look()["actor"]
    assert players.make(*moves)["version"] == before["version"] + 1
    written = players.service.record(players.id, players.tokens[seat]).splitlines()
    own = [each.partition(" ")[2] for each in written if each.startswith(f"{seat + 1} ")]
    made = [move for move in moves if move != "sell done"]  # The last grape ends a sale.
    assert own[-len(made) :] == made

    players.restart()
    players.undo(seat)
    players.agree()
    after = players.turn()
    assert (after["view"], after["moves"]) == (before["view"], before["moves"])


def test_moves_that_are_sent_one_by_one_are_undone_one_by_one_after_an_undone_gesture():
    players, moves = sale()
    seat = players.look()["actor"]
    players.make(*moves[:2])
    players.undo(seat)
    players.make(moves[0])
    between = players.turn()["view"]
    players.make(moves[1])
    assert players.undo(seat)["view"] == between


def test_the_warning_is_of_the_whole_gesture():
    players, moves = auction()
    assert (players.warning(moves[0]), players.warning(*moves)) == (None, "turn")
    players, moves = gift()
    assert players.warning(*moves) == "reveal"


def test_a_gesture_never_moves_for_the_next_seat():
    players, moves = auction()
    assert players.make(*moves, "bid 3")["view"]["high_bid"] == 2


def test_a_gesture_whose_first_move_is_refused_makes_none():
    players, moves = auction()
    before = players.turn()
    with pytest.raises(IllegalMove):
        players.make("bid 2", *moves)
    assert players.turn() == before


def test_a_gestures_id_stands_for_all_its_moves():
    players, moves = auction()
    now = players.look()
    sent = {"id": "a", "version": now["version"], "move": moves[0], "then": moves[1:]}
    token = players.tokens[now["actor"]]
    for _ in range(2):
        assert players.service.move(players.id, token, sent)["version"] == now["version"] + 1
    with pytest.raises(Conflict):
        players.service.move(players.id, token, sent | {"then": ["bid 3"]})


def test_the_question_names_the_move_and_counts_the_choices_since():
    players, moves = auction()
    seat = players.look()["actor"]
    players.make(*moves)
    players.make("bid 3")
    players.make("drop")
    asked = players.undo(seat)["undo_request"]
    assert (asked["moves"], asked["later"]) == (moves, 2)
    assert "camborne" in json.dumps(asked["events"])


def test_the_question_names_no_secret():
    players, moves = gift()
    seat = players.look()["actor"]
    players.make(*moves)
    asked = players.undo(seat)["undo_request"]
    assert asked["moves"] == ["give ?", "give ?"]
    assert asked["events"]
    assert not any(move.split()[1] in json.dumps(asked) for move in moves)


def test_a_free_undo_and_a_lapsed_request_each_get_a_line():
    players = Players("tokaido", record=SETTING_OUT)
    players.make("go 7")
    players.undo(0)
    players.make("go 5")
    players.undo(0)
    players.undo(0)
    assert players.notes() == [("undo-free", 0)]
    players.make("go 4")
    players.undo(0)
    players.undo(1)  # It is free, and changes the position that was asked about.
    players.undo(0)
    players.agree()
    assert players.notes()[1:] == [
        ("undo-lapsed", 0),
        ("undo-free", 1),
        ("undo-lapsed", 0),
        ("undo-agreed", 0),
    ]


def test_the_last_meal_is_taken_back_with_the_others_consent():
    record = shared("../cases/undo-after-last-move.insuto").read_text(encoding="utf-8")
    players = Players("tokaido", 2, record=record)
    before = players.turn()
    assert players.warning("eat nothing") == "reveal"
    assert players.make("eat nothing")["over"]
    assert players.undo(0)["undo_request"]["waiting"] == [1]
    players.agree()
    assert (players.turn()["view"], players.look()["over"]) == (before["view"], False)
    assert "?" in players.service.record(players.id, None)


@pytest.mark.parametrize("game", insuto.game_ids())
def test_a_games_end_is_undone_by_consent_until_a_rematch_is_laid(game):
    players = Players(game)
    history, rng = players.store.load(players.id).history, Rng(random.Random(1))
    while history.state.actor != insuto.OVER:
        history.apply(history.state.random_move(rng))
    seat = players.look()["may_undo"][0]
    assert players.undo(seat)["undo_request"]["waiting"] == [n for n in range(3) if n != seat]
    players.agree()
    assert players.look()["actor"] == seat

    seat = play(players.service, players.created)["may_undo"][0]
    players.undo(seat)
    after = players.service.rematch(players.id, players.tokens[0])
    assert (after["undo_request"], after["may_undo"]) == (None, [])
    assert ("undo-lapsed", seat) in players.notes()
    with pytest.raises(Conflict):
        players.undo(seat)


def test_a_closed_table_stays_closed():
    players = Players("tokaido", record=SETTING_OUT)
    players.make("go 7")
    assert players.service.close(players.id, players.tokens[0])["may_undo"] == []
    with pytest.raises(Conflict):
        players.undo(0)
