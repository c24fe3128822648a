"""The example game from another package, and the example learner."""

import json
import subprocess
import sys

import pytest

from insuto import game
from tests.support.example_game import pig_path
from tests.support.rules import play
from tests.support.running import ENGLISH, insuto
from tests.support.shared import ROOT
from tests.test_docs import blocks


@pytest.fixture
def pig(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return {"PYTHONPATH": pig_path(tmp_path)}


def test_a_fifth_game_passes_the_conformance_checks_and_the_adapters(pig):
    script = f"""{blocks("docs/contribute/adding-a-game.md", "python")[0]}
test_the_battery()

import pyspiel
from pettingzoo.test import api_test
from insuto import lab

api_test(lab.pettingzoo_env("pig"))
lab.register_openspiel()
pyspiel.random_sim_test(pyspiel.load_game("insuto_pig"), 1, True, False)
print(insuto.game("pig").start(2))"""
    result = subprocess.run([sys.executable, "-c", script], env=ENGLISH | pig, capture_output=True)
    assert result.returncode == 0, result.stderr.decode()
    assert b"pot: 0; turns left: 10" in result.stdout


def test_the_search_bot_plays_a_fifth_game_in_the_arena_and_repeats(pig):
    def results(workers):
        search = ["--iterations", 30, "--option", "rounds=3", "--games", 60, "--workers", workers]
        result = insuto("arena", "pig", "expert", "random", *search, "--json", **pig)
        return json.loads(result.stdout)["results"]

    expert, other = results(1)
    assert expert["mean_score"] > other["mean_score"] and expert["win_rate"] > 0.5
    assert results(2) == [expert, other]


def test_a_fifth_game_can_be_studied(pig):
    result = insuto(
        "study", "pig", "random", "--versus", "rounds=3", "--games", 30, "--json", **pig
    )
    tables = json.loads(result.stdout)["tables"]
    assert {row["value"] for row in tables["action"]["rows"]} == {"roll", "hold"}
    shorter = tables["length"]["rows"][0]["cells"][1]["from_first"]
    assert (shorter["value"] < 0, shorter["verdict"]) == (True, "clear")


def test_the_example_agent_learns_to_win(tmp_path, monkeypatch, size):
    monkeypatch.chdir(tmp_path)
    learner = ROOT / "examples/learner.py"

    subprocess.run([sys.executable, learner, "--games", str(size(1000, 20_000))], check=True)
    bots = [f"{learner}:Learner", *[size("random", "normal")] * 3]
    report = insuto("arena", "tokaido", *bots, "--games", size(12, 200), "--workers", 1, "--json")
    assert json.loads(report.stdout)["results"][0]["win_rate_95"][0] > size(0.5, 0.3)


def test_the_manuals_bot_takes_advice():
    names = {}
    exec(blocks("docs/library/learning-agents.md", "python")[2], names)
    state = play(game("tokaido").start(3, initiation=True), "queue 1, queue 2, queue 3")
    assert state.text(names["Lookahead"]().choose(state)) in [f"go {n}" for n in range(1, 8)]


@pytest.mark.parametrize(
    ("page", "number"), [("lab.md", 1), ("learning-agents.md", 0), ("learning-agents.md", 3)]
)
def test_the_manuals_examples_play(page, number):
    names = {}
    exec(blocks(f"docs/library/{page}", "python")[number], names)
    assert names.get("report") or names.get("over") or names["state"].current_player() == 0
