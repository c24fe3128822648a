"""Input past each limit in the manual is refused, within a cap on memory and on CPU time."""

import json
import os
import re
import resource
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

import insuto
from insuto.kernel.records.replay import replay
from tests.support.running import SETTING_OUT, Server, heard, refused

SPARE_BYTES = 150_000_000
CPU_SECONDS = 10  # A runaway takes minutes. These cases need a second or two.
ACCENTS = "\u0301\u0316"  # Normalising a run of these sorts it.

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@contextmanager
def memory_capped(pid):
    held = int(re.search(r"VmData:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
    before = resource.prlimit(pid, resource.RLIMIT_DATA)
    resource.prlimit(pid, resource.RLIMIT_DATA, (held + SPARE_BYTES, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_DATA, before)


@contextmanager
def capped():
    handler = signal.signal(signal.SIGPROF, lambda *_: pytest.fail("It ran away."))
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        with memory_capped(os.getpid()):
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("excess") / "insuto.sqlite3") as running:
        running.table(["human"] * 3)
        with memory_capped(running.process.pid):
            yield running


def built_in(game_id):
    game = insuto.game(game_id)
    return json.loads(game.data_option.read(game.data_file().read_bytes()))


def start_with(game_id, content):
    game = insuto.game(game_id)
    return game.start(3, **{game.data_option.name: content})


def map_with(cities=2, towns=0, goods=0, west=0):
    """A map of one row of stops."""
    stops = [{"id": f"s{n}", "q": west + n, "r": 0} for n in range(cities + towns)]
    city = {"colour": "red", "goods_columns": [], "starting_goods": 0}
    terrains = ["city"] * cities + ["town"] * towns
    return {
        "cities": [stops[0] | city | {"starting_goods": goods}]
        + [stop | city for stop in stops[1:cities]],
        "towns": stops[cities:],
        "hexes": [
            {"q": west + n, "r": 0, "terrain": terrain} for n, terrain in enumerate(terrains)
        ],
    }


def map_of_hexes(count):
    plains = [{"q": n % 40, "r": 1 + n // 40, "terrain": "plain"} for n in range(count - 2)]
    return map_with() | {"hexes": map_with()["hexes"] + plains}


def map_of_bytes(count):
    bare = json.dumps(map_with() | {"note": ""}, separators=(",", ":"))
    return map_with() | {"note": "x" * (count - len(bare))}


def map_of_depth(levels):
    return map_with() | {"note": json.loads("[" * (levels - 1) + "]" * (levels - 1))}


def board_with(place, value):
    content = built_in("tinners-trail")
    *tables, key = place.split(".")
    holder = content
    for table in tables:
        holder = holder[table]
    holder[key] = value
    return content


def areas(count):
    area = {"name": "A", "coastal": True, "tin": 1, "copper": 1, "neighbours": []}
    return {f"a{n}": area | {"centre": [n / 10, 50]} for n in range(count)}


def bands(count, top=20):
    rows = [{"from": n, "to": n, "price": top - count + 1 + n} for n in range(count)]
    del rows[0]["from"], rows[-1]["to"]
    return rows


def investments(count):
    return [{"cost": n + 1, "points": [4, 3, 2, 1]} for n in range(count)]


MAP_LIMITS = {
    "hexes": (1000, map_of_hexes),
    "coordinates": (99, lambda n: map_with(west=-n)),
    "cities": (60, lambda n: map_with(cities=n)),
    "stops": (60, lambda n: map_with(towns=n - 2)),
    "cubes": (44, lambda n: map_with(goods=n)),
    "bytes": (50_000, map_of_bytes),
    "depth": (32, map_of_depth),
}
DATA_LIMITS = {
    "areas": (30, lambda n: board_with("areas", areas(n))),
    "faces": (12, lambda n: board_with("dice.tin", [1] * n)),
    "face": (9, lambda n: board_with("dice.water", [n])),
    "printed": (9, lambda n: board_with("areas.st_just.tin", n)),
    "bands": (12, lambda n: board_with("prices.tin", bands(n))),
    "price": (20, lambda n: board_with("prices.tin", bands(2, top=n))),
    "pumps": (6, lambda n: board_with("pumps.stacks", [n] * 4)),
    "investments": (12, lambda n: board_with("investments.rows", investments(n))),
}


@pytest.mark.parametrize("name", MAP_LIMITS | DATA_LIMITS)
def test_a_file_is_taken_at_a_limit_and_refused_past_it(name):
    game_id = "age-of-steam" if name in MAP_LIMITS else "tinners-trail"
    limit, make = (MAP_LIMITS | DATA_LIMITS)[name]
    with capped():
        assert start_with(game_id, make(limit)).legal_moves()
        with pytest.raises(insuto.Problem, match=rf"\b{limit:,}\b"):
            start_with(game_id, make(limit + 1))


def test_a_record_is_taken_at_the_limit_and_refused_past_it():
    with capped():
        assert replay(SETTING_OUT.ljust(1_000_000, "#").encode()).history.entries
        with pytest.raises(insuto.Problem, match="1,000,000"):
            replay(SETTING_OUT.ljust(1_000_001, "#").encode())


def test_a_move_is_read_at_the_limit_and_refused_past_it():
    def refusal_of(length):
        with pytest.raises(insuto.Problem) as refusal:
            replay((SETTING_OUT + "1 " + "go ".ljust(length, "9")).encode())
        return refusal.value.cause.key

    assert refusal_of(1000) != "record-long-move"
    assert refusal_of(1001) == "record-long-move"


def test_a_huge_file_is_not_read_to_its_end(tmp_path):
    with (path := tmp_path / "huge.json").open("wb") as sparse:
        sparse.truncate(2**31)
    with capped(), pytest.raises(insuto.Problem, match="1,000,000"):
        start_with("age-of-steam", path)


def filled(start, repeated, end=""):
    """A file of nearly the largest size."""
    return (start + repeated * (990_000 // len(repeated.encode())) + end).encode()


@pytest.mark.parametrize(
    ("parts", "key"),
    [
        (('{"a":', "["), "data-too-deep"),
        (("a = ", "["), "data-too-deep"),
        (("a = ", "{b="), "data-too-deep"),
        (("", "a.", "a = 1"), "data-too-deep"),
        (("[", '"a".', "a]"), "data-too-deep"),
        (('{"a":[', "[],", "1]}"), "data-too-large"),
        (("", "[[a]]\n"), "data-too-large"),
        (('{"a":', "9", "}"), "data-unparsed"),
        (('{"a', '\\"'), "data-unparsed"),
        (("{", ", "), "data-unparsed"),
        (("", "// \n"), "data-unparsed"),
        (("a = 0x", "f"), "data-unparsed"),
        (("a = 0b", "1"), "data-unparsed"),
        (("a = ", "9"), "data-unparsed"),
        (("a = ", "9_", "9"), "data-unparsed"),
        (("a = 0.", "9"), "data-unparsed"),
        (("a = 1e", "9"), "data-unparsed"),
        (("a = ", "\N{FULLWIDTH DIGIT NINE}"), "data-unparsed"),
        (("a", ACCENTS), "data-unparsed"),
        (("a", "\ufdfa"), "data-unparsed"),
        (("a =", " ", "="), "data-unparsed"),
        (('a = ."', '.\\"'), "data-unparsed"),
    ],
    ids=ascii,
)
def test_a_file_that_is_costly_to_parse(parts, key):
    with capped(), pytest.raises(insuto.Problem) as refusal:
        insuto.game("tinners-trail").data_option.read(filled(*parts))
    assert refusal.value.key == key


@pytest.mark.parametrize("first", ["k{}", "'#{}'", '"\'{}"'])
def test_a_file_of_many_deep_tables(first):
    file = "".join(f"[{first.format(n)}{'.a' * 30}]\n" for n in range(14_000))
    with capped(), pytest.raises(insuto.Problem) as refusal:
        insuto.game("tinners-trail").data_option.read(file.encode())
    assert refusal.value.key == "data-too-large"


def test_comments_do_not_count_towards_a_files_tables():
    game = insuto.game("tinners-trail")
    file = game.data_file().read_bytes()
    assert game.data_option.read(file + b"# a. b.\n" * 50_000) == game.data_option.read(file)


@pytest.mark.parametrize(
    "parts",
    [
        (SETTING_OUT, "1 go 1\n"),
        (SETTING_OUT + "1 go ", "9"),
        (SETTING_OUT + "1 go", " 1"),
        (SETTING_OUT + "1 go", ACCENTS),
        (SETTING_OUT + "1 ", "\ufdfa"),
        ("", " ", "x"),
        ("", "x"),
        ("game: tokaido\nplayers: ", "9"),
        ("game: tokaido\nplayers: 3\noptions: ", "initiation=true,"),
        ("game: tokaido\nplayers: 3\nscores: ", "1,"),
        ("game: tokaido\nplayers: 3\nnames: ", "["),
        ("game: tokaido\nplayers: 3\nsnapshot: ", "["),
        ("game: age-of-steam\nplayers: 3\ndata: [", "[],", "1]"),
    ],
    ids=lambda parts: ascii("".join(parts)[-20:]),
)
def test_a_record_that_is_costly_to_parse(parts):
    with capped(), pytest.raises(insuto.Problem, match=r"^line \d") as refusal:
        replay(filled(*parts))
    assert len(str(refusal.value)) < 500


def test_a_name_a_chat_line_and_an_id_are_taken_at_their_limits_and_refused_past_them(server):
    table = server.table(["human"] * 3)

    def statuses(past):
        body = {"game": "tokaido", "seats": ["human"] * 2, "names": ["名" * (24 + past), ""]}
        now = table.waiting()
        return [
            server.http.post("/api/tables", json=body).status_code,
            table.send(0, "/chat", {"text": "話" * (500 + past)}).status_code,
            table.move(now, now["moves"][0], id="i" * (128 + past)).status_code,
        ]

    assert statuses(past=1) == [400, 400, 400]
    assert statuses(past=0) == [201, 200, 200]


@pytest.mark.parametrize(
    ("path", "limit", "body", "status"),
    [
        ("/api/qr", 65_536, '{"link": "a"}', 200),
        ("/api/tables", 65_536, '{"game": "tokaido", "seats": ["human", "human"]}', 201),
        ("/api/replays", 1_000_000, SETTING_OUT, 200),
        ("/api/games/age-of-steam/data", 1_000_000, json.dumps(map_with()), 200),
    ],
    ids=["request", "table", "record", "map"],
)
def test_a_body_is_taken_at_its_limit_and_refused_past_it(server, path, limit, body, status):
    def post(content):
        return server.http.post(path, content=content, headers={"Content-Type": "application/json"})

    assert post(body.ljust(limit)).status_code == status
    assert refused(post(body.ljust(limit + 1))) == (413, "request-too-large")
    unannounced = (b" " * 1_000_000 for _ in range(SPARE_BYTES // 1_000_000 + 50))
    assert refused(post(unannounced)) == (413, "request-too-large")


@pytest.mark.parametrize(
    ("more", "status"),
    [
        (lambda: {"record": SETTING_OUT.ljust(1_000_000, "#")}, 201),
        (lambda: {"record": SETTING_OUT.ljust(1_000_001, "#")}, 400),
        (lambda: {"seats": [1] * 600_000}, 413),
        (lambda: dict.fromkeys(map(str, range(100_000)), 1), 413),
        (lambda: {"seats": [1] * 20_000}, 400),
        (lambda: {"seats": ["human"] * 7000}, 400),
    ],
    ids=["record", "longer record", "many values", "many keys", "many faults", "many seats"],
)
def test_only_its_record_may_make_a_new_table_large(server, more, status):
    body = {"game": "tokaido", "seats": ["human"] * 3, "record": SETTING_OUT} | more()
    assert server.http.post("/api/tables", json=body).status_code == status


def test_a_socket_message_is_taken_at_the_limit_and_closes_the_socket_past_it(server):
    with server.table(["human"] * 3).listen(None) as socket:
        heard(socket)
        socket.send("x" * 65_536)
        assert heard(socket) == {"pong": True}
        with pytest.raises(ConnectionClosed) as closed:
            socket.send("x" * 65_537)
            heard(socket)
    assert closed.value.rcvd.code == 1009
