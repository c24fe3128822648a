"""A match's results, a game to a line, as CSV or JSON Lines. A stopped run resumes from them."""

from __future__ import annotations

import codecs
import csv
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import decode
from insuto.lab.matches.match import Forfeit, Match, Outcome

COLUMNS = {
    "bots": "bot",
    "seats": "seat",
    "scores": "score",
    "places": "place",
    "forfeits": "forfeit",
}
"""Each list of a JSON line, and what CSV calls its columns."""
MAX_LINE_BYTES = 100_000
MAX_SCORE = 10**9
BLANK = ", \t\r\n"
UNREADABLE = (ValueError, LookupError, TypeError, OverflowError, RecursionError)


@contextmanager
def report_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Problem("file-unwritable", path=str(path), cause=error.strerror) from error


class ResultsFile:
    def __init__(self, path: Path, match: Match) -> None:
        if path.suffix.lower() not in (".csv", ".jsonl", ".ndjson"):
            raise Problem("results-format", given=quote(path.name))
        self._path = path
        self._match = match
        self._is_csv = path.suffix.lower() == ".csv"
        self._count = len(match.names)
        by_bot = [f"{name}_{n + 1}" for name in COLUMNS.values() for n in range(self._count)]
        self._heading = ["match", "game", *by_bot]
        with report_write_errors(path):
            self._file = path.open("a+b")

    def read_outcomes(self) -> Iterator[Outcome]:
        """Yield the games already in the file. Read them all before adding any."""
        self._file.seek(0)
        games = 0
        lines = iter(lambda: self._file.readline(MAX_LINE_BYTES), b"")
        for number, line in enumerate(lines, start=1):
            # Only ASCII fields are read back, so a bot's name may be in any encoding.
            text = line.removeprefix(codecs.BOM_UTF8).decode(errors="replace")
            if not line.endswith(b"\n") and self._is_partial_line(text, line):
                self._file.truncate(self._file.seek(-len(line), io.SEEK_END))
            elif text.strip(BLANK) and text.strip().replace('"', "") != ",".join(self._heading):
                yield self._read(text, number, games)
                games += 1
                if not line.endswith(b"\n"):  # As an editor may leave it.
                    self._write("\n")
        if self._is_csv and self._file.seek(0, io.SEEK_END) == 0:
            self._write(codecs.BOM_UTF8.decode() + _csv_line(self._heading))  # For Excel.

    def add(self, outcome: Outcome) -> None:
        kinds = {forfeit.entrant: forfeit.kind for forfeit in outcome.forfeits}
        row: dict[str, Any] = {
            "match": self._match.id,
            "game": outcome.number,
            "bots": self._match.names,
            "seats": outcome.seats,
            "scores": outcome.scores,
            "places": outcome.places,
            "forfeits": [kinds.get(entrant) for entrant in range(self._count)],
        }
        if self._is_csv:
            row["bots"] = [_as_text(name) for name in row["bots"]]
            cells = [cell for name in COLUMNS for cell in row[name]]
            self._write(_csv_line([row["match"], row["game"], *cells]))
        else:
            self._write(json.dumps(row) + "\n")

    def close(self) -> None:
        with report_write_errors(self._path):
            self._file.close()

    def _write(self, text: str) -> None:
        with report_write_errors(self._path):
            self._file.write(text.encode(errors="replace"))
            self._file.flush()

    def _is_partial_line(self, text: str, line: bytes) -> bool:
        """Whether a line with no end is one of ours, which may have been cut short."""
        start = f"{self._match.id}," if self._is_csv else f'{{"match": "{self._match.id}"'
        starts = [start, ",".join(self._heading)]
        ours = any(text.startswith(each) or each.startswith(text) for each in starts)
        return ours and len(line) < MAX_LINE_BYTES and b"\r" not in line.rstrip()

    def _read(self, text: str, line: int, number: int) -> Outcome:
        try:
            row = self._csv_row(text) if self._is_csv else json.loads(text)
            if row["match"] != self._match.id:
                raise LookupError
            seats, scores, places = ([*map(int, row[n])] for n in ("seats", "scores", "places"))
            forfeits = [Forfeit(n, kind, "", 0) for n, kind in enumerate(row["forfeits"]) if kind]
            lengths = {len(row[name]) for name in COLUMNS}
            in_order = int(row["game"]) == number and lengths == {self._count}
        except (*UNREADABLE, csv.Error) as error:
            key = "results-damaged" if number else self._refusal_key()
            raise Problem(key, path=str(self._path), line=str(line)) from error
        if not (in_order and self._is_possible(seats, scores, places)):
            raise Problem("results-damaged", path=str(self._path), line=str(line))
        return Outcome(number, seats, scores, places, forfeits)

    def _is_possible(self, seats: list[int], scores: list[int], places: list[int]) -> bool:
        return (
            sorted(seats) == list(range(self._count))
            and all(abs(score) < MAX_SCORE for score in scores)
            and all(1 <= place <= self._count + 1 for place in places)
        )

    def _refusal_key(self) -> str:
        """Tell this match's file, saved again in another form, from any other file."""
        self._file.seek(0)
        with suppress(Problem):
            if self._match.id in decode(self._file.read(MAX_LINE_BYTES)):
                return "results-reshaped"
        return "results-foreign"

    def _csv_row(self, text: str) -> dict[str, Any]:
        match, game, *cells = next(csv.reader([text]))
        lists = (cells[n : n + self._count] for n in range(0, len(cells), self._count))
        return {"match": match, "game": game, **dict(zip(COLUMNS, lists, strict=True))}


def _csv_line(cells: list[Any]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()


def _as_text(name: str) -> str:
    """A name on one line, which no spreadsheet takes for a formula."""
    name = " ".join(name.split())
    return f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
