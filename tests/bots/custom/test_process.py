"""A custom bot, in the arena and at a table."""

import json
import pickle
import re
import shlex
from pathlib import Path

import pytest

from insuto import Problem
from insuto.kernel.records.replay import replay
from insuto.lab.arena import Match, run
from tests.support.running import COMMAND, Server, insuto
from tests.support.shared import ROOT
from tests.test_docs import blocks

BOTS = ROOT / "tests/support/custom_bots.py"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_worked_example_beats_random():
    source = blocks("docs/library/lab.md", "python")[0]
    assert source in (ROOT / "examples/greedy.py").read_text(encoding="utf-8")
    Path("greedy.py").write_text(source, encoding="utf-8")
    _, *command = shlex.split(blocks("docs/library/lab.md", "sh")[0])
    greedy, *others = json.loads(insuto(*command, "--workers", 1, "--json").stdout)["results"]
    assert greedy["win_rate_95"][0] > max(other["win_rate_95"][1] for other in others)
    assert greedy["rating"]["mu"] > max(other["rating"]["mu"] for other in others)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raises", "raised\n# Traceback.*bots.py.*RuntimeError: out of\n# ideas"),
        ("Spins", "stalled\n# 0.3 s"),
        ("Exits", "exited"),
        ("Cheats", r"illegal\n# \d+ \("),
        ("Forgets", "illegal\n# None"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_run_goes_on(name, cause):
    timeout = 0.3 if name == "Spins" else 60
    report = run(Match("tokaido", ["random", f"{BOTS}:{name}", "easy"], timeout=timeout), 2)
    first, faulty, last = report["results"]
    assert [faulty[key] for key in ("forfeits", "wins", "mean_score", "mean_place")] == [2, 0, 0, 3]
    assert (first["wins"] + last["wins"], first["forfeits"] + last["forfeits"]) == (2, 0)
    kept = sorted(Path(report["forfeit_records"]).iterdir())
    assert len(kept) == 2
    for path in kept:
        read = replay(path.read_bytes())
        seat = read.history.state.actor
        assert json.loads(re.search("names: (.*)", path.read_text())[1])[seat].endswith(name)
        assert re.search(f"# seat {seat + 1} forfeits here: {cause}", path.read_text(), re.S)


def test_nobody_wins_a_game_that_everybody_forfeits():
    results = run(Match("tokaido", [f"{BOTS}:Forgets"] * 2), 1)["results"]
    assert [(each["wins"], each["forfeits"]) for each in results] == [(0, 1), (0, 1)]


def test_what_a_bot_prints_leaves_the_json_alone_and_forfeits_are_reported():
    result = insuto("arena", "tokaido", f"{BOTS}:Raises", "random", "--games", 1, "--json")
    assert (result.returncode, json.loads(result.stdout)["results"][0]["forfeits"]) == (0, 1)
    assert "A bot may print." in result.stderr
    assert "forfeited 1 of 1 games. The records in insuto-forfeits" in result.stderr


def test_a_match_that_was_pickled_under_the_released_names_plays_on():
    match = Match("tokaido", [f"{BOTS}:Careless", "random"])
    today, released = b"insuto.bots.custom.loader\nCustomBot", b"insuto.bots.own\nOwnBot"
    pickled = pickle.dumps(match, protocol=2)
    assert today in pickled
    loaded = pickle.loads(pickled.replace(today, released))
    assert run(loaded, 1)["results"] == run(match, 1)["results"]


def test_a_careless_bot_still_repeats():
    match = Match("tokaido", [f"{BOTS}:Careless", "random"])
    assert run(match, 3)["results"] == run(match, 3, workers=2)["results"]


def test_a_bot_is_not_shown_the_real_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("PEEKED", str(tmp_path / "peeked"))
    match = Match("tokaido", [f"{BOTS}:Peeks", "random"])
    run(match, 6, records="records")
    real = []
    for number, path in enumerate(sorted(Path("records").iterdir())):
        dealt = re.findall(r"\* traveller (\w+)", path.read_text())
        real.append(" ".join(sorted(dealt[2 * match.seats(number)[1] :][:2])))
    peeked = (tmp_path / "peeked").read_text().splitlines()
    assert sum(guess == tiles for guess, tiles in zip(peeked, real, strict=True)) < 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_a_file_saved_on_windows_loads_and_can_import_its_neighbours(encoding):
    Path("私の bot").mkdir()
    Path("私の bot/helper.py").write_text("def pick(moves): return moves[0]")
    source = "import helper  # 隣\r\nclass ボット:\r\n"
    source += "  choose = lambda _, state: helper.pick(state.legal_moves())"
    Path("私の bot/bot.py").write_bytes(source.encode(encoding))
    report = run(Match("tokaido", ["私の bot/bot.py：ボット", "random"]), 1)
    assert report["results"][0]["forfeits"] == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (f"{BOTS}", "as in mybot.py:MyBot"),
        ("nowhere.py:Bot", "nowhere.py: The file cannot be read"),
        (f"{BOTS}:Absent", "has no class Absent"),
        (f"{BOTS}:Mute", "not a class with a method choose"),
        (f"{BOTS}:NeedsAnArgument", "weights"),
        ("broken.py:Bot", "(?s)line 1.*SyntaxError"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_any_game(name, cause):
    Path("broken.py").write_text("class Bot(")
    with pytest.raises(Problem, match=cause):
        Match("tokaido", [name, "random"])


def test_the_operator_seats_a_bot_at_tables_and_http_names_no_other(tmp_path):
    command = [*COMMAND, "serve", "--bot", f"First={BOTS}:First"]
    with Server(tmp_path / "insuto.sqlite3", command) as server:
        assert server.http.get("/api/games").json()["bots"][-1] == "first"
        table = server.table(["human", "bot:first", "human"])
        assert table.play()["over"]
        history = replay(table.send(0, "/record").content).history
        body = {"game": "tokaido", "seats": ["human", f"bot:{BOTS}:First"]}
        assert server.http.post("/api/tables", json=body).status_code == 400
    state = history.origin.clone()
    for entry in history.entries:
        assert entry.actor != 1 or entry.move == state.legal_moves()[0]
        state.apply(entry.move)


@pytest.mark.parametrize(
    ("pair", "cause"), [(f"{BOTS}:First", "NAME=path.py:Class"), (f"easy={BOTS}:First", "already")]
)
def test_the_server_refuses_a_badly_named_bot(pair, cause):
    result = insuto("serve", "--port", 0, "--no-browser", "--db", "unused", "--bot", pair)
    assert (result.returncode, cause in result.stderr) == (1, True)
