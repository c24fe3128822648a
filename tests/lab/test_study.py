"""Balance studies."""

import json
import re
import shutil
from pathlib import Path

import pytest

import insuto
from insuto.kernel.i18n import LANGUAGES
from insuto.lab.arena import Match, run
from insuto.lab.study.question import Question
from insuto.lab.study.report import page
from insuto.lab.study.wording import TEXT
from tests.support import running
from tests.support.fluent import messages
from tests.support.shared import ROOT, shared

FACETS = {
    "tokaido": {"traveller", "stop", "encounter"},
    "tinners-trail": {"action", "area"},
    "viticulture": {"mama", "papa", "card", "action", "structure", "row"},
    "age-of-steam": {"action", "opening"},
}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def cells(answer, table):
    return {row["value"]: row["cells"] for row in answer["tables"][table]["rows"]}


@pytest.mark.parametrize("game_id", FACETS)
def test_every_game_has_its_tables_in_both_languages(game_id):
    answer = Question(game_id, ["random"], games=4).answer()
    found = answer.as_json()
    in_every_game = {"scores", "source", "length", "seat", "order", "more", "less"}
    assert set(found["tables"]) == in_every_game | FACETS[game_id]
    if game_id != "age-of-steam":  # Where a bankrupt scores nothing.
        points = sum(each[0]["value"] for each in cells(found, "source").values())
        assert points == pytest.approx(cells(found, "scores")["score"][0]["value"])
    for language in LANGUAGES:
        assert {f"facet-{name}" for name in found["tables"]} <= set(messages(TEXT, language))
        html = page(answer, language)
        assert html.count("<table>") == len(found["tables"])
        assert not re.search(r"<script|src=|url\(|href=\"[^#]|\b(measure|about|nth|verdict)-", html)


def test_real_games_give_the_figures_in_their_headers(size):
    Path("people").mkdir()
    wins, scores = {}, []
    for path in sorted(shared("games/tokaido").iterdir())[: size(30, 200)]:
        shutil.copy(path, "people")
        text = path.read_text(encoding="utf-8")
        places = re.search("places: (.*)", text)[1].split(", ")
        scores += map(int, re.search("scores: (.*)", text)[1].split(", "))
        for seat, traveller in re.findall(r"(\d) keep (\w+)", text):
            share = (places[int(seat) - 1] == "1") / places.count("1")
            wins.setdefault(traveller, []).append(share)
    found = Question("tokaido", ["random"], folders=[Path("people")], games=2).answer().as_json()
    bots, people = found["samples"]
    assert bots["options"] == people["options"] and people["options"]["gastronomy"]
    assert cells(found, "scores")["score"][1]["value"] == pytest.approx(sum(scores) / len(scores))
    for traveller, shares in wins.items():
        cell = cells(found, "traveller")[traveller][1]
        assert (cell["count"], cell["value"]) == (
            len(shares),
            pytest.approx(sum(shares) / len(shares)),
        )


def test_a_rule_that_changes_nothing_is_within_noise_and_one_that_does_is_clear():
    def verdicts(rule):
        found = Question("tokaido", ["easy"], 3, versus=[rule], games=16).answer().as_json()
        return {
            (table, value): second["from_first"]
            for table in found["tables"]
            for value, (first, second) in cells(found, table).items()
            if first and second
        }

    same = verdicts("souvenir_scoring=at_end").values()  # Only the running score differs.
    assert {(each["value"], each["verdict"]) for each in same} == {(0, "noise"), (0, "few")}
    without_travellers = verdicts("initiation=true")["length", "decisions"]
    assert without_travellers["verdict"] == "clear" and without_travellers["value"] < 0


def test_two_data_files_are_compared_through_the_command():
    text = insuto.game("tinners-trail").data_file().read_text(encoding="utf-8")
    doubled = re.sub(
        r"(?m)(points = \[)(.*?)\]",
        lambda row: row[1] + ", ".join(str(2 * int(n)) for n in row[2].split(",")) + "]",
        text,
    )
    Path("<b>twice.toml").write_text(doubled, encoding="utf-8")
    options = ["--versus", "data=<b>twice.toml", "--games", 12, "--json", "--workers"]
    found, again = (
        json.loads(running.insuto("study", "tinners-trail", "random", *options, workers).stdout)
        for workers in (1, 2)
    )
    assert found == again
    before, after = cells(found, "scores")["score"]
    assert after["value"] == pytest.approx(2 * before["value"])
    assert after["from_first"]["verdict"] == "clear"
    assert "&lt;b&gt;twice.toml" in Path("tinners-trail-study.html").read_text(encoding="utf-8")


def test_a_folder_is_split_by_player_count_and_what_is_left_out_is_listed():
    run(Match("tokaido", ["normal"] * 3), 6, records="games")
    run(Match("tokaido", ["random"] * 2), 1, records="games/two")
    run(Match("tinners-trail", ["random"] * 3), 1, records="games")
    Path("games/<i>.insuto").write_text("game: tokaido\nplayers: 3\n")
    Path("games/broken.INSUTO").write_text("<script>")
    answer = Question("tokaido", folders=[Path("games")]).answer()
    assert [(each.origin.players, each.games) for each in answer.samples] == [(3, 6), (2, 1)]
    assert {mean.clusters for mean in answer.samples[0].means.values()} == {1, 2}, "two deals"
    reasons = sorted(problem.key for _, problem in answer.skipped)
    assert reasons == ["record-at-line", "study-other-game", "study-unfinished"]
    html = page(answer, "ja")
    assert "&lt;i&gt;.insuto" in html and "<script>" not in html


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question("tokaido", folders=[Path("nowhere")]), "no record of a finished game"),
        (Question("tokaido", ["easy", "easy"], players=3), "2 bots for 3 players"),
        (Question("tokaido", versus=["gastronomy=false"]), "changes nothing"),
        (Question("tokaido", versus=["speed=1"]), "no option “speed”"),
        (
            Question("tokaido", [f"{ROOT}/tests/support/custom_bots.py:Forgets", "easy"], games=1),
            "forfeited",
        ),
    ],
)
def test_a_question_that_cannot_be_answered_says_why(question, cause):
    with pytest.raises(insuto.Problem, match=cause):
        question.answer()


def test_a_report_that_could_not_be_written_is_refused_before_any_game():
    for out, cause in [("no/report.html", "cannot be written"), ("bot.py", "must end in .html")]:
        assert cause in running.insuto("study", "tokaido", "--games", 10**8, "--out", out).stderr
