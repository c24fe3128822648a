"""The calls on a table, for a caller that makes one at a time and waits for each."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from insuto.service import actions, bot_turns, creating, hints, queries, types
from insuto.service.actions import Action, Actions
from insuto.service.environment import Environment
from insuto.service.errors import Outdated
from insuto.service.store import Change, Store
from insuto.tables.errors import UnknownTable
from insuto.tables.payloads import Updates
from insuto.tables.types import TableSummary, Update, WholeState
from insuto.teach.types import Hint

Reply = TypeVar("Reply")


class Service:
    """Each call gives a plain JSON value or raises a `Problem`, which `errors.refusal` words.

    A request must have the shape of its type. `on_change` hears of each change once it is stored.
    """

    def __init__(
        self, store: Store, env: Environment, on_change: Callable[[Updates], object] | None = None
    ) -> None:
        self._store = store
        self._env = env
        self._on_change = on_change

    # Tables

    def create(self, request: types.NewTableRequest, trusted: bool = False) -> types.CreatedTable:
        table, reply = creating.create(self._env, request, "", trusted)
        try:
            self._store.load(table.id)  # It is there already if the request is a repeat.
        except UnknownTable:
            self._store.write(Change(None, table))
        return reply

    def whole_state(self, table_id: str, token: str | None) -> WholeState:
        return queries.whole_state(self._env, self._store.load(table_id), token)

    def summary(self, table_id: str, token: str | None) -> TableSummary:
        return queries.summary(self._store.load(table_id), token)

    def record(self, table_id: str, token: str | None) -> str:
        return queries.record(self._store.load(table_id), token)

    def position(self, table_id: str) -> str:
        return queries.position(self._store.load(table_id))

    def change_settings(
        self, table_id: str, token: str | None, request: types.SettingsRequest
    ) -> WholeState:
        return self.perform(table_id, self._as(token).change_settings(request))

    def close(self, table_id: str, token: str | None) -> WholeState:
        return self.perform(table_id, self._as(token).close())

    def rematch(self, table_id: str, token: str | None) -> WholeState:
        return self.perform(table_id, self._as(token).rematch(self._store.load(table_id), ""))

    def delete(self, table_id: str, token: str | None) -> types.DeletedReply:
        while True:
            change, reply = actions.deletion(self._store.load(table_id), token)
            with suppress(Outdated):
                self._store.write(change)
                return reply

    # Moves

    def move(
        self, table_id: str, token: str | None, request: types.MoveRequest
    ) -> Update | WholeState:
        """The move's update, or the whole state if its id shows that it was made before."""
        move = self._as(token).sent_move(self._store.load(table_id), request)
        action = self._as(token).move(move, request)
        while True:
            if actions.is_repeat(move, self._store.move_text(table_id, move.seat, move.id)):
                return action.reply(self._store.load(table_id))
            with suppress(Outdated):
                return self._commit(table_id, action).to(move.seat)

    def warning(
        self, table_id: str, token: str | None, request: types.WarningRequest
    ) -> types.WarningReply:
        return queries.warning(self._store.load(table_id), token, request)

    def undo(self, table_id: str, token: str | None, request: types.VersionRequest) -> WholeState:
        return self.perform(table_id, self._as(token).undo(request))

    def answer_undo(
        self, table_id: str, token: str | None, request: types.UndoAnswerRequest
    ) -> WholeState:
        return self.perform(table_id, self._as(token).answer_undo(request))

    # Bots and hints. The caller runs the work between the two calls, wherever it likes.

    def bot_turn(self, table_id: str, failures: int = 0) -> bot_turns.BotTurn | None:
        return bot_turns.next_turn(self._env, self._store.load(table_id), failures)

    def finish_bot_turn(self, turn: bot_turns.BotTurn, move: int) -> None:
        self.perform(turn.table_id, bot_turns.finish(self._env, turn, move))

    def hint(self, table_id: str, token: str | None) -> hints.HintJob:
        return hints.start(self._env, self._store.load(table_id), token)

    def finish_hint(
        self, job: hints.HintJob, token: str | None, found: list[Hint]
    ) -> types.HintReply:
        return self.perform(job.table_id, hints.finish(job, token, found))

    # Seats, chat and the clock

    def join(self, table_id: str, request: types.JoinRequest) -> types.JoinReply:
        return self.perform(table_id, self._as(None).join(request))

    def reissue_invitation(
        self, table_id: str, token: str | None, request: types.Repeatable | None = None
    ) -> types.InvitationReply:
        return self.perform(table_id, self._as(token).reissue_invitation(request or {}))

    def reissue_link(
        self, table_id: str, token: str | None, seat: int, request: types.Repeatable | None = None
    ) -> types.TokenReply:
        return self.perform(table_id, self._as(token).reissue_link(seat, request or {}))

    def hand_over(
        self, table_id: str, token: str | None, seat: int, request: types.HandOverRequest
    ) -> types.HandOverReply:
        return self.perform(table_id, self._as(token).hand_over(seat, request))

    def take_back(self, table_id: str, token: str | None, seat: int) -> WholeState:
        return self.perform(table_id, self._as(token).take_back(seat))

    def chat(self, table_id: str, token: str | None, request: types.ChatRequest) -> WholeState:
        return self.perform(table_id, self._as(token).chat(request))

    def pause(self, table_id: str, token: str | None, request: types.PauseRequest) -> WholeState:
        return self.perform(table_id, self._as(token).pause(request))

    def let_bot_move(
        self, table_id: str, token: str | None, request: types.VersionRequest
    ) -> WholeState:
        return self.perform(table_id, self._as(token).let_bot_move(request))

    def perform(self, table_id: str, action: Action[Reply]) -> Reply:
        """Store what an action decides. If another writer came first, it decides again."""
        while True:
            with suppress(Outdated):
                return action.reply(self._commit(table_id, action).table)

    def _commit(self, table_id: str, action: Action[object]) -> Updates:
        before, now = self._store.load(table_id), self._env.now()
        change = action.change(before, now)
        if change is None or change.table is None:
            return Updates(before, before, now)
        self._store.write(change)
        updates = Updates(before, change.table, now)
        if self._on_change:
            self._on_change(updates)
        return updates

    def _as(self, token: str | None) -> Actions:
        return Actions(self._env, token)
