"""What the browser is sent of a game's guide, a lesson, a step and a question."""

from __future__ import annotations

from typing import Any

from insuto.kernel import i18n
from insuto.kernel.game import Game
from insuto.kernel.history import History, events_for
from insuto.kernel.records import record
from insuto.teach import lesson_runner, questions
from insuto.teach.frames import position
from insuto.teach.lesson_file import Lesson, Question, Scene, Step, lesson
from insuto.teach.lesson_runner import LEARNER, Attempt


def guide(game: Game) -> dict[str, Any]:
    """The teaching texts, the lessons on offer, and what the reference draws its pictures from."""
    if (coach := game.coach()) is None:
        return {"text": dict.fromkeys(i18n.LANGUAGES, ""), "lessons": [], "facts": {}, "views": {}}
    lessons = [lesson(game, name) for name in coach.lessons]
    return {
        "text": {language: i18n.source(coach.folder, language) for language in i18n.LANGUAGES},
        "lessons": [{"id": each.id, "minutes": each.minutes} for each in lessons],
        "facts": coach.facts(),
        "views": {
            f"{each.id}-{step.id}": lesson_runner.opening(step).state.view(LEARNER)
            for each in lessons
            for step in each.steps.values()
            if step.pictured
        },
    }


def outline(taught: Lesson) -> dict[str, Any]:
    steps = [
        _scene(step)
        | {"chapter": step.chapter, "asks": bool(step.tasks or step.refused), "live": step.live}
        for step in taught.steps.values()
    ]
    return {"id": taught.id, "steps": steps}


def step_page(step: Step, attempt: Attempt) -> dict[str, Any]:
    history = attempt.history
    refusal = step.refused and history.state.why_not(history.state.parse(step.refused))
    return _board(history, attempt.fresh) | {
        "asked": step.refused or attempt.asked,
        "refused_by": refusal.rule if refusal else None,
    }


def record_text(step: Step) -> str:
    """The lesson's game up to the end of a step, from which a table can go on."""
    entries = lesson_runner.closing(step).entries
    return record.write(step.setup, [(entry.actor, entry.text) for entry in entries])


def question_page(question: Question) -> dict[str, Any]:
    before, answer = lesson_runner.opening(question), questions.answer(question)
    refusal = answer.refusal and {
        "rule": answer.refusal.rule,
        "message": {language: answer.refusal.message(language) for language in i18n.LANGUAGES},
    }
    return _scene(question) | {
        "name": question.name,
        "choices": answer.choices,
        "answer": answer.value,
        "refusal": refusal,
        "before": _board(before, len(before.entries)),
        "after": _board(answer.history, len(before.entries)),
    }


def _scene(scene: Scene) -> dict[str, Any]:
    return {
        "id": scene.id,
        "point": scene.point,
        "focus": scene.focus,
        "rules": scene.rules,
        "players": scene.setup.players,
        "options": scene.setup.outline(),
    }


def _board(history: History, fresh: int) -> dict[str, Any]:
    return position(history.state, LEARNER) | {
        "log": events_for(history.entries, LEARNER),
        "events": events_for(history.entries[fresh:], LEARNER),
    }
