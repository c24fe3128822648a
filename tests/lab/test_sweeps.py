"""Studies with several arms."""

import json
import re
from pathlib import Path

import pytest

import insuto
from insuto.kernel.i18n import LANGUAGES
from insuto.lab.study import playing
from insuto.lab.study.arms import Arm, arms_beside
from insuto.lab.study.findings import assess
from insuto.lab.study.question import Question
from insuto.lab.study.report import page
from tests.lab.test_arena import dask
from tests.support import running

TOKAIDO = insuto.game("tokaido")
SEES_SEVEN = """
from insuto.games.tokaido.rules.components import MEAL_POINTS

class Bot:
    def choose(self, state):
        assert MEAL_POINTS != 7, "the meal is worth seven"
        return state.legal_moves()[0]
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def means(found, table, value):
    row = next(row for row in found["tables"][table]["rows"] if row["value"] == value)
    return [cell["value"] for cell in row["cells"]]


def changes(versus=(), arms=(), sweeps=(), options=()):
    baseline = Arm({}).changed(TOKAIDO, options)
    return [" ".join(arm.changes) for arm in arms_beside(TOKAIDO, baseline, versus, arms, sweeps)]


def test_what_is_typed_makes_these_arms():
    both = "gastronomy=true farm.coins=4"
    assert changes(versus=both.split()) == [both]
    assert changes(arms=["gastronomy=true, farm.coins=4", "meal.points=5"]) == [
        both,
        "meal.points=5",
    ]
    assert changes(sweeps=["meal.points=5..7"]) == ["meal.points=5", "meal.points=7"]
    assert changes(sweeps=["Meal.Points＝１、８～１２：４"]) == [
        f"meal.points={n}" for n in (1, 8, 12)
    ]
    assert changes(sweeps=["inn_departure", "farm.coins=2,2,"]) == [
        "inn_departure=arrival_order",
        "farm.coins=2",
    ]
    assert changes(sweeps=["meal.points=6,7"], options=["meal.points=7"]) == ["meal.points=6"]


def test_a_sweep_plays_each_value_with_the_same_luck_on_any_number_of_workers(monkeypatch):
    """Random players make the same moves whatever a meal scores (TK-44)."""
    question = Question("tokaido", ["random"], 3, games=12, sweeps=["meal.points=3,6,12"])
    answer = question.answer()
    found = answer.as_json()
    assert [each["figures"] for each in found["samples"]] == [
        {},
        {"meal.points": 3},
        {"meal.points": 12},
    ]
    usual, half, double = means(found, "source", "meals")
    assert usual > 0 and (half, double) == pytest.approx((usual / 2, usual * 2))
    assert len(set(means(found, "source", "souvenirs"))) == 1
    difference = found["tables"]["scores"]["rows"][0]["cells"][2]["from_first"]
    # Student's t with 11 degrees of freedom is 2.201 at 5%, and 2.593 at 2.5%.
    ratio = difference["joint_margin_95"] / difference["margin_95"]
    assert ratio == pytest.approx(2.593 / 2.201, abs=0.002) and difference["verdict"] == "clear"
    for language in LANGUAGES:
        html = page(answer, language)
        assert 'class="arms"' in html and "meal.points=12" in html
        assert not re.search(r"\b(measure|about|method|usual|clear)-[a-z]", html)
    monkeypatch.setattr(playing, "RUN", 7)
    assert question.answer(workers=2).as_json() == found


def test_a_difference_that_stands_out_alone_is_noise_among_many_arms():
    assert assess(2.3, 1, 1000, 1).verdict == "clear"
    assert assess(2.3, 1, 1000, 1, arms=10).verdict == "noise"  # The normal's 0.5% is at 2.81.


def test_the_commands_list_a_boards_figures_and_sweep_one():
    listed = json.loads(running.insuto("figures", "tinners-trail", "rows.1", "--json").stdout)
    cost = listed["figures"][0]
    assert (cost["name"], cost["usual"]) == ("data.investments.rows.1.cost", 5)
    sweep = ["--sweep", "data.investments.rows.1.points.1=5..7", "--games", 2, "--workers", 1]
    said = running.insuto("study", "tinners-trail", "random", *sweep, LC_ALL="ja_JP.UTF-8").stdout
    assert "A 基準" in said and "\nC " in said and "\nD " not in said


def test_a_custom_bot_sees_the_changed_game_and_its_forfeit_is_no_usual_record():
    Path("bot.py").write_text(SEES_SEVEN, encoding="utf-8")
    question = Question("tokaido", ["bot.py:Bot", "random"], versus=["meal.points=7"], games=1)
    with pytest.raises(insuto.Problem, match="forfeited"):
        question.answer()
    (record,) = Path("insuto-forfeits").iterdir()
    text = record.read_text(encoding="utf-8")
    assert "figures: meal.points=7" in text and "the meal is worth seven" in text


@pytest.mark.parametrize(
    ("game_id", "sweep", "cause"),
    [
        ("tokaido", "meal.pionts=7", "Did you mean meal.points"),
        ("tokaido", "kinko.coins=7", "Did you mean traveller.kinko.coins"),
        ("tokaido", "gastronomi=true", "Did you mean gastronomy"),
        ("tokaido", "meal.points=6.5", "whole number from 0 to 30, not “6.5”. It is usually 6"),
        ("tokaido", "village.wares=5", "from 1 to 4"),
        ("tokaido", "cherry_tree.points=3", "only with crossroads=true"),
        ("tokaido", "meal.points=8..4", "from low to high"),
        ("tokaido", "meal.points=4..8:0", "not a range"),
        ("tokaido", "meal.points=0..999999999", "at most 25 arms"),
        ("tokaido", "meal.points=6", "changes nothing"),
        ("tokaido", "meal.points", "needs a value"),
        ("tinners-trail", "data.prices.tin.1.price=9", "cannot be played with data.prices.tin.1"),
    ],
)
def test_a_bad_sweep_says_why(game_id, sweep, cause):
    with pytest.raises(insuto.Problem, match=cause) as refusal:
        Question(game_id, sweeps=[sweep]).answer()
    assert refusal.value.key not in refusal.value.explain("ja")


def test_a_cluster_whose_worker_has_two_threads_gives_the_same_sweep(tmp_path):
    card = tmp_path / "scheduler.json"
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", card]
    worker = ["worker", *quiet, "--nthreads", 2, "--local-directory", tmp_path, "--no-nanny"]
    question = Question("tokaido", ["random"], 3, games=4, sweeps=["farm.coins=1,9"])
    with dask("scheduler", *quiet, "--port", 0, folder=tmp_path), dask(*worker, folder=tmp_path):
        running.eventually(lambda: "Registered to" in (tmp_path / "dask.log").read_text(), 180)
        found = question.answer(cluster=json.loads(card.read_text())["address"]).as_json()
    assert found == question.answer().as_json()
    assert len(set(means(found, "scores", "score"))) == 3
