"""The strategy lessons say what the studies found, and the studies count what they say."""

import re
from statistics import fmean

import insuto
from insuto.kernel.records.replay import replay
from insuto.lab.study.facts import facts_of
from insuto.teach import lesson_runner
from insuto.teach.findings import findings
from insuto.teach.lesson_file import lesson
from tests.support.shared import ROOT, shared
from tests.support.teaching import each_game, played, texts

WORDS_A_MINUTE = 150


def gap(found):
    return fmean(each["more"]["percent"] - each["less"]["percent"] for each in found)


@each_game
def test_the_five_habits_with_the_widest_gaps_are_each_played_on_the_board(game):
    found = findings(game)
    widest = sorted(found, key=lambda habit: -abs(gap(found[habit])))[:5]
    steps = [step for step in lesson(game, "strategy").steps.values() if step.habit]
    assert {step.habit for step in steps} == set(widest)
    assert all(step.tasks for step in steps)
    for habit in widest:
        for each in found[habit]:
            worse, better = ("less", "more") if gap(found[habit]) > 0 else ("more", "less")
            assert each[worse]["high"] < each[better]["low"], habit


@each_game
def test_every_habit_is_named_and_has_its_figures_in_the_manual(game):
    history, analysis = played(game, 0, ("random",) * 3), game.analysis()
    assert set(analysis.habits(history)[0]) == set(findings(game))
    manual = (ROOT / "docs/library/strategy.md").read_text(encoding="utf-8")
    for habit, found in findings(game).items():
        assert f"habit-{habit}" in texts(game)
        rates = [each[side] for each in found for side in ("more", "less")]
        cells = ["{percent} ({low}–{high})".format_map(rate) for rate in rates]
        assert " | ".join([analysis.name(history.state, "more", habit, "en"), *cells]) in manual


def test_the_figures_for_people_are_those_of_the_recorded_games():
    """The meals are counted here from the records' text, with no help from the rules."""
    wins = {"more": [], "less": []}
    for path in shared("games/tokaido").iterdir():
        text = path.read_text(encoding="utf-8")
        places = re.search("places: (.*)", text)[1].split(", ")
        meals = [len(re.findall(rf"(?m)^{n} (eat (?!nothing)|accept)", text)) for n in "1234"]
        for count, place in zip(meals, places, strict=True):
            if count != fmean(meals):
                side = "more" if count > fmean(meals) else "less"
                wins[side].append((place == "1") / places.count("1"))
    people = findings(insuto.game("tokaido"))["meals"][1]
    for side, shares in wins.items():
        assert people[side]["percent"] == round(100 * fmean(shares))


def test_a_study_compares_each_player_with_the_average_of_their_table():
    """Only player 2 bathes, and nobody has a souvenir."""
    record = """format: 1\ngame: tokaido\nplayers: 3\noptions: initiation=true\n
    * queue 3\n* queue 2\n* queue 1
    3 go 14\n* meal dango\n* meal soba\n* meal fugu\n* meal tofu\n3 eat dango
    2 go 11\n1 go 4\n1 go 6\n1 go 7\n1 go 12\n2 go 13\n* spring 2\n"""
    history = replay(re.sub(r"(?m)^ +", "", record).encode()).history
    habits = insuto.game("tokaido").analysis().habits(history)
    assert [each["springs"] for each in habits] == [0, 1, 0]
    counts = {
        (measure.table, measure.value): count
        for measure, (_, count) in facts_of(history).sums.items()
        if measure.kind == "wins"
    }
    assert (counts["more", "springs"], counts["less", "springs"]) == (1, 2)
    assert ("more", "sets") not in counts and ("less", "sets") not in counts


@each_game
def test_a_refresher_is_read_in_two_minutes_and_waits_for_no_move(game):
    refresher = lesson(game, "refresher")
    assert not any(step.tasks or step.refused for step in refresher.steps.values())
    text = (game.coach().folder / "refresher/en.ftl").read_text(encoding="utf-8")
    body = "".join(re.findall(r"(?m)^(?: +[^ .].*|refresher-\w+ = .*)\n", text))
    assert 100 < len(re.findall(r"\w+", body)) <= 2 * WORDS_A_MINUTE


def after(game_id, step):
    return lesson_runner.at_end(lesson(insuto.game(game_id), "strategy").step(step)).state


def test_the_figures_that_the_steps_quote():
    def learner(game_id, step):
        return after(game_id, step).view(0)["players"][0].items()

    assert learner("tokaido", "stops") >= {"points": 1 + 3 + 1 + 3}.items()  # TK-37b, TK-36
    assert learner("tokaido", "sets") >= {"points": 16, "coins": 7 - 4 + 3 - 2}.items()  # TK-35
    assert learner("tinners-trail", "opening") >= {"money": 0, "ore_worth": 6 * 8 + 2 * 6}.items()
    assert learner("tinners-trail", "invest") >= {"money": 20, "points": 48}.items()  # TT-58
    assert learner("viticulture", "order") >= {"wines": ["b4"], "points": 1 + 3 + 1}.items()
    assert learner("age-of-steam", "tolls") >= {"cash": 14 - 6 - 7, "engine": 5}.items()
    assert learner("age-of-steam", "paid") >= {"income": 22 + 5 + 1}.items()  # AS-48
    areas = {
        each["id"]: each["cubes"] for each in after("tinners-trail", "copper").view(0)["areas"]
    }
    assert (areas["camborne"], areas["st_austell"]) == ([3, 6, 2], [5, 4, 3])  # TT-15
