"""A line for each arm of a study, which the terminal and the report both show."""

from __future__ import annotations

from typing import NamedTuple

from insuto.lab.study import wording
from insuto.lab.study.findings import Table
from insuto.lab.study.question import Answer

MEASURES = (("scores", "score"), ("scores", "margin"), ("length", "decisions"))


class Line(NamedTuple):
    number: int
    changes: str
    values: list[str]
    """For each measure, the baseline's mean, or an arm's difference from it."""
    clear: int
    """How many rows of all the tables clearly differ from the baseline's."""


def measures(answer: Answer) -> list[tuple[Table, int]]:
    """Each measure's table and row. A solo game has no margin."""
    return [
        (table, number)
        for table in answer.tables
        for number, row in enumerate(table.rows)
        if (table.name, row.value) in MEASURES
    ]


def lines(answer: Answer) -> list[Line]:
    """The baseline and its arms, or nothing if it has none."""
    played = [number for number, sample in enumerate(answer.samples) if sample.bots]
    return [_line(answer, number) for number in played] if len(played) > 1 else []


def _line(answer: Answer, number: int) -> Line:
    values = []
    for table, row in measures(answer):
        cell = table.rows[row].cells[number]
        if cell and cell.from_first:
            values.append(wording.change(table, cell.from_first))
        else:
            values.append(wording.figure(table, cell.value) if cell else "")
    cells = [row.cells[number] for table in answer.tables for row in table.rows]
    verdicts = [cell.from_first.verdict for cell in cells if cell and cell.from_first]
    return Line(number, ", ".join(answer.samples[number].changes), values, verdicts.count("clear"))
