"""Reads a lesson's file. docs/contribute/lessons.md describes the format."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from insuto.kernel.errors import quote
from insuto.kernel.game import Game, Setup
from insuto.teach.errors import NotTaught, coach_of
from insuto.teach.types import LessonKind

START = "start"
CONDITION = re.compile(r"\[(.*?)\] *(.*)")


@dataclass(frozen=True, kw_only=True, eq=False)
class LessonItem:
    """A step or a question: a scripted position, and what is pointed out in it."""

    id: str
    setup: Setup
    after: LessonItem | None
    """The item that it goes on from, with that one's task done."""
    play: tuple[str, ...]
    point: tuple[str, ...] = ()
    focus: str = ""
    rules: tuple[str, ...] = ()
    tasks: tuple[tuple[str, ...], ...] = ()
    """The ways of doing what is asked. Later items go on from the first."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Step(LessonItem):
    chapter: str
    refused: str = ""
    """A move to try, so as to meet its refusal."""
    live: bool = False
    """Show the learner's controls although nothing is asked."""
    pictured: bool = False
    habit: str = ""
    """The habit whose findings are shown with it."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(LessonItem):
    step: str
    """The step of its lesson that teaches the answer."""
    then: tuple[str, ...] = ()
    legal: str = ""
    read: str = ""
    change: bool = False
    choices: tuple[object, ...] = ()
    name: str = "value"


@dataclass(frozen=True)
class Lesson:
    id: str
    kind: LessonKind
    minutes: int
    setup: Setup
    steps: dict[str, Step]
    questions: dict[str, Question]

    def step(self, step_id: str) -> Step:
        if step_id not in self.steps:
            raise NotTaught("unknown-step", given=quote(step_id))
        return self.steps[step_id]


@cache
def lesson(game: Game, name: str, preset: str | None = None) -> Lesson:
    """A lesson as it runs under a preset, or under the published rules."""
    coach = coach_of(game)
    if name not in coach.lessons:
        raise NotTaught("unknown-lesson", given=quote(name), choices=coach.lessons)
    file = tomllib.loads(coach.lesson_file(name).read_text(encoding="utf-8"))
    setup = game.setup(file["players"], {"preset": preset, **file.get("options", {})})
    steps: dict[str, Step] = {}
    for entry in file["step"]:
        if fields := _fields(entry, setup, steps, preset):
            if "chapter" not in fields:
                fields["chapter"] = list(steps.values())[-1].chapter
            steps[fields["id"]] = Step(**fields)
    entries = ({"from": START} | each for each in file.get("question", []))
    asked = (_fields(entry, setup, steps, preset) for entry in entries)
    questions = {fields["id"]: Question(**fields) for fields in asked if fields}
    return Lesson(name, file.get("kind", "variant"), file["minutes"], setup, steps, questions)


def _fields(
    entry: dict[str, Any], setup: Setup, steps: dict[str, Step], preset: str | None
) -> dict[str, Any] | None:
    """An item's fields from its entry in the file, or `None` if it is for other options."""
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in entry.items()}
    source = fields.pop("from", next(reversed(steps), START))
    other, _, source = source.rpartition("/")
    earlier = lesson(setup.game, other, preset).steps if other else steps
    after = None if source == START else earlier[source]
    if after:
        setup = after.setup
    else:
        options = {**setup.options, **fields.pop("options", {})}
        setup = setup.game.setup(fields.pop("players", setup.players), options)
    if not _holds(fields.pop("when", ""), setup):
        return None
    if task := fields.pop("task", None):
        ways = (task,) if isinstance(task, str) else task
        fields["tasks"] = tuple(_lines(way, setup) for way in ways)
    if "then" in fields:
        fields["then"] = _lines(fields["then"], setup)
    return fields | {"setup": setup, "after": after, "play": _lines(entry.get("play", ""), setup)}


def _lines(script: str, setup: Setup) -> tuple[str, ...]:
    lines = []
    for written in re.split("[\n;]", re.sub("#.*", "", script)):
        line = written.strip()
        condition, line = found.groups() if (found := CONDITION.match(line)) else ("", line)
        if line and _holds(condition, setup):
            lines.append(line)
    return tuple(lines)


def _holds(condition: str, setup: Setup) -> bool:
    wanted = setup.game.parse_options(condition.split())
    return all(setup.options[name] == value for name, value in wanted.items())
