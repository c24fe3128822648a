"""Has the rules work out the answer to a question."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from insuto.kernel.errors import IllegalMove
from insuto.kernel.history import History, events_for
from insuto.teach.lesson_file import Question
from insuto.teach.lesson_runner import LEARNER, at_start, run
from insuto.teach.positions import position


@dataclass(frozen=True)
class Answer:
    value: object
    choices: tuple[object, ...]
    history: History
    """The game once the question's moves are made."""
    refusal: IllegalMove | None = None


def answer(question: Question) -> Answer:
    before = at_start(question)
    after = before.copy()
    run(after, question.then, question)
    if question.legal:
        try:
            after.state.read(question.legal)
        except IllegalMove as refusal:
            return Answer(False, (True, False), after, refusal)
        return Answer(True, (True, False), after)
    value = _read(question.read, after, len(before.entries))
    if question.change:
        value -= _read(question.read, before, 0)
    return Answer(value, question.choices, after)


def _read(path: str, history: History, since: int) -> Any:
    """A field of the learner's position, or a value of the latest event of some key."""
    events = events_for(history.entries[since:], LEARNER)
    found: Any = position(history.state, LEARNER, ())
    found["events"] = {event["key"]: event["values"] for event in events}
    for part in path.split("/"):
        found = found[int(part)] if isinstance(found, list) else found[part]
    return found
