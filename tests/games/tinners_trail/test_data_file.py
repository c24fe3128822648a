"""An owner of the box corrects our file by hand."""

import json
import pickle
import tomllib

import pytest

import insuto
from insuto.kernel.records.replay import replay
from insuto.lab.conformance import check_game
from tests.games.tinners_trail.positions import TINNERS, cubes, stocked, view
from tests.support import running
from tests.support.rules import moves, play

OURS = TINNERS.data_file().read_text(encoding="utf-8")
CORRECTED = (
    OURS.replace("tin = 3\ncopper = 1", "tin = 7\ncopper = 1", 1)
    .replace("stacks = [1, 2, 2, 3]", "stacks = [4, 2, 3, 4]")
    .replace("cost = 20, points = [24, 20, 16, 12]", "cost = 25, points = [30, 25, 20, 15]")
)
WIDE_DIGITS = {code: code + 0xFEE0 for code in range(0x30, 0x3A)}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "My Box.toml"
    path.write_text(CORRECTED, encoding="utf-8")
    return path


def test_export_writes_a_commented_file_and_never_overwrites_one(tmp_path):
    assert running.insuto("data", "export", "tinners-trail").stdout == OURS
    assert "# " in OURS and "RECONSTRUCTED" in OURS
    path = tmp_path / "box.toml"
    assert running.insuto("data", "export", "tinners-trail", path).returncode == 0
    assert view(stocked(data=path)) == view(stocked())
    assert "File exists" in running.insuto("data", "export", "tinners-trail", path).stderr


@pytest.mark.parametrize(
    "content",
    [
        CORRECTED.encode(),
        CORRECTED.encode("utf-8-sig"),
        CORRECTED.encode("utf-16"),
        CORRECTED.replace("〜", "～").encode("cp932"),
        CORRECTED.replace("\n", "\r\n\r\n").encode(),
        CORRECTED.translate(WIDE_DIGITS).encode(),
        CORRECTED.upper().encode(),
        CORRECTED.replace("tin = 7", 'tin = "7"').replace('"St Just"', "“St Just”").encode(),
        json.dumps(tomllib.loads(CORRECTED)).encode(),
    ],
    ids=len,
)
def test_a_corrected_file_plays_however_it_was_saved(file, content):
    file.write_bytes(content)
    state = play(stocked(data=str(file)), "roll 1 1 2, roll 1 1 2")
    assert (cubes(state, "st_just"), "pumps 4" in moves(state)) == ("7/1/2", True)
    assert [row["cost"] for row in view(state)["investments"]] == [5, 10, 15, 25, 30, 40, 50]


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        (
            'neighbours = ["st_ives"]',
            'neighbours = ["st_ives", "fowey"]',
            "areas.st_just.neighbours",
            "one-way",
        ),
        (
            'neighbours = ["st_ives"]',
            'neighbours = ["st_eves"]',
            "areas.st_just.neighbours",
            "no area “st_eves”",
        ),
        (
            'neighbours = ["st_ives"]',
            'neighbours = ["st_just"]',
            "areas.st_just.neighbours",
            "its own neighbour",
        ),
        ('["st_ives"]', '["st_ives", "st_ives"]', "areas.st_just.neighbours", "twice"),
        (
            "from = 7, to = 8",
            "from = 8, to = 8",
            "prices.tin[3]",
            "totals from 7 to 7 have no price",
        ),
        ("from = 7, to = 8", "from = 6, to = 8", "prices.tin[3]", "also in the band before"),
        ("from = 9, price", "from = 9, to = 10, price", "prices.tin[4]", "no “to”"),
        ("to = 8, price = 6", "to = 8, price = 5", "prices.tin[3]", "must be higher"),
        ("tin = [0, 1, 1, 2, 2, 3]", "tin = [0, 1.5]", "dice.tin[2]", "not a whole number"),
        ("stacks = [1, 2, 2, 3]", "stacks = [1, 2]", "pumps.stacks", "must have 4"),
        ("cost = 20", "cost = 15", "investments.rows[4]", "already a row for £15"),
        ("coastal = true", "costal = true", "areas.st_just", "“costal” is not known"),
        ("coastal = true\n", "", "areas.st_just", "“coastal” is missing"),
        ("coastal = true", 'coastal = "partly"', "areas.st_just.coastal", "neither true nor false"),
        ("[areas.st_just]", '[areas."st just"]', "areas.st just", "an area’s id"),
        ("[areas.st_ives]", "[areas.st_just]", "line", "not valid TOML"),
    ],
)
def test_a_wrong_file_is_refused_with_the_place_and_the_cause(file, old, new, place, cause):
    file.write_text(OURS.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(insuto.Problem) as caught:
        TINNERS.start(3, data=file)
    assert all(part in str(caught.value) for part in (file.name, place, cause))
    assert place in caught.value.message("ja") != str(caught.value)


def test_a_missing_or_huge_file_is_refused(file):
    with pytest.raises(insuto.Problem, match="No such file"):
        TINNERS.start(3, data=file.with_name("gone.toml"))
    file.write_text("#" * 1_000_001)
    with pytest.raises(insuto.Problem, match="1,000,000 bytes"):
        TINNERS.start(3, data=file)


def test_a_corrected_board_passes_the_battery_and_outlives_its_file(file):
    state = TINNERS.start(4, data=file)
    file.unlink()
    assert view(pickle.loads(pickle.dumps(state))) == view(state)
    assert check_game(state.setup, seed=1, level="normal").state.actor == insuto.OVER


def test_the_arena_takes_the_file(file):
    bots = ["random"] * 3
    result = running.insuto(
        "arena",
        "tinners-trail",
        *bots,
        "--games",
        2,
        "--workers",
        2,
        "--json",
        "--option",
        f"data={file}",
    )
    assert json.loads(result.stdout)["options"] == {"data": "own"}


def test_a_table_and_its_record_carry_the_content(server):
    content = server.http.post("/api/games/tinners-trail/data", content=CORRECTED).json()["content"]
    table = server.table(["bot:easy"] * 3, "tinners-trail", data=content)
    end = table.play()
    state = replay(table.send(None, "/record").content).history.state
    assert (state.scores(), view(state)["investments"][3]["cost"]) == (end["scores"], 25)


def test_neither_http_nor_a_record_reads_a_path(server, file):
    body = {"game": "tinners-trail", "seats": ["human"] * 3, "options": {"data": str(file)}}
    reply = server.http.post("/api/tables", json=body)
    assert (reply.status_code, reply.json()["error"]) == (400, "data-not-content")
    with pytest.raises(insuto.Problem, match="takes a file’s content"):
        replay(f"game: tinners-trail\nplayers: 3\noptions: data={TINNERS.data_file()}".encode())
