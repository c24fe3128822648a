"""The service runs where the server's libraries cannot, and loads only the game in use."""

import json
import subprocess
import sys
from pathlib import Path

PROGRAM = """
import json, sys

for name in (
    "asyncio", "fastapi", "httpx2", "multiprocessing", "orjson", "pydantic", "sqlalchemy",
    "sqlite3", "starlette",
):
    sys.modules[name] = None  # Importing it now fails.

from insuto import Problem
from insuto.service import catalogue, errors, teaching
from tests.support.service import play, seeded_service

service = seeded_service()
created = service.create({"game": "tokaido", "seats": ["human", "bot:easy", "bot:normal"]})
table_id, token = created["id"], created["host"]
while service.bot_turn(table_id):
    play(service, created, moves=1)
job = service.hint(table_id, token)
results = {
    "hint": service.finish_hint(job, token, job.run()),
    "end": play(service, created),
    "info": catalogue.game_info("tokaido"),
    "step": teaching.try_step("tokaido", "basics", "farm", {"show": True}),
}
try:
    teaching.try_step("tokaido", "basics", "farm", {"moves": ["go 15"]})
except Problem as problem:
    results["refusal"] = errors.refusal(problem, "ja")
games = {name.split(".")[2] for name in sys.modules if name.startswith("insuto.games.")}
print(json.dumps(results | {"games": sorted(games)}))
"""


def test_a_game_a_hint_and_a_lesson_step_need_none_of_the_servers_libraries():
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", PROGRAM], cwd=root, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    results = json.loads(run.stdout)
    assert results["hint"]["hints"][0]["behind"] == 0
    assert (results["end"]["over"], results["end"]["closed"]) == (True, False)
    assert results["info"]["coached"]
    assert results["step"]["events"]
    assert results["refusal"]["rule"] == "TK-22"
    assert results["games"] == ["tokaido"]
