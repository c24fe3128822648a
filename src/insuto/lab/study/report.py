"""A study as one HTML page, which needs no other file and runs no script."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path

import insuto
from insuto.lab.study import plots
from insuto.lab.study.findings import Cell, Difference, Table
from insuto.lab.study.question import Answer
from insuto.lab.study.wording import Wording, change, figure, letter, signed

STYLE = Path(__file__).with_name("report.css")
POLICY = "default-src 'none'; style-src 'unsafe-inline'"
MAX_ROWS_OPEN = 20
MAX_NAMED = 4
MAX_SKIPPED = 50


def page(answer: Answer, language: str) -> str:
    return _Report(answer, language).page()


def _tag(name: str, content: str | Iterable[str], kind: str = "", extra: str = "") -> str:
    attributes = (f' class="{kind}"' if kind else "") + (f" {extra}" if extra else "")
    return f"<{name}{attributes}>{''.join(content)}</{name}>"


class _Report:
    def __init__(self, answer: Answer, language: str) -> None:
        self.answer = answer
        self.samples = answer.samples
        self.several = len(answer.samples) > 1
        self.words = Wording(answer, language)

    def page(self) -> str:
        words, answer = self.words, self.answer
        game = words.find("title", answer.game.id)
        links = (f'<a href="#t{n}">{words.heading(t)}</a>' for n, t in enumerate(answer.tables))
        body = [
            _tag("header", [_tag("p", words("study"), "kicker"), _tag("h1", game)]),
            _tag("ul", map(self.sample, range(len(self.samples))), "samples"),
            _tag("section", [_tag("h2", words("standing-out")), self.summary()], "summary"),
            _tag("nav", links),
            *(self.section(number, table) for number, table in enumerate(answer.tables)),
            self.method(),
        ]
        return (
            f'<!doctype html><html lang="{words.language}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
            f"<title>{game}{words('colon')}{words('study')}</title>"
            f"<style>{STYLE.read_text(encoding='utf-8')}</style>{_tag('main', body)}</html>\n"
        )

    def badge(self, number: int) -> str:
        return _tag("span", [plots.mark(number), letter(number)], "badge") if self.several else ""

    def sample(self, number: int) -> str:
        sample, words = self.samples[number], self.words
        lines = [_tag("p", words("sample-size", games=sample.games, players=sample.origin.players))]
        rules = words.rules(sample) or [(words("published-rules"), True)]
        lines += [_tag("p", text, "soft" if same else "differs") for text, same in rules]
        if sample.mixed_rules:
            lines.append(_tag("p", words("mixed-rules"), "soft"))
        if sample.forfeits:
            lines.append(_tag("p", words("forfeits", count=sample.forfeits), "soft"))
        title = _tag("h2", [self.badge(number), words.who(sample)])
        return _tag("li", [title, *lines], plots.style(number))

    def summary(self) -> str:
        """Only what is clear: against the average in the first sample, then each comparison."""
        words = self.words
        groups = [(words("advantages"), 0, self.clear(0, False), words("no-advantage"))]
        for number in range(1, len(self.samples)):
            title = words("compared", letter=letter(number))
            groups.append((title, number, self.clear(number, True), words("no-difference")))
        return "".join(
            _tag("h3", [self.badge(number), title])
            + (_tag("dl", lines) if lines else _tag("p", nothing))
            for title, number, lines, nothing in groups
        )

    def clear(self, sample: int, compared: bool) -> list[str]:
        lines = []
        for number, table in enumerate(self.answer.tables):
            found = [
                (abs(difference.value), self.words.row(table, row), cell, difference)
                for row in table.rows
                if (cell := row.cells[sample])
                and (difference := cell.from_first if compared else cell.from_average)
                and difference.verdict == "clear"
            ]
            found.sort(key=lambda each: -each[0])
            named = sorted(found[:MAX_NAMED], key=lambda each: -each[3].value)
            parts = [
                _tag(
                    "span",
                    [
                        name,
                        " ",
                        _tag("b", change(table, gap) if compared else figure(table, cell.value)),
                    ],
                    "up" if gap.value > 0 else "down",
                )
                for _, name, cell, gap in named
            ]
            if len(found) > MAX_NAMED:
                parts.append(_tag("span", self.words("more", count=len(found) - MAX_NAMED), "soft"))
            if parts:
                link = f'<a href="#t{number}">{self.words.heading(table)}</a>'
                lines.append(_tag("dt", link) + _tag("dd", parts))
        return lines

    def section(self, number: int, table: Table) -> str:
        words = self.words
        about = words("about-facet") if table.averages else words(f"about-{table.name}")
        parts = [_tag("h2", words.heading(table)), _tag("p", about, "soft")]
        if table.name == "scores":
            parts.append(self.distribution([sample.scores for sample in self.samples]))
        elif table.name == "length":
            parts.append(self.distribution([sample.lengths for sample in self.samples]))
        for sample, value in enumerate(table.correlations or ()):
            if value is not None:
                said = words("correlation", letter=letter(sample), value=f"{value:.2f}")
                parts.append(_tag("p", said, "soft"))
        grid = _tag("table", self.rows(table))
        if len(table.rows) > MAX_ROWS_OPEN:
            grid = _tag("details", [_tag("summary", words("show", count=len(table.rows))), grid])
        return _tag("section", [*parts, grid], extra=f'id="t{number}"')

    def distribution(self, counts: list[Counter[int]]) -> str:
        notes = (
            _tag("p", [self.badge(number), self.words("distribution", **_describe(each))])
            for number, each in enumerate(counts)
        )
        return _tag("figure", [plots.histogram(counts), _tag("figcaption", notes)])

    def rows(self, table: Table) -> Iterator[str]:
        words, is_facet = self.words, bool(table.averages)
        cells = [cell for row in table.rows for cell in row.cells if cell]
        ends = [end for cell in cells for end in (cell.value, *(cell.interval_95 or ()))]
        scale = plots.Scale.over(ends if is_facet else [0, *ends])
        axis = plots.axis(scale, "{:.0%}".format if is_facet else "{:g}".format)
        if is_facet and scale.step < 0.01:
            axis = plots.axis(scale, "{:.1%}".format)
        headings = [("name", ""), ("plot", axis)]
        headings.append(("value", words("win-rate" if is_facet else "mean")))
        if is_facet:
            headings += [("minor", words("lead")), ("minor", words("times"))]
            headings.append(("verdict", words("from-average")))
        if self.several:
            headings.append(("verdict", words("from-first")))
        yield _tag("thead", _tag("tr", (_tag("th", text, kind) for kind, text in headings)))
        for row in table.rows:
            present = [(number, cell) for number, cell in enumerate(row.cells) if cell]
            span = f'scope="rowgroup" rowspan="{len(present)}"'
            name = _tag("th", words.row(table, row), "name", span)
            lines = (
                _tag("tr", [name if n == 0 else "", *self.cells(table, scale, number, cell)])
                for n, (number, cell) in enumerate(present)
            )
            yield _tag("tbody", lines)

    def cells(self, table: Table, scale: plots.Scale, sample: int, cell: Cell) -> Iterator[str]:
        base = table.averages[sample] if table.averages else None
        yield _tag("td", plots.interval(scale, sample, cell.value, cell.interval_95, base), "plot")
        ends = " – ".join(figure(table, end).rstrip("%") for end in cell.interval_95 or ())
        value = [self.badge(sample), _tag("b", figure(table, cell.value)), _tag("small", ends)]
        yield _tag("td", value, "value")
        if cell.lead is not None and cell.from_average:
            yield _tag("td", signed(cell.lead), "minor")
            yield _tag("td", f"{cell.count:,}", "minor")
            yield _tag("td", self.verdict(cell.from_average), "verdict")
        if self.several:
            gap = cell.from_first
            said = [self.verdict(gap), _tag("small", change(table, gap))] if gap else []
            yield _tag("td", said, "verdict compared", f'data-label="{self.words("from-first")}"')

    def verdict(self, difference: Difference) -> str:
        verdict, way = difference.verdict, "up" if difference.value > 0 else "down"
        if verdict in ("noise", "few"):
            return _tag("span", self.words(f"verdict-{verdict}"), "soft")
        return _tag("span", self.words(f"verdict-{verdict}-{way}"), f"{verdict} {way}")

    def method(self) -> str:
        words, skipped = self.words, self.answer.skipped
        keys = ["method-intervals", "method-verdicts", "method-cause"]
        keys += ["method-paired"] * any(sample.paired is not None for sample in self.samples)
        keys += ["method-bots"] * any(sample.bots for sample in self.samples)
        parts = [_tag("h2", words("method")), *(_tag("p", words(key)) for key in keys)]
        if skipped:
            files = (
                _tag("li", escape(f"{file}: {problem.explain(words.language)}"))
                for file, problem in skipped[:MAX_SKIPPED]
            )
            summary = _tag("summary", words("skipped", count=len(skipped)))
            parts.append(_tag("details", [summary, _tag("ul", files)]))
        made = words("made", version=insuto.__version__, seed=str(self.answer.seed))
        return _tag("section", [*parts, _tag("p", made, "soft")], "method")


def _describe(counts: Counter[int]) -> dict[str, str]:
    total = counts.total()
    mean = sum(value * count for value, count in counts.items()) / total
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())

    def reached(share: float) -> str:
        left = share * total
        return str(next(v for v in sorted(counts) if (left := left - counts[v]) <= 0))

    return {
        "deviation": f"{math.sqrt(squares / max(1, total - 1)):.1f}",
        "low": reached(0.05),
        "high": reached(0.95),
        "least": str(min(counts)),
        "most": str(max(counts)),
    }
