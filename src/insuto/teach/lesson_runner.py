"""Plays a lesson's script through the real rules."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from insuto.bots import bot
from insuto.kernel.errors import IllegalMove
from insuto.kernel.history import History
from insuto.kernel.records.record import Line, move_line
from insuto.kernel.records.replay import play_line
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER
from insuto.teach.errors import NotTaught
from insuto.teach.lesson_file import LessonItem

LEARNER = 0
PLAY_ON = "..."


class BrokenLesson(Exception):
    """A script that the rules do not follow: a fault of ours, and not of the learner's."""


@dataclass(frozen=True)
class Attempt:
    """How far the learner has come with a task."""

    history: History
    new_from: int
    """Where in the log the moves begin that the learner has not yet been shown."""
    asked: str | None
    """The move that is wanted next, or `None` once the task is done."""


@cache
def at_start(item: LessonItem) -> History:
    """The game as a step or question begins. The caller must not change it."""
    history = _before(item).copy()
    run(history, item.play, item)
    return history


@cache
def at_end(item: LessonItem) -> History:
    """The game once a step or question's task is done. The caller must not change it."""
    history = at_start(item).copy()
    run(history, item.tasks[0] if item.tasks else (), item)
    return history


def attempt(item: LessonItem, moves: Sequence[str]) -> Attempt:
    """Follow the learner's moves. An illegal one raises the refusal that a table would give."""
    history = at_start(item).copy()
    new_from = len(_before(item).entries)
    ways = [list(way) for way in item.tasks]
    for text in moves:
        new_from = len(history.entries)
        move = history.state.read(text)
        ways = [way[1:] for way in ways if way and history.state.parse(_line(way[0]).text) == move]
        if not ways:
            raise NotTaught("other-move")
        history.apply(move)
        replies = next((n for n, line in enumerate(ways[0]) if _is_learners(line)), len(ways[0]))
        run(history, ways[0][:replies], item)
        ways = [way[replies:] for way in ways if way[:replies] == ways[0][:replies]]
    state = history.state
    asked = state.text(state.read(_line(ways[0][0]).text)) if ways and all(ways) else None
    return Attempt(history, new_from, asked)


def demonstration(item: LessonItem) -> Attempt:
    """The task done as the script has it."""
    return Attempt(at_end(item), len(at_start(item).entries), None)


def run(history: History, lines: Iterable[str], item: LessonItem) -> None:
    """Play some lines of a script, and then the moves that a table would make by itself."""
    for line in lines:
        try:
            if line.startswith(PLAY_ON):
                _play_on(history, line.removeprefix(PLAY_ON).strip())
            else:
                play_line(history, _line(line))
        except IllegalMove as refusal:
            raise BrokenLesson(f"{item.id}: {line}: {refusal}") from refusal
    state = history.state
    while state.actor != OVER and state.plainly_forced():
        history.apply(state.legal_moves()[0])


def _before(item: LessonItem) -> History:
    return at_end(item.after) if item.after else History(item.setup.start())


def _line(text: str) -> Line:
    if (line := move_line(0, text)) is None:
        raise BrokenLesson(f"not a move: {text}")
    return line


def _is_learners(text: str) -> bool:
    return not text.startswith(PLAY_ON) and _line(text).actor == LEARNER


def _play_on(history: History, until: str) -> None:
    """Seeded bots play every seat, to the end or until the learner has the decision named."""
    rng = random.Random(0)
    player, chance, state = bot("normal", seed=0), Rng(rng), history.state
    while state.actor != OVER:
        if state.actor == CHANCE:
            history.apply(state.random_move(chance))
        elif until != "end" and state.actor == LEARNER and state.view(None)["step"] == until:
            return
        else:
            history.apply(player.choose(state.resample(state.actor, rng)))
    if until != "end":
        raise BrokenLesson(f"the game ended before the learner came to {until}")
