"""kill -9 at random moments, while all four games are being played."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

import insuto
from insuto.kernel.records.replay import replay
from tests.support.forking import ForkedServer
from tests.support.postgres import Postgres
from tests.support.running import Server, eventually

PEOPLE = ["human"] * 3
WITH_A_BOT = ["human", "bot:random", "human"]
ROUNDS = [0, *(pytest.param(number, marks=pytest.mark.full) for number in range(1, 5))]
"""In the full tests, five rounds of 100 kills on each of two databases make 1,000."""


class Client:
    """Plays one game after another, and repeats any request until it is answered."""

    def __init__(self, server, game, seats):
        self.http = httpx2.Client(base_url=f"{server.address}api/", timeout=60, trust_env=False)
        self.game = game
        self.seats = seats
        self.rng = random.Random()
        self.moves = 0
        self.tables = []
        self.stop = threading.Event()

    def ask(self, path, token=None, body=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}

        def attempt():
            try:
                return self.http.request(
                    "POST" if body else "GET", path, headers=headers, json=body
                )
            except httpx2.TransportError:
                return None

        reply = eventually(attempt)
        assert reply.is_success, reply.text
        return reply.json()

    def play(self):
        with self.http:
            while not self.stop.is_set():
                table = self.ask("tables", body={"game": self.game, "seats": self.seats})
                self.tables.append(table | {"acknowledged": (acknowledged := [])})
                self.play_at(f"tables/{table['id']}", table["tokens"], acknowledged)

    def play_at(self, path, tokens, acknowledged):
        now = self.ask(path)
        while not self.stop.is_set() and not now["over"]:
            token = tokens[seat := now["actor"]]
            if not now["moves"]:
                time.sleep(0 if token else 0.01)
                now = self.ask(path, token)
                continue
            version, move = now["version"], self.rng.choice(now["moves"])
            body = {"id": str(self.moves), "version": version, "move": move}
            now = self.ask(f"{path}/moves", token, body)
            acknowledged.append((version, seat, move))
            self.moves += 1


def kill_during_play(server, seats, kills, longest_wait):
    """Each kill comes at a random moment, once every game has had a move since the last one."""
    rng = random.Random()
    clients = [Client(server, game, seats) for game in insuto.game_ids()]
    with ThreadPoolExecutor(len(clients)) as pool:
        playing = [pool.submit(client.play) for client in clients]

        def more_than(moves):
            for ended in filter(lambda each: each.done(), playing):
                ended.result()
            return all(client.moves > made for client, made in zip(clients, moves, strict=True))

        try:
            for _ in range(kills):
                moves = [client.moves for client in clients]
                eventually(lambda moves=moves: more_than(moves))
                time.sleep(rng.uniform(0, longest_wait))
                server.kill()
                server.start()
        finally:
            for client in clients:
                client.stop.set()
        for each in playing:
            each.result()
    return [table for client in clients for table in client.tables]


def stored_moves(server, table):
    """The people's moves in a table's record, each with the version that it answered."""
    path, host = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['host']}"}
    server.http.post(f"{path}/close", headers=host)
    entries = replay(server.http.get(f"{path}/record").content).history.entries
    choices = [entry for entry in entries if entry.actor >= 0 and not entry.forced]
    assert len(choices) == server.http.get(f"{path}/glance").json()["version"]
    return [(n, e.actor, e.text) for n, e in enumerate(choices) if table["tokens"][e.actor]]


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.mark.parametrize("_round", ROUNDS)
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_no_acknowledged_move_is_lost_or_doubled(tmp_path, size, request, kind, _round):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgresql" else None
    with ForkedServer(tmp_path / "insuto.sqlite3", url=url) as server:
        for table in kill_during_play(server, PEOPLE, size(5, 100), longest_wait=0.04):
            assert stored_moves(server, table) == table["acknowledged"]


def test_bots_play_on_after_each_kill_of_the_command(tmp_path, size):
    with Server(tmp_path / "insuto.sqlite3") as server:
        for table in kill_during_play(server, WITH_A_BOT, size(2, 10), longest_wait=0.3):
            assert stored_moves(server, table) == table["acknowledged"]
