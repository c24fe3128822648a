"""Guides, lessons, questions, replays and reviews. They need no table and store nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.records.record import parse
from insuto.kernel.records.replay import replay_parsed
from insuto.service.types import StepRequest
from insuto.teach import (
    lesson_file,
    lesson_runner,
    payloads,
    practice,
    replays,
    review,
    types,
    unseen,
)
from insuto.teach.errors import coach_of
from insuto.teach.extra_maps.folders import ExtraMap


def guide(game_id: str, extras: Sequence[ExtraMap] = ()) -> types.Guide:
    return payloads.guide(registry.game(game_id), [each for each in extras if each.game == game_id])


def answers(game_id: str) -> types.Translations:
    return payloads.answers(registry.game(game_id))


def lesson(game_id: str, name: str, preset: str | None = None) -> types.LessonOutline:
    return payloads.outline(_lesson(game_id, name, preset))


def try_step(
    game_id: str, name: str, step_id: str, request: StepRequest, preset: str | None = None
) -> types.StepPage:
    step = _lesson(game_id, name, preset).step(step_id)
    if request.get("show"):
        return payloads.step_page(step, lesson_runner.demonstration(step))
    return payloads.step_page(step, lesson_runner.attempt(step, request.get("moves", [])))


def step_record(game_id: str, name: str, step_id: str, preset: str | None = None) -> str:
    """The lesson's game up to the end of a step, from which a table can go on."""
    return payloads.record_text(_lesson(game_id, name, preset).step(step_id))


def questions(game_id: str, preset: str | None = None) -> list[types.Question]:
    lessons = [_lesson(game_id, name, preset) for name in coach_of(registry.game(game_id)).lessons]
    return [
        payloads.question_page(taught, question)
        for taught in lessons
        for question in taught.questions.values()
    ]


def replay(record: bytes) -> types.Replay:
    """A record as frames. A hostile one can be slow, so a server calls this in a worker process."""
    parsed = parse(record)
    replayed = replay_parsed(parsed)
    if replayed.unseen_at is None:
        return replays.frames_of(replayed)
    return replays.frames_of(unseen.followed(parsed, replayed), partial=True)


def review_part(record: bytes, seat: int, part: int, seconds: float = math.inf) -> types.ReviewPart:
    """One part of a finished game's review. It searches, so it takes a while."""
    if part not in range(review.PARTS):
        raise Problem("malformed", place="part", cause=f"0-{review.PARTS - 1}")
    return review.review(record, seat, part, seconds)


def check_mistake(record: bytes, at: int) -> types.MistakeReply:
    """A second opinion on one of a review's decisions. It searches for several times as long."""
    return {"mistake": practice.confirmed(record, at)}


def practice_position(record: bytes, at: int) -> types.PracticePosition:
    return practice.practice_position(record, at)


def compare_answers(record: bytes, at: int, answer: str, other: str) -> types.ComparedAnswers:
    return practice.comparison(record, at, answer, other)


def _lesson(game_id: str, name: str, preset: str | None) -> lesson_file.Lesson:
    return lesson_file.lesson(registry.game(game_id), name, preset)
