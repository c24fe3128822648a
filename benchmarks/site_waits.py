"""Times the calls that a player of a built static site waits for, in its own Pyodide.

    python benchmarks/site_waits.py SITE [--game GAME] [--hints 12] [--parts 20] [--slowdown 4]

Each game gets a new Pyodide. The record is of one `easy` bot against three `normal`, and the
review is of the `easy` one, whose many mistakes make it slow.
site_worker.py says how time is measured.
"""

from __future__ import annotations

import argparse
import statistics
from collections.abc import Iterator, Sequence
from typing import TypeVar

from site_worker import IN_PYODIDE, SETUPS, Page, parse_arguments, run_in_pyodide

import insuto
from insuto.site.worker import FILE
from insuto.teach import lesson_file, review
from insuto.teach.errors import coach_of

Item = TypeVar("Item")


def spread(items: Sequence[Item], count: int) -> list[Item]:
    count = min(count, len(items))
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]


def lesson_tasks(page: Page, game_id: str) -> Iterator[float]:
    """The latest step comes first, as it does for a learner who returns to a lesson."""
    game = insuto.game(game_id)
    for name in coach_of(game).lessons:
        for step in reversed(lesson_file.lesson(game, name).steps.values()):
            if step.tasks:
                page.reply("try_step", game_id, name, step.id, {"show": True}, None)
                yield page.seconds


def lesson_records(page: Page, game_id: str) -> Iterator[float]:
    """A table can go on from the last step of a lesson."""
    game = insuto.game(game_id)
    for name in coach_of(game).lessons:
        last = next(reversed(lesson_file.lesson(game, name).steps))
        page.reply("step_record", game_id, name, last, None)
        yield page.seconds


def hints(page: Page, game_id: str, record: str, places: Sequence[int]) -> Iterator[float]:
    for at in places:
        request = {"game": game_id, "seats": ["human"] * 4, "record": record, "at": at}
        tokens = page.reply("create", request)["tokens"]
        page.token = tokens[page.on_table("whole_state", None)["actor"]]
        page.on_table("hint", page.token)
        yield page.seconds


def waits(setup: str, hint_count: int, part_count: int) -> Iterator[tuple[str, list[float]]]:
    game_id, page = SETUPS[setup][0], Page(0)
    page.reply("import_game", game_id)
    yield "import the game", [page.seconds]
    page.create(setup, ["human"] * 4)
    version = page.on_table("whole_state", page.token)["version"]
    assert "refusal" in page.call_on_table(
        "move", page.token, {"id": "1", "version": version, "move": "no such move"}
    )
    yield "the first refusal", [page.seconds]
    yield "a lesson's task", [*lesson_tasks(page, game_id)]
    yield "play on from a lesson", [*lesson_records(page, game_id)]

    page.create(setup, ["bot:easy", *["bot:normal"] * 3])
    while page.table["bot_to_move"]:
        page.on_table("bot_move", 0)
    record = page.on_table("record", page.token)
    later = Page(0)
    later.table = page.table
    later.on_table("whole_state", page.token)
    yield "open a whole saved game", [later.seconds]
    frames = page.reply("replay", FILE, file=record.encode())["frames"]
    yield "open its record", [page.seconds]
    places = [frame["at"] for frame in spread(frames[:-1], hint_count)]
    yield "a hint", [*hints(page, game_id, record, places)]
    parts = []
    for part in spread(range(review.PARTS), part_count):
        page.reply("review_part", FILE, 0, part, file=record.encode())
        parts.append(page.seconds)
    yield "a part of a review", parts


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--hints", type=int, default=12)
    parser.add_argument("--parts", type=int, default=review.PARTS)
    given = parse_arguments(parser)
    if not IN_PYODIDE:
        for setup in given.setups or SETUPS:
            print(*run_in_pyodide(given, setup), sep="\n", flush=True)
        return
    setup = given.setups[-1]
    for name, seconds in waits(setup, given.hints, given.parts):
        if seconds:
            print(
                f"{setup:15} {name:24} {len(seconds):3} calls"
                f"  median {statistics.median(seconds):.2f} s  longest {max(seconds):.2f} s"
            )


if __name__ == "__main__":
    main()
