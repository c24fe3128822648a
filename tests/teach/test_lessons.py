"""Every lesson and question runs through the real rules, under every preset."""

import re
from itertools import groupby

import pytest

import insuto
from insuto.kernel.errors import IllegalMove
from insuto.kernel.records.replay import replay
from insuto.teach import lesson_runner, payloads, questions
from insuto.teach.errors import NotTaught
from insuto.teach.lesson_file import lesson
from tests.support.shared import ROOT
from tests.support.teaching import each_game, each_lesson, texts

CHAPTERS = ["story", "win", "board", "round", "actions", "end"]


def do_as_asked(step):
    moves = []
    while (attempt := lesson_runner.attempt(step, moves)).asked:
        moves.append(attempt.asked)
    return moves, attempt.history


@each_lesson
def test_a_learner_who_does_as_asked_reaches_the_next_step(game, name, preset):
    for step in lesson(game, name, preset).steps.values():
        moves, history = do_as_asked(step)
        assert bool(moves) == bool(step.tasks), step.id
        assert history.state.snapshot() == lesson_runner.at_end(step).state.snapshot(), step.id
        for way in step.tasks[1:]:
            own = [line.partition(" ")[2] for line in way if line.startswith("1 ")]
            assert lesson_runner.attempt(step, own).asked is None, step.id


@each_lesson
def test_a_move_to_be_refused_is_refused(game, name, preset):
    steps = lesson(game, name, preset).steps.values()
    for step in steps:
        if step.refused:
            assert lesson_runner.at_start(step).state.actor == lesson_runner.LEARNER
            with pytest.raises(IllegalMove) as refusal:
                lesson_runner.attempt(step, [step.refused])
            assert f"rule-{refusal.value.rule}" in texts(game)


@each_lesson
def test_every_step_and_question_has_its_words(game, name, preset):
    taught = lesson(game, name, preset)
    wanted = {f"lesson-{name}", f"lesson-{name}.about"}
    for step in taught.steps.values():
        parts = ["", ".title", *([".task", ".done"] if step.tasks or step.refused else [])]
        wanted |= {f"{name}-{step.id}{part}" for part in parts}
        wanted |= {f"rule-{rule}" for rule in step.rules}
    for question in taught.questions.values():
        wanted |= {f"question-{question.id}", f"question-{question.id}.why"}
        wanted |= {f"rule-{rule}" for rule in question.rules}
    assert wanted - set(texts(game)) == set()


@each_lesson
def test_the_last_step_is_a_game_that_can_go_on(game, name, preset):
    last = list(lesson(game, name, preset).steps.values())[-1]
    state = replay(payloads.record_text(last).encode()).history.state
    assert state.actor != insuto.OVER
    assert state.snapshot() == lesson_runner.at_end(last).state.snapshot()
    assert state.setup.options.items() >= game.presets.get(preset, {}).items()


@each_lesson
def test_the_right_answer_is_among_the_choices(game, name, preset):
    for question in lesson(game, name, preset).questions.values():
        answer = questions.answer(question)
        assert answer.value in answer.choices, question.id
        assert len(set(answer.choices)) == len(answer.choices) > 1


@each_lesson
def test_a_question_asks_about_a_rule_that_its_step_teaches(game, name, preset):
    taught = lesson(game, name, preset)
    for question in taught.questions.values():
        cited = taught.step(question.step).rules
        assert question.rules[0] in cited, question.id
        if refusal := questions.answer(question).refusal:
            assert refusal.rule in cited, question.id


@each_game
def test_no_two_lessons_share_the_id_of_a_question(game):
    ids = [each for name in game.coach().lessons for each in lesson(game, name).questions]
    assert len(ids) == len(set(ids))


@each_game
def test_a_first_lesson_keeps_the_order_of_a_spoken_explanation(game):
    lessons = [lesson(game, name) for name in game.coach().lessons]
    assert (lessons[0].id, lessons[0].kind) == ("basics", "first")
    for steps in (each.steps.values() for each in lessons if each.kind == "first"):
        assert [chapter for chapter, _ in groupby(step.chapter for step in steps)] == CHAPTERS
        assert sum(bool(step.tasks or step.refused) for step in steps) * 2 >= len(steps)


def test_a_newcomer_to_southern_china_meets_the_rules_of_both_other_lessons():
    game = insuto.game("age-of-steam")

    def cited(name):
        return {rule for step in lesson(game, name).steps.values() for rule in step.rules}

    not_on_this_map = {"AS-23", "AS-24", "AS-39"}  # SC-6, SC-17
    assert (cited("basics") | cited("southern-china")) - cited("china-basics") == not_on_this_map
    steps = lesson(game, "china-basics").steps.values()
    assert {step.setup.options["map"] for step in steps} == {"southern-china"}


@each_game
def test_there_are_five_questions_or_more(game):
    assert sum(len(lesson(game, name).questions) for name in game.coach().lessons) >= 5


@each_game
def test_every_rule_id_that_teaching_cites_is_in_the_reference(game):
    board = ROOT / "web/src/games" / game.id
    coach = game.coach()
    folders = [coach.folder, *coach.map_folders.values(), *coach.expansion_folders.values()]
    notes = r"(?m)^(?:differs-|reconstructed-| +\.rule =).*"
    citing = [
        *((folder.rglob("*.ftl"), notes) for folder in folders),
        *((folder.glob("*.py"), r'"[A-Z]{2}-\w+"') for folder in folders),
        (board.rglob("*.svelte"), r'data-about=.*|"[A-Z]{2}-\w+"'),
    ]
    cited = {
        rule
        for files, pattern in citing
        for file in files
        for passage in re.findall(pattern, file.read_text(encoding="utf-8"))
        for rule in re.findall(r"\b[A-Z]{2}-\d+[a-z]?\b", passage)
    }
    assert len(cited) > 10
    assert {rule for rule in cited if f"rule-{rule}" not in texts(game)} == set()


@each_game
def test_the_glossary_the_aid_and_the_checklist_are_whole(game):
    known = texts(game)
    for prefix, parts in {"term": [".meaning", ".rule"], "aid": [".title"], "setup": []}.items():
        keys = [key for key in known if re.fullmatch(rf"{prefix}-[\w-]+", key)]
        assert len(keys) >= 4
        assert [key + part for key in keys for part in parts if key + part not in known] == []


def test_a_wrong_try_gets_the_refusal_of_the_rules_and_another_legal_move_a_nudge():
    step = lesson(insuto.game("tokaido"), "basics").step("farm")
    with pytest.raises(IllegalMove) as refusal:
        lesson_runner.attempt(step, ["go 15"])
    assert refusal.value.rule == "TK-22"
    with pytest.raises(NotTaught, match="asks for something else"):
        lesson_runner.attempt(step, ["go 8"])
