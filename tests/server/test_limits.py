"""What an operator can limit, and whom each limit holds."""

import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from insuto.server.config import ServerConfig, clean_url
from insuto.server.middleware import _length_without_record
from tests.support.running import SETTING_OUT, Server, eventually, heard, refused

PEOPLE = {"game": "tokaido", "seats": ["human"] * 3, "record": SETTING_OUT}
LIMITS = {
    "requests-per-minute": 25,
    "chat-per-minute": 2,
    "passwords-per-minute": 2,
    "bot-seconds-per-minute": 0.000001,
    "tables-per-client": 2,
    "sockets-per-client": 2,
    "sockets": 3,
    "body-bytes": 500,
    "file-bytes": 1000,
}
PUBLIC = "games.example"


def behind_a_proxy(number):
    """The header with which a proxy names its caller. Nothing is sent to that address."""
    return {"X-Forwarded-For": f"203.0.113.{number}"}


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    options = [f"--limit={name}={value}" for name, value in LIMITS.items()]
    options += ["--password", "合言葉", "--public-url", f"https://{PUBLIC}"]
    with Server(tmp_path_factory.mktemp("strict") / "insuto.sqlite3", options=options) as running:
        running.callers = iter(range(200))
        yield running


@pytest.fixture
def strict(strict_server):
    """The strict server, as a caller who has spent nothing yet."""
    strict_server.http.headers.update(behind_a_proxy(next(strict_server.callers)))
    return strict_server


def create(server, password="合言葉", **more):
    return server.http.post("/api/tables", json=PEOPLE | {"password": password} | more)


def test_the_usual_limits_spare_this_machine_but_not_a_proxys_callers(server):
    def statuses(headers):
        replies = (server.http.post("/api/tables", json=PEOPLE, headers=headers) for _ in range(51))
        return [reply.status_code for reply in replies]

    assert statuses({}) == [201] * 51
    assert statuses(behind_a_proxy(1)) == [201] * 50 + [429]


def test_a_table_needs_the_password_which_cannot_be_guessed_at_length(strict):
    assert create(strict).status_code == 201
    assert refused(create(strict, None)) == (403, "password-needed")
    assert [refused(create(strict, "guess")) for _ in range(3)] == [
        *[(403, "password-wrong")] * 2,
        (429, "past-passwords-per-minute"),
    ]


def test_requests_past_the_rate_are_told_when_to_come_back_and_hold_up_nobody_else(strict):
    replies = [strict.http.get("/api/server") for _ in range(40)]
    assert [reply.status_code for reply in replies[:25]] == [200] * 25
    last = next(reply for reply in replies if reply.status_code == 429)
    assert "25 a minute" in last.json()["message"]
    assert int(last.headers["Retry-After"]) > 0
    assert strict.http.get("/api/server", headers=behind_a_proxy(250)).status_code == 200
    assert strict.http.get("/api/health").status_code == 200


def test_tables_chat_and_bodies_are_limited(strict):
    table, other = (strict.create(**PEOPLE, password="合言葉") for _ in range(2))
    assert refused(create(strict)) == (429, "past-tables-per-client")
    other.call(other.host, method="DELETE")
    assert create(strict).status_code == 201
    assert [table.send(0, "/chat", {"text": "a"}).status_code for _ in range(3)] == [200, 200, 429]
    assert refused(table.send(0, "/chat", {"text": "a" * 500})) == (413, "request-too-large")
    assert strict.http.post("/api/replays", content=b"#" * 1001).status_code == 413


def test_bot_time_is_limited(strict):
    table = strict.create(**PEOPLE, password="合言葉")
    table.do(0, "/hint")
    assert refused(table.send(0, "/hint", {})) == (429, "past-bot-seconds-per-minute")
    assert refused(create(strict, seats=["bot:easy"] * 3)) == (429, "past-bot-seconds-per-minute")
    assert table.move(table.waiting(), "go 4").status_code == 200


def test_sockets_are_limited_for_a_client_and_in_all(strict):
    table = strict.create(**PEOPLE, password="合言葉")

    def outcome(stack, caller):
        try:
            heard(
                stack.enter_context(table.listen(None, additional_headers=behind_a_proxy(caller)))
            )
        except ConnectionClosed as closed:
            return closed.rcvd.code, closed.rcvd.reason
        return "open"

    with ExitStack() as stack:
        assert [outcome(stack, caller) for caller in (201, 201, 201, 202, 203)] == [
            *("open", "open", (4429, "past-sockets-per-client")),
            *("open", (4429, "past-sockets")),
        ]
    with ExitStack() as stack:
        assert eventually(lambda: outcome(stack, 201) == "open")


def test_a_server_behind_a_proxy_answers_to_its_public_name_and_no_other(strict):
    def status(**headers):
        return strict.http.get("/api/health", headers=headers).status_code

    assert status(Host=PUBLIC, Origin=f"https://{PUBLIC}") == 200
    assert status(Origin=f"https://{PUBLIC}") == 200
    assert [status(Host=f"a.{PUBLIC}"), status(Host=PUBLIC, Origin="null")] == [403, 403]
    assert strict.http.get("/api/server").json()["address"] == f"https://{PUBLIC}/"


def test_a_server_on_a_network_answers_to_addresses_and_its_own_names():
    site = ServerConfig(loopback_only=False, other_names=frozenset({"Den.Example"}))
    assert all(
        map(site.answers_to, ["192.168.1.5", "fe80::1", "den.example", socket.gethostname()])
    )
    assert not site.answers_to("other.example")
    assert not ServerConfig().answers_to("192.168.1.5")
    assert clean_url(" https://Games.Example:443/insuto ") == "https://games.example/insuto/"


def test_a_socket_that_never_reads_holds_nobody_up_and_is_sent_the_whole_state_at_last(server):
    table = server.table(["human"] * 3, game="age-of-steam")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with table.listen(None, sock=narrow, max_queue=1) as stuck, table.listen(None) as reader:
        heard(stuck), heard(reader)
        for number in range(450):  # More than the system's buffers hold.
            table.do(0, "/invitation")
            assert heard(reader)["revision"] == number + 1
        table.move(now := table.waiting(), now["moves"][0])
        assert heard(reader)["version"] == 1
        backlog = [heard(stuck)]
        while backlog[-1]["version"] < 1:
            backlog.append(heard(stuck))
    assert len(backlog) < 450
    assert any("log" in message for message in backlog)


@pytest.mark.parametrize("record", ["", 'a "b" c', "ends with \\", '\\"', "\n\t\u65c5"])
def test_only_the_record_is_left_out_of_a_new_tables_length(record):
    body = {"name": '"record": "', "record": record, "game": "tokaido"}
    without = r'{"name": "\"record\": \"", , "game": "tokaido"}'
    assert _length_without_record(json.dumps(body).encode()) == len(without)
