"""What holds for every game's forms: reading entries, wording, and the routes."""

import random

import pytest
from pydantic import TypeAdapter

import insuto
from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.input.form import Field
from insuto.kernel.interfaces.score_sheet import Score, ScoreSheet
from insuto.kernel.state import places_by
from insuto.teach import score_sheets
from insuto.teach.types import ScoreForms, SheetReply
from tests.support.fluent import all_messages, messages, taught
from tests.support.score_sheets import faults, score
from tests.support.shared import ROOT


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        *[
            (text, 21)
            for text in ("21", "２１", " 21　", "021", "+21", "20 + 1", "２０＋１", "21点")
        ],
        *[(text, -3) for text in ("-3", "−3", "ー３", "－3", "-3 VP")],
    ],
)
def test_a_number_reads_alike_however_it_is_typed(typed, number):
    assert score("viticulture", 1, points=[typed])["score"]["scores"] == [number]


@pytest.mark.parametrize("typed", ["x", "2.5", "2 1", "1,5", "+", "3+", "1e3", "٢", "9" * 400])
def test_what_is_not_a_number_is_refused_beside_its_field(typed):
    reply = score("viticulture", 2, points=["20", typed])
    assert (faults(reply), reply["score"]) == ([("points", 1, "")], None)


def random_entry(field, rng, care):
    """`care` is the chance of a plausible entry."""
    ids = [choice["id"] for choice in field["choices"]]
    if rng.random() > care:
        return rng.choice(["", "?", "-7", "300", "5000", " ".join(ids * 3)])
    if field["kind"] == "pieces":
        return " ".join(rng.choices(ids, k=rng.choice([0, 0, 1, 2])))
    small = [str(max(0, field["least"]) + more) for more in (0, 0, 1, 9)]
    return rng.choice({"choice": ids, "switch": ["", "", "yes"]}.get(field["kind"], small))


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_any_entries_get_a_result_or_a_cause_and_all_of_it_is_worded(game_id):
    game, rng = insuto.game(game_id), random.Random(0)
    known = all_messages(ROOT / "web/src/i18n") | messages(game.text_folder)
    known |= taught(game)
    forms = score_sheets.forms(game)
    results = 0
    for name, layouts in [(None, forms["sheet"]), *forms["calculators"].items()]:
        for layout in rng.choices(layouts, k=80):
            setup, care = game.setup(layout["players"], layout["options"]), rng.choice([1, 1, 0.7])
            typed = {
                field["id"]: [
                    random_entry(field, rng, care)
                    for _ in range(setup.players if field["per_player"] else 1)
                ]
                for field in layout["fields"]
            }
            reply = (
                score_sheets.calculate(setup, name, typed)
                if name
                else score_sheets.score(setup, typed)
            )
            result = reply["score"] or reply["answer"]
            assert result or reply["missing"] or any(fault["blocks"] for fault in reply["faults"])
            results += bool(result)
            said = [*reply["notes"], *(fault["reason"] for fault in reply["faults"])]
            keys = [f"score-{field['id']}" for field in reply["fields"]]
            keys += [c["shows"] for f in reply["fields"] for c in f["choices"]]
            if answer := reply["answer"]:
                said += [
                    answer["headline"],
                    *(t["label"] for t in [*answer["terms"], answer["total"]]),
                ]
            if reply["score"]:
                keys += [f"source-{source}" for source in reply["score"]["sources"][0]]
            for event in said:
                assert known[event["key"]] <= set(event["values"])
                keys += [f"rule-{event['rule']}"] if event["rule"] else []
                keys += [f"breaker-{v}" for n, v in event["values"].items() if n == "breaker"]
            assert [key for key in keys if isinstance(key, str) and key not in known] == []
    assert results > 10


class Marbles(Game):
    id = "marbles"
    player_counts = (2, 3)


class MarblesSheet(ScoreSheet):
    def fields(self, setup):
        return [Field("marbles", "M-1", most=20)]

    def score(self, setup, entries):
        points = [2 * entries.number("marbles", seat) for seat in range(setup.players)]
        return Score([{"marbles": each} for each in points], places_by(points))


def test_a_game_from_another_package_needs_only_to_declare_a_sheet():
    game = Marbles()
    with pytest.raises(Problem, match="marbles has no score sheet"):
        score_sheets.forms(game)
    game.score_sheet = MarblesSheet
    assert [layout["players"] for layout in score_sheets.forms(game)["sheet"]] == [2, 3]
    reply = score_sheets.score(game.setup(2, {}), {"marbles": [3, "４"]})
    assert (reply["score"]["scores"], reply["score"]["places"]) == ([6, 8], [2, 1])
    assert score_sheets.score(game.setup(2, {}), {"marbles": [21]})["score"] is None


def test_the_routes(server):
    game = "/api/games/age-of-steam"
    forms = server.http.get(f"{game}/score-sheet").json()
    TypeAdapter(ScoreForms).validate_python(forms, strict=True)
    for_six = [e["options"] for e in forms["sheet"] if e["players"] == 6]
    assert for_six == [{"map": "rust-belt"}, {"map": "southern-us"}]  # SU-1

    def post(path, **body):
        return server.http.post(f"{game}/{path}", json={"players": 3, "entries": {}} | body)

    reply = post("score-sheet", entries={"income": [18], "shares": ["１１"]}).json()
    TypeAdapter(SheetReply).validate_python(reply, strict=True)
    assert reply["score"]["scores"][0] == 21
    reply = post("calculators/shares", entries={"cash": [0], "shares-now": [4]}).json()
    TypeAdapter(SheetReply).validate_python(reply, strict=True)
    assert reply["answer"]["headline"]["values"] == {"count": 2}
    for refused, named in [
        (post("calculators/loans"), "loans"),
        (post("score-sheet", players=6), "6"),
        (post("score-sheet", entries={"incme": []}), "incme"),
        (post("score-sheet", entries={"income": [1] * 4}), "income"),
        (post("score-sheet", entries={"income": ["1" * 501]}), "income"),
    ]:
        assert (refused.status_code, named in refused.json()["message"]) == (400, True)
