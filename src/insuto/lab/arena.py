"""Plays a match and reports on it."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import typed_path
from insuto.lab.matches.match import Match
from insuto.lab.matches.parallel import parallel_map
from insuto.lab.matches.record_writer import FORFEITS_FOLDER, write_records
from insuto.lab.matches.results_file import ResultsFile, report_write_errors
from insuto.lab.matches.standings import Standings

__all__ = ["Match", "run"]


def run(
    match: Match,
    games: int,
    workers: int = 1,
    *,
    cluster: str | None = None,
    out: str | Path | None = None,
    records: str | Path | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> dict[str, Any]:
    """Play the first `games` games of a match. The report's `results` holds no timings.

    `out` is a file of results, whose games are not played again. `records` is a folder for every
    game's record. `progress` is told how many games are done.
    """
    if games < 1:
        raise Problem("not-positive", name="games", given=quote(games))
    started = time.perf_counter()
    standings = Standings(match)
    folder = FORFEITS_FOLDER if records is None else typed_path(records)
    if records is not None:
        with report_write_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        results_file = None
        if out is not None:
            results_file = stack.enter_context(closing(ResultsFile(typed_path(out), match)))
            for outcome in results_file.read_outcomes():
                if outcome.number < games:
                    standings.add(outcome)
        resumed = standings.games
        progress(resumed)
        outcomes = parallel_map(match.play, range(resumed, games), workers, cluster)
        for outcome in stack.enter_context(closing(outcomes)):
            if records is not None or outcome.forfeits:
                write_records(match, outcome, folder)
            if results_file:
                results_file.add(outcome)
            standings.add(outcome)
            progress(standings.games)
    results = standings.results()
    return {
        "game": match.origin.setup.game.id,
        "games": games,
        "seed": match.seed,
        "options": match.origin.setup.outline(),
        "results": results,
        "resumed": resumed,
        "forfeit_records": str(folder) if any(each["forfeits"] for each in results) else None,
        "timings": {
            "seconds": time.perf_counter() - started,
            "slowest_move": standings.slowest_move,
        },
    }
