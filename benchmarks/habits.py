"""Runs the studies behind the strategy lessons, and writes each game's `findings.json`.

    python benchmarks/habits.py ../shared/rules/games/tokaido

The folder has the recorded games of Tokaido. It prints the tables of docs/library/strategy.md.
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path
from statistics import fmean

import insuto
from insuto.lab.study.question import Question
from insuto.teach.findings import file_of
from insuto.teach.types import Finding, WinRate

ROOT = Path(__file__).parent.parent


def bots(game: str, games: int, *options: str) -> Question:
    return Question(game, ["expert"], 4, options, games=games, seed=1, iterations=1)


def studies(records: Path) -> dict[str, dict[str, Question]]:
    """By game, each sample under the name that the message `sample-NAME` words."""
    return {
        "tokaido": {
            "bots": bots("tokaido", 1500),
            "people": Question("tokaido", folders=[records]),
        },
        "tinners-trail": {"bots": bots("tinners-trail", 800)},
        "viticulture": {"bots": bots("viticulture", 400)},
        "age-of-steam": {
            "rust-belt": bots("age-of-steam", 200, "map=rust-belt"),
            "southern-china": bots("age-of-steam", 220, "map=southern-china"),
        },
    }


def findings(sample: str, question: Question, workers: int) -> dict[str, Finding]:
    answer = question.answer(workers)
    rates: dict[tuple[str, str], WinRate] = {}
    for table in answer.tables:
        for row in table.rows:
            if (cell := row.cells[0]) and cell.interval_95:
                low, high = cell.interval_95
                rate, low, high = (round(100 * each) for each in (cell.value, low, high))
                rates[table.name, str(row.value)] = {"percent": rate, "low": low, "high": high}
    games = answer.samples[0].games
    return {
        habit: {"sample": sample, "games": games, "more": more, "less": rates["less", habit]}
        for (table, habit), more in rates.items()
        if table == "more"
    }


def gap(found: list[Finding]) -> float:
    return fmean(each["more"]["percent"] - each["less"]["percent"] for each in found)


def main(records: str, workers: int = os.cpu_count() or 1) -> None:
    for game_id, samples in studies(Path(records)).items():
        found = [findings(sample, question, workers) for sample, question in samples.items()]
        by_habit = {habit: [each[habit] for each in found] for habit in found[0]}
        ranked = dict(sorted(by_habit.items(), key=lambda item: (-abs(gap(item[1])), item[0])))
        # The installed package may be a compiled wheel, and the file belongs in the checkout.
        game = insuto.game(game_id)
        file = file_of(game).relative_to(Path(insuto.__file__).parent)
        lines = (f'  "{habit}": {json.dumps(each)}' for habit, each in ranked.items())
        (ROOT / "src/insuto" / file).write_text("{\n" + ",\n".join(lines) + "\n}\n")
        print(f"\n{game_id}: {', '.join(samples)}")
        for habit, each in ranked.items():
            cells = [
                "{percent} ({low}–{high})".format_map(rate)
                for finding in each
                for rate in (finding["more"], finding["less"])
            ]
            name = game.analysis().name(game.start(), "more", habit, "en")
            print("|", " | ".join([name, *cells]), "|")


if __name__ == "__main__":
    main(sys.argv[1])
