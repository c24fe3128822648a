"""Each request that changes a table, as a decision to store and a reply to give afterwards."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from insuto.kernel.input.typed_text import plain
from insuto.service import queries, types
from insuto.service.environment import Environment
from insuto.service.retry_keys import secrets_for
from insuto.service.store import Change, SentMove
from insuto.tables import commands, seating, undo
from insuto.tables.errors import Conflict
from insuto.tables.notices import Webhook
from insuto.tables.seats import new_token
from insuto.tables.table import Table
from insuto.tables.types import WholeState

Reply = TypeVar("Reply", covariant=True)


@dataclass(frozen=True)
class Action(Generic[Reply]):
    decide: Callable[[Table], Table]
    """Gives the changed table, or the same one if there is nothing to do. It may be run again."""
    reply: Callable[[Table], Reply]
    """Gives the reply, from the table as it was stored."""
    move: SentMove | None = None
    new_table: Table | None = None
    """Another table, which is added in the same commit."""

    def change(self, before: Table, now: float) -> Change | None:
        """What is to be stored, if anything. Raises a `Problem` if the request is refused."""
        if (table := self.decide(before)) is before:
            return None
        table = undo.with_lapse_noted(before, table)
        return Change(before, table.next_revision(before, now), self.move, self.new_table)


def no_reply(decide: Callable[[Table], Table]) -> Action[None]:
    """A change that no caller is waiting for."""
    return Action(decide, lambda _: None)


def is_repeat(move: SentMove, stored_text: str | None) -> bool:
    """Whether a move has been made already, given what the store has under its id."""
    if stored_text not in (None, move.text):
        raise Conflict("id-reused")
    return stored_text is not None


def deletion(table: Table, token: str | None) -> tuple[Change, types.DeletedReply]:
    table.require_host(token)
    return Change(table, None), {"deleted": table.id}


@dataclass(frozen=True)
class Actions:
    """What the holder of one token may ask for. Each is checked only when it is decided."""

    env: Environment
    token: str | None

    def move(self, move: SentMove, request: types.MoveRequest) -> Action[WholeState]:
        """The reply is for a repeat. A new move is answered with its update instead."""
        version, text, then = request["version"], request["move"], request.get("then", ())
        return Action(
            lambda table: commands.move(table, self.token, version, text, self.env.rng, then),
            self._whole_state,
            move,
        )

    def sent_move(self, table: Table, request: types.MoveRequest) -> SentMove:
        text = "; ".join(map(plain, (request["move"], *request.get("then", ()))))
        return SentMove(table.seat_of(self.token), request["id"], text)

    def undo(self, request: types.VersionRequest) -> Action[WholeState]:
        return self._action(lambda table: undo.ask(table, self.token, request["version"]))

    def answer_undo(self, request: types.UndoAnswerRequest) -> Action[WholeState]:
        version, agree = request["version"], request["agree"]
        return self._action(lambda table: undo.answer(table, self.token, version, agree))

    def join(self, request: types.JoinRequest) -> Action[types.JoinReply]:
        """A repeat gets the seat that the first request took, whichever it asks for."""
        invitation, seat, name = request["invitation"], request["seat"], request.get("name", "")
        new = self._new_token(request, "join", invitation)

        def reply(table: Table) -> types.JoinReply:
            note = seating.note_of(table, new)
            taken = note.values.get("seat") if note else None
            return {"token": new, "seat": seat if taken is None else taken}

        return Action(lambda table: seating.join(table, invitation, seat, name, new), reply)

    def reissue_invitation(self, request: types.Repeatable) -> Action[types.InvitationReply]:
        new = self._new_token(request, "invitation")
        return Action(
            lambda table: seating.reinvite(table, self.token, new), lambda _: {"invitation": new}
        )

    def reissue_link(self, seat: int, request: types.Repeatable) -> Action[types.TokenReply]:
        new = self._new_token(request, "link", seat)
        return Action(
            lambda table: seating.reissue(table, self.token, seat, new), lambda _: {"token": new}
        )

    def hand_over(self, seat: int, request: types.HandOverRequest) -> Action[types.HandOverReply]:
        to, levels = request["to"], self.env.bot_levels
        new = self._new_token(request, "hand", seat, to)
        return Action(
            lambda table: seating.hand_over(table, self.token, seat, to, new, levels),
            lambda _: {"token": new if to == "friend" else None},
        )

    def take_back(self, seat: int) -> Action[WholeState]:
        return self._action(lambda table: seating.take_back(table, self.token, seat))

    def chat(self, request: types.ChatRequest) -> Action[WholeState]:
        chat_id = request.get("id") or new_token(self.env.rng)
        return self._action(
            lambda table: commands.chat(table, self.token, chat_id, request["text"])
        )

    def pause(self, request: types.PauseRequest) -> Action[WholeState]:
        return self._action(lambda table: commands.pause(table, self.token, request["paused"]))

    def let_bot_move(self, request: types.VersionRequest) -> Action[WholeState]:
        version, now = request["version"], self.env.now
        return self._action(lambda table: commands.let_bot_move(table, self.token, version, now()))

    def set_webhook(self, webhook: Webhook | None) -> Action[WholeState]:
        return self._action(lambda table: commands.set_webhook(table, self.token, webhook))

    def change_settings(self, request: types.SettingsRequest) -> Action[WholeState]:
        def decide(table: Table) -> Table:
            table = commands.rename(table, self.token, request.get("name", table.name))
            if "chat_hidden" in request:
                table = commands.hide_chat(table, self.token, request["chat_hidden"])
            return table

        return self._action(decide)

    def close(self) -> Action[WholeState]:
        return self._action(lambda table: commands.close(table, self.token))

    def rematch(self, table: Table, creator: str) -> Action[WholeState]:
        """Add the table that follows this one, unless someone already has."""
        table.member(self.token)
        if not table.over:
            raise Conflict("rematch-too-soon")
        if table.rematch:
            return self._action(lambda table: table)
        new = commands.rematch_of(table, creator, self.env.rng, self.env.now())
        return Action(
            lambda table: commands.note_rematch(table, self.token, new.id),
            self._whole_state,
            new_table=new,
        )

    def _new_token(self, request: types.Repeatable, *purpose: object) -> str:
        return new_token(secrets_for(self.env, request.get("retry_key"), self.token, *purpose))

    def _action(self, decide: Callable[[Table], Table]) -> Action[WholeState]:
        return Action(decide, self._whole_state)

    def _whole_state(self, table: Table) -> WholeState:
        return queries.whole_state(self.env, table, self.token)
