"""Seats, luck, the file of results, resuming, memory, workers and the cluster."""

import contextlib
import csv
import functools
import gc
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import insuto
from insuto.kernel.history import History
from insuto.kernel.records.replay import replay
from insuto.lab.arena import Match, run
from insuto.lab.matches.match import Outcome
from tests.support import running
from tests.support.running import COMMAND, ENGLISH, eventually

BOTS = ["easy", "random", "random"]


def lines(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@pytest.mark.parametrize("count", [2, 3, 5])
def test_every_bot_has_every_seat_in_a_lap_and_its_neighbours_change(count):
    match = Match("tokaido", ["random"] * count)
    for lap in range(4):
        seatings = [match.seats(lap * count + step) for step in range(count)]
        assert all(sorted(seats) == list(range(count)) for seats in zip(*seatings, strict=True))
    gaps = {(seats[1] - seats[0]) % count for seats in map(match.seats, range(40 * count))}
    assert gaps == set(range(1, count))


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_the_games_of_a_deal_begin_alike_and_the_next_deal_does_not(game_id):
    match = Match(game_id, ["random"] * 3)
    openings = [match.play(number).moves[:4] for number in (0, 1, 2, 3)]
    assert openings[0] == openings[1] == openings[2] != openings[3]


def test_a_deal_shares_its_prices_however_the_games_go():
    match = Match("tinners-trail", ["random"] * 3)
    prices, rolls = [], set()
    for number in range(4):
        history = History(match.origin)
        events = [e for move in match.play(number).moves for e in history.apply(move).events]
        prices.append([event.values["dice"] for event in events if event.key == "priced"])
        rolls.add(tuple(event.key for event in events if "dice" in event.values))
    assert len(rolls) > 2, "the surveys between the prices differ"
    assert prices[0] == prices[1] == prices[2] != prices[3]


def test_the_results_and_the_records_agree_with_the_file(tmp_path):
    out, folder = tmp_path / "games.csv", tmp_path / "records"
    results = run(Match("tokaido", BOTS), 6, out=out, records=folder)["results"]
    with out.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    for row, path in zip(rows, sorted(folder.iterdir()), strict=True):
        read, seat = replay(path.read_bytes()), int(row["seat_1"])
        assert (read.names[seat], row["bot_1"]) == ("easy", "easy")
        assert read.history.state.scores()[seat] == int(row["score_1"])
    scores = [int(row["score_1"]) for row in rows]
    assert results[0]["mean_score"] == round(sum(scores) / 6, 2)
    assert results[0]["wins"] == sum(row["place_1"] == "1" for row in rows)
    # Two deals: t is 12.706, and the standard error is half the gap between their means.
    half = 12.706 * abs(sum(scores[:3]) - sum(scores[3:])) / 6
    assert results[0]["mean_score_95"][1] == pytest.approx(sum(scores) / 6 + half, abs=0.02)


def test_a_bots_name_is_no_formula_in_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("=1,2.py").write_text("class B:\n  choose = lambda _, state: state.legal_moves()[0]")
    for games in (1, 2):
        run(Match("tokaido", ["=1,2.py:B", "random"]), games, out="games.csv")
    rows = csv.DictReader(Path("games.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["bot_1"] for row in rows] == ["'=1,2.py:B"] * 2


def test_a_solo_game_has_no_rating():
    (result,) = run(Match("viticulture", ["random"]), 1)["results"]
    assert (result["rating"], result["mean_score_95"], result["wins"]) == (None, None, 0)


@pytest.mark.parametrize("name", ["games.csv", "games.JSONL"])
def test_a_run_resumes_from_a_file_cut_anywhere(tmp_path, name):
    match, out = Match("tokaido", BOTS), tmp_path / name
    results = run(match, 4, out=out)["results"]
    whole = out.read_bytes()
    for cut in (0, 5, whole.index(b"\n") + 1, len(whole) // 2, len(whole) - 1, len(whole)):
        out.write_bytes(whole[:cut])
        report = run(match, 4, out=out)
        assert (report["results"], out.read_bytes()) == (results, whole)
    assert report["resumed"] == 4
    out.write_bytes(whole.replace(b"\n", b"\r\n") + b"\r\n")
    assert run(match, 5, out=out)["results"] == run(match, 5)["results"]
    assert run(match, 4, out=out)["results"] == results


def test_a_run_resumes_from_a_file_that_a_spreadsheet_has_saved(tmp_path):
    match, out = Match("tokaido", BOTS), tmp_path / "games.csv"
    run(match, 2, out=out)
    rows = [line.split(",") for line in out.read_text(encoding="utf-8-sig").splitlines()]
    quoted = [",".join(f'"{cell}"' for cell in row) for row in rows]
    out.write_bytes("\r\n,,,\r\n".join(quoted).encode("cp932"))
    assert [run(match, games, out=out)["resumed"] for games in (3, 4)] == [2, 3]


def test_a_file_that_holds_anything_else_is_left_alone(tmp_path):
    match, out = Match("tokaido", BOTS), tmp_path / "games.jsonl"
    run(match, 3, out=out)
    first, _, third = out.read_bytes().splitlines(keepends=True)
    for other, content, cause in [
        (Match("tokaido", BOTS, seed=1), first, "other than this match"),
        (Match("tokaido", BOTS, {"gastronomy": True}), first, "other than this match"),
        (match, b"My notes, with no end of line", "other than this match"),
        (match, first + third, "Line 2 of"),
    ]:
        out.write_bytes(content)
        with pytest.raises(insuto.Problem, match=cause):
            run(other, 4, out=out)
        assert out.read_bytes() == content
    for path, cause in [("games.txt", "must end in"), ("no/games.csv", "cannot be written")]:
        with pytest.raises(insuto.Problem, match=cause):
            run(match, 1, out=tmp_path / path)


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_command_resumes_to_the_same_results(tmp_path, stop):
    out = tmp_path / "games.jsonl"
    command = [*COMMAND, "arena", "tokaido", *BOTS, "--out", out, "--workers", "2"]
    with subprocess.Popen(
        [*command, "--games", "1000000"],
        env=ENGLISH,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            eventually(lambda: lines(out) >= 3)
            process.send_signal(getattr(signal, stop))
            said = process.communicate(timeout=60)[1]  # It ends only once the workers have too.
        finally:
            process.kill()
    assert ("the same command goes on" in said) == (stop == "SIGINT")
    games = (done := lines(out)) + 3
    report = json.loads(running.insuto(*command[3:], "--games", games, "--json").stdout)
    assert report["resumed"] == done
    assert report["results"] == run(Match("tokaido", BOTS), games)["results"]


def test_a_worker_that_dies_is_replaced():
    match, before = Match("tokaido", BOTS), set(multiprocessing.active_children())

    def kill_one(done):
        if done == 1:
            (set(multiprocessing.active_children()) - before).pop().kill()

    assert run(match, 30, workers=2, progress=kill_one)["results"] == run(match, 30)["results"]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_is_shown_a_progress_bar():
    ours, theirs = os.openpty()
    command = [*COMMAND, "arena", "tokaido", "random", "random", "--games", "4", "--workers", "1"]
    environment = ENGLISH | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=theirs, env=environment):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert b"4/4" in shown


@pytest.mark.parametrize("workers", [1, 2])
def test_memory_stays_flat_at_ten_times_the_games(tmp_path, workers, size):
    """What is held at the last game. Keeping so much as a number for each would show."""
    match = Match("tokaido", ["random"] * 2)
    match.play = functools.partial(Outcome, seats=[0, 1], scores=[9, 8], places=[1, 2], forfeits=[])

    def held(games):
        def look(done):
            if done == games:
                gc.collect()
                seen.append(tracemalloc.get_traced_memory()[0])

        seen = []
        tracemalloc.start()
        try:
            run(match, games, workers, out=tmp_path / f"{games}.csv", progress=look)
        finally:
            tracemalloc.stop()
        return seen[0]

    few = size(200, 2000)
    held(2)
    assert held(10 * few) - held(few) < 9 * few * 16


@contextlib.contextmanager
def dask(*arguments, folder):
    command = [sys.executable, "-m", "dask", *map(str, arguments), "--host", "127.0.0.1"]
    with (folder / "dask.log").open("a") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, cwd=folder)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_same_results(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text(
        "import os\n"
        "class Bot:\n"
        "    def __init__(self):\n"
        "        open(f'played-for-{os.getppid()}', 'w').close()\n"
        "    def choose(self, state):\n"
        "        return state.legal_moves()[0]\n"
    )
    card, out = tmp_path / "scheduler.json", tmp_path / "games.jsonl"
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", card]
    worker = ["worker", *quiet, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path]
    arena = ["arena", "tokaido", f"{bot}:Bot", "random", "--games", "60", "--json"]
    with (
        dask("scheduler", *quiet, "--port", 0, folder=tmp_path),
        dask(*worker, folder=tmp_path) as doomed,
        dask(*worker, folder=tmp_path) as survivor,
    ):
        eventually(lambda: (tmp_path / "dask.log").read_text().count("Registered to") == 2, 180)
        address = json.loads(card.read_text())["address"]
        command = [*COMMAND, *arena, "--cluster", address, "--out", out]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=tmp_path) as client:
            try:
                eventually((tmp_path / f"played-for-{doomed.pid}").exists, 180)
                doomed.kill()
                assert lines(out) < 60
                report = json.loads(client.communicate(timeout=300)[0])
            finally:
                client.kill()
    assert (tmp_path / f"played-for-{survivor.pid}").exists()
    alone = subprocess.check_output([*COMMAND, *arena, "--workers", "1"], cwd=tmp_path)
    assert report["results"] == json.loads(alone)["results"]


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:1"])
def test_a_bad_cluster_address_is_named(address):
    with pytest.raises(insuto.Problem, match="cannot be reached"):
        run(Match("tokaido", BOTS), 1, cluster=address)
