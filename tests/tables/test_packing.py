"""A table whose log is packed tells every seat just what it would have told them unpacked."""

import random
from dataclasses import replace

import pytest

import insuto
from insuto.kernel.history import History
from insuto.tables import packing, payloads, undo
from insuto.tables.table import UndoRequest, new_table
from tests.support.tables import seats_of

SEATS = (None, 0, 1, 2)


def packed(table):
    return replace(table, history=packing.packed(table.history))


def told(before, table):
    updates = payloads.Updates(before, table, 0)
    return [(updates.to(seat), payloads.whole_state(table, seat, 0)) for seat in SEATS]


@pytest.mark.parametrize("game", insuto.game_ids())
def test_packing_changes_no_message_and_no_undo(game, monkeypatch):
    monkeypatch.setattr(packing, "ENTRIES_PER_PACK", 3)
    rng = random.Random(1)
    plain = new_table(History(insuto.game(game).start(3)), seats_of(["human"] * 3)[0], rng, 0)
    small = packed(plain)
    for step in range(40):
        twins = plain, small
        if step % 10 == 9:
            seat = payloads.whole_state(plain, None, 0)["may_undo"][-1]
            assert undo.must_consent(small, seat) == undo.must_consent(plain, seat)
            asked = [replace(table, undo_request=UndoRequest(seat, ())) for table in twins]
            assert told(small, asked[1]) == told(plain, asked[0])
            after = [undo.undone(table, seat) for table in twins]
        else:
            move = rng.choice(plain.state.legal_moves())
            after = [table.after(move, random.Random(step)) for table in twins]
        assert told(small, after[1]) == told(plain, after[0])
        plain, small = after[0], packed(after[1])
    assert any(entry.events for entry in plain.history.entries[:-3])
    assert not any(entry.events for entry in small.history.entries[:-3])
