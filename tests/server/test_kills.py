"""kill -9 at random moments, while all four games are being played."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2

import insuto
from insuto.kernel.records.replay import replay
from tests.support.running import Server, eventually

BOT = 1


class Client:
    """Plays one game after another, and repeats any request until it is answered."""

    def __init__(self, server, game):
        self.http = httpx2.Client(base_url=f"{server.address}api/", timeout=60, trust_env=False)
        self.game = game
        self.rng = random.Random(game)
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
                seats = ["human", "bot:random", "human"]
                table = self.ask("tables", body={"game": self.game, "seats": seats})
                self.tables.append(table | {"acknowledged": (acknowledged := [])})
                self.play_at(f"tables/{table['id']}", table["tokens"], acknowledged)

    def play_at(self, path, tokens, acknowledged):
        while not self.stop.is_set() and not (now := self.ask(path))["over"]:
            if (seat := now["actor"]) == BOT:
                time.sleep(0.01)
                continue
            move = self.rng.choice(self.ask(path, tokens[seat])["moves"])
            body = {"id": str(self.moves), "version": now["version"], "move": move}
            self.ask(f"{path}/moves", tokens[seat], body)
            acknowledged.append((now["version"], seat, move))
            self.moves += 1


def test_no_acknowledged_move_is_lost_or_doubled(tmp_path, size):
    rng = random.Random()
    with Server(tmp_path / "insuto.sqlite3") as server, ThreadPoolExecutor(4) as pool:
        clients = [Client(server, game) for game in insuto.game_ids()]
        playing = [pool.submit(client.play) for client in clients]

        def more_than(moves):
            for ended in filter(lambda each: each.done(), playing):
                ended.result()
            return all(client.moves > made for client, made in zip(clients, moves, strict=True))

        try:
            for _ in range(size(5, 50)):
                moves = [client.moves for client in clients]
                eventually(lambda moves=moves: more_than(moves))
                time.sleep(rng.uniform(0, 0.3))
                server.kill()
                server.start()
        finally:
            for client in clients:
                client.stop.set()
        for each in playing:
            each.result()

        for table in (table for client in clients for table in client.tables):
            path, host = f"/api/tables/{table['id']}", {"Authorization": f"Bearer {table['host']}"}
            version = server.http.post(f"{path}/close", headers=host).json()["version"]
            entries = replay(server.http.get(f"{path}/record").content).history.entries
            choices = [entry for entry in entries if entry.actor >= 0 and not entry.forced]
            made = [(n, e.actor, e.text) for n, e in enumerate(choices) if e.actor != BOT]
            assert (made, len(choices)) == (table["acknowledged"], version)
