"""Answers the page's calls inside its Web Worker. The page keeps the tables, in IndexedDB."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.records import record
from insuto.service import (
    Environment,
    MemoryStore,
    Service,
    catalogue,
    errors,
    saving,
    score_sheets,
    teaching,
)
from insuto.service.types import HintReply
from insuto.site.thinking_time import SECONDS_A_HINT, SECONDS_A_REVIEW_PART, ThinkingTime
from insuto.site.types import DeviceTable, WorkerReply, WorkerRequest
from insuto.tables.errors import UnknownToken
from insuto.tables.payloads import Updates
from insuto.tables.types import Update, WholeState

FILE = {"file": True}
TABLE_CALLS = (
    "answer_undo change_settings chat close hand_over let_bot_move move pause position record "
    "rematch summary take_back undo warning whole_state"
).split()
"""The methods of `Service` that the page calls as they are."""


class Worker:
    def __init__(self, env: Environment) -> None:
        self._store = MemoryStore()
        self._updates: list[Updates] = []
        self._service = Service(self._store, env, self._updates.append)
        self._thinking = ThinkingTime()
        self._loaded: dict[str, str] = {}
        """The stored text of each table in memory. Another tab may have replaced it since."""
        self._calls: dict[str, Callable[..., object]] = {
            **{name: getattr(self._service, name) for name in TABLE_CALLS},
            # A forged snapshot can hold up only the worker of whoever opened it.
            "create": partial(self._service.create, trusted=True),
            "bot_move": self._bot_move,
            "describe": self._describe,
            "hint": self._hint,
            "import_game": _import_game,
            "game_of_record": _game_of_record,
            "check_data": catalogue.check_data,
            "replay": teaching.replay,
            "review_part": partial(teaching.review_part, seconds=SECONDS_A_REVIEW_PART),
            "check_mistake": teaching.check_mistake,
            "practice_position": teaching.practice_position,
            "compare_answers": teaching.compare_answers,
            "score": score_sheets.score,
            "calculate": score_sheets.calculate,
            "step_record": teaching.step_record,
            "try_step": teaching.try_step,
        }

    def call(self, text: str, file: bytes | None = None) -> str:
        """Answer a `WorkerRequest` with a `WorkerReply`. The `file` takes the place of `FILE`."""
        request: WorkerRequest = json.loads(text)
        arguments = [file if each == FILE else each for each in request["arguments"]]
        reply: WorkerReply = {"changed": [], "updates": []}
        try:
            if "table" in request:
                self._load(request["table"], request["stored"])
                arguments.insert(0, request["table"])
            reply["reply"] = self._calls[request["call"]](*arguments)
        except Problem as problem:
            reply["refusal"] = errors.refusal(problem, request["language"])
            reply["status"] = errors.status_of(problem)
        finally:
            # After a crash the page stores nothing, and its next call brings the old table back.
            updates, self._updates[:] = [*self._updates], []
            reply["changed"] = self._take_changes()
        subscribers = request.get("subscribers", [])
        reply["updates"] = [[_update(each, token) for token in subscribers] for each in updates]
        return json.dumps(reply, ensure_ascii=False)

    def _load(self, table_id: str, stored: str) -> None:
        if self._loaded.get(table_id) != stored:
            with saving.reading_a_table():
                exported = json.loads(stored)
                if exported["table"]["id"] != table_id:
                    raise Problem("snapshot-mismatch")
                self._store.add(exported)
            self._loaded[table_id] = stored

    def _take_changes(self) -> list[DeviceTable]:
        changes = self._store.take_changes()
        for table_id, exported in changes.items():
            self._loaded[table_id] = json.dumps(exported, separators=(",", ":"))
        return [self._describe(table_id) for table_id in changes]

    def _describe(self, table_id: str) -> DeviceTable:
        return {
            "stored": self._loaded[table_id],
            "summary": self._service.summary(table_id, None),
            "bot_to_move": self._store.load(table_id).bot_to_move is not None,
        }

    def _bot_move(self, table_id: str, failures: int) -> None:
        if turn := self._service.bot_turn(table_id, failures):
            self._service.finish_bot_turn(turn, self._thinking.choose(turn))

    def _hint(self, table_id: str, token: str | None) -> HintReply:
        job = self._service.hint(table_id, token)
        return self._service.finish_hint(job, token, job.run(SECONDS_A_HINT))


def _update(updates: Updates, token: str | None) -> Update | WholeState | None:
    try:
        return updates.to(updates.table.caller(token).seat)
    except UnknownToken:
        return None


def _import_game(game_id: str) -> None:
    registry.game(game_id).start()


def _game_of_record(content: bytes) -> str | None:
    """The game that a record names, so that the page can fetch it before the record is checked."""
    header = record.parse(content).headers.get("game")
    return header.value if header else None
