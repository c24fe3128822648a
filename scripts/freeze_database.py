"""Freezes a database, and a record of each game, as fixtures that later releases must open.

Run it, with the Python of an installed Insuto, once for each new schema or rules version:
python scripts/freeze_database.py tests/fixtures/schema-NUMBER
"""

from __future__ import annotations

import json
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx2

import insuto

UNFINISHED_MOVES = 40


class Server(NamedTuple):
    http: httpx2.Client
    database: str


def play(http: httpx2.Client, game: str, moves: int, record: str | None = None) -> dict[str, Any]:
    """Create a table and make random moves. Returns its keys and where it stands."""
    body = {"game": game, "seats": ["human"] * 3, "names": ["Left", "Middle", "右"]}
    table = http.post("tables", json={**body, "record": record}).raise_for_status().json()
    path, rng = f"tables/{table['id']}", random.Random(game)
    keys = [{"Authorization": f"Bearer {token}"} for token in table["tokens"]]
    while (now := http.get(path).json())["version"] < moves and not now["over"]:
        key = keys[now["actor"]]
        move = rng.choice(http.get(path, headers=key).json()["moves"][:3])
        made = {"id": str(now["version"]), "version": now["version"], "move": move}
        http.post(f"{path}/moves", headers=key, json=made).raise_for_status()
    if "notes" in now:
        http.post(f"{path}/chat", headers=keys[2], json={"text": "また明日"}).raise_for_status()
    kept = {name: now[name] for name in ("game", "version", "actor", "scores")}
    return {"id": table["id"], "tokens": table["tokens"], **kept}


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        database = f"{scratch}/insuto.sqlite3"
        options = ["--no-browser", "--port", "0", "--db", database]
        command = [sys.executable, "-m", "insuto", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+/", server.stdout.readline())[0]
                with httpx2.Client(base_url=f"{address}api/", timeout=60, trust_env=False) as http:
                    yield Server(http, database)
            finally:
                server.terminate()


def freeze_tables(server: Server, folder: Path, records: Mapping[str, str]) -> None:
    """Save a database with an unfinished table of each game, and one begun from each record."""
    starts = [*dict.fromkeys(insuto.game_ids()).items(), *records.items()]
    tables = [play(server.http, game, UNFINISHED_MOVES, record) for game, record in starts]
    with closing(sqlite3.connect(server.database)) as db:
        db.execute("VACUUM INTO ?", [str(folder / "insuto.sqlite3")])
    lines = ",\n".join(map(json.dumps, tables))
    (folder / "tables.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    with serving() as server:
        freeze_tables(server, folder, {})
        for game in insuto.game_ids():
            table = play(server.http, game, sys.maxsize)
            record = server.http.get(f"tables/{table['id']}/record")
            (folder / f"{game}.insuto").write_bytes(record.content)


if __name__ == "__main__":
    main()
