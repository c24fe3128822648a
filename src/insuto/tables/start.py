"""Where a new table begins: at the start of a game, or at a position in a record."""

from __future__ import annotations

from collections.abc import Mapping

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.history import History
from insuto.kernel.records.record import parse
from insuto.kernel.records.replay import replay_parsed
from insuto.tables.errors import NotAllowed


def starting_history(
    game_id: str,
    players: int,
    options: Mapping[str, object],
    record: str | None,
    at: int | None,
    trusted: bool,
) -> History:
    """The history so far. `at` keeps only that many entries of the record's.

    Only a `trusted` caller may bring a snapshot: a forged one could hang the rules at any move.
    """
    game = registry.game(game_id)
    if record is None:
        history = History(game.setup(players, options).start())
    else:
        parsed = parse(record.encode("utf-8", "replace"))
        if not trusted and "snapshot" in parsed.headers:
            raise NotAllowed("record-has-snapshot")
        replayed = replay_parsed(parsed)
        history, setup = replayed.history, replayed.history.origin.setup
        if replayed.unseen_at is not None:
            raise Problem("record-partial", line=str(replayed.unseen_at))
        if (setup.game.id, setup.players) != (game.id, players):
            raise Problem("record-for-table", id=setup.game.id, players=setup.players)
        if options and game.settle(options) != setup.options:
            raise Problem("record-has-options")
    if at is None:
        return history
    if not 0 <= at <= len(history.entries):
        raise Problem("record-at-range", last=len(history.entries))
    return history.rewound(at)
