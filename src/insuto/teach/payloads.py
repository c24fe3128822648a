"""What the browser is sent of a game's guide, a lesson, a step and a question."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from insuto.kernel import i18n
from insuto.kernel.game import Game
from insuto.kernel.history import History
from insuto.kernel.records import record
from insuto.teach import lesson_runner, map_text, questions, types
from insuto.teach.errors import coach_of
from insuto.teach.extra_maps.folders import ExtraMap
from insuto.teach.findings import findings
from insuto.teach.lesson_file import Lesson, LessonItem, Question, Step, lesson
from insuto.teach.lesson_runner import LEARNER, Attempt
from insuto.teach.positions import events, position
from insuto.teach.script_file import script_with

ANSWERS = "answers"


def guide(game: Game, extras: Sequence[ExtraMap] = ()) -> types.Guide:
    """The teaching texts, the lessons on offer, and what the reference draws its pictures from."""
    if (coach := game.coach()) is None:
        return {
            "text": _translated(lambda _: ""),
            "lessons": [],
            "script": [],
            "option_players": _option_players(game),
            "extra_maps": {},
            "facts": {},
            "views": {},
        }
    lessons = [lesson(game, name) for name in coach.lessons]
    return {
        "text": _translated(partial(guide_text, game, extras=extras)),
        "lessons": [_listing(each) for each in lessons],
        "script": _passages(game, extras),
        "option_players": _option_players(game),
        "extra_maps": {each.id: list(each.players) for each in extras},
        "facts": coach.facts(),
        "views": {
            f"{each.id}-{step.id}": lesson_runner.at_start(step).state.view(LEARNER)
            for each in lessons
            for step in each.steps.values()
            if step.pictured
        },
    }


def guide_text(game: Game, language: str, part: str = "", extras: Sequence[ExtraMap] = ()) -> str:
    """The `teaching_text` of a game, its expansions and its maps, or of one folder in each."""
    coach = coach_of(game)
    own = teaching_text(coach.folder / part, language)
    for option, folder in coach.expansion_folders.items():
        own = map_text.with_maps(own, option, {"true": teaching_text(folder / part, language)})
    if not coach.map_folders:
        return own
    maps = {name: teaching_text(each / part, language) for name, each in coach.map_folders.items()}
    maps |= {each.id: each.text[language] for each in extras}
    return map_text.with_maps(own, game.need_data_option().name, maps)


def teaching_text(folder: Path, language: str) -> str:
    """The messages of a folder, followed by those of each folder in it but the answers."""
    folders = sorted(file.parent for file in folder.rglob("en.ftl"))
    wanted = (each for each in folders if not each.is_relative_to(folder / ANSWERS))
    return "\n".join(i18n.source(each, language) for each in wanted)


def answers(game: Game) -> types.Translations:
    """The answers and search words. They are long, so a page fetches them only to search."""
    if game.coach() is None:
        return _translated(lambda _: "")
    return _translated(partial(guide_text, game, part=ANSWERS))


def outline(taught: Lesson) -> types.LessonOutline:
    steps: list[types.Step] = [
        {
            **_item(step),
            "chapter": step.chapter,
            "asks": bool(step.tasks or step.refused),
            "live": step.live,
            "habit": step.habit,
            "findings": findings(step.setup.game)[step.habit] if step.habit else [],
        }
        for step in taught.steps.values()
    ]
    return {"id": taught.id, "steps": steps}


def step_page(step: Step, attempt: Attempt) -> types.StepPage:
    history = attempt.history
    refusal = step.refused and history.state.why_not(history.state.parse(step.refused))
    return {
        **_position(history, attempt.new_from),
        "asked": step.refused or attempt.asked,
        "refused_by": refusal.rule if refusal else None,
    }


def record_text(step: Step) -> str:
    """The lesson's game up to the end of a step, from which a table can go on."""
    entries = lesson_runner.at_end(step).entries
    return record.write(step.setup, [(entry.actor, entry.text) for entry in entries])


def question_page(taught: Lesson, question: Question) -> types.Question:
    before, answer = lesson_runner.at_start(question), questions.answer(question)
    refusal: types.RuleRefusal | None = None
    if answer.refusal:
        refusal = {"rule": answer.refusal.rule, "message": _translated(answer.refusal.message)}
    return {
        **_item(question),
        "lesson": taught.id,
        "step": question.step,
        "name": question.name,
        "choices": list(answer.choices),
        "answer": answer.value,
        "refusal": refusal,
        "before": _position(before, len(before.entries)),
        "after": _position(answer.history, len(before.entries)),
    }


def _listing(taught: Lesson) -> types.LessonListing:
    return {
        "id": taught.id,
        "kind": taught.kind,
        "minutes": taught.minutes,
        "options": taught.setup.outline(),
        "last_step": list(taught.steps)[-1],
        "questions": list(taught.questions),
    }


def _passages(game: Game, extras: Sequence[ExtraMap]) -> list[types.Passage]:
    found = script_with(game, {each.id: each.script for each in extras})
    return [
        {"id": p.id, "part": p.part, "rules": p.rules, "when": p.when, "picture": p.picture}
        for p in (found.passages if found else ())
    ]


def _option_players(game: Game) -> dict[str, list[int]]:
    limits = {}
    for name, option in game.options.items():
        allowed = [game.counts_for(game.settle({name: each})) for each in option.choices or ()]
        counts = [count for count in game.player_counts if all(count in each for each in allowed)]
        if len(counts) < len(game.player_counts):
            limits[name] = counts
    return limits


def _translated(text_in: Callable[[str], str]) -> types.Translations:
    return {"en": text_in("en"), "ja": text_in("ja")}


def _item(item: LessonItem) -> types.LessonItem:
    return {
        "id": item.id,
        "point": list(item.point),
        "focus": item.focus,
        "rules": list(item.rules),
        "players": item.setup.players,
        "options": item.setup.outline(),
    }


def _position(history: History, new_from: int) -> types.LessonPosition:
    return {
        **position(history.state, LEARNER, history.entries),
        "events": events(history.entries[new_from:], LEARNER),
    }
