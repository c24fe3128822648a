"""A study's words, in one language."""

from __future__ import annotations

from pathlib import Path

from insuto.kernel import i18n
from insuto.kernel.options import value_text
from insuto.lab.study.findings import Cell, Difference, Row, Table
from insuto.lab.study.question import Answer
from insuto.lab.study.samples import Sample

TEXT = Path(__file__).parent / "text"


class Wording:
    def __init__(self, answer: Answer, language: str) -> None:
        self._answer = answer
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return i18n.say(self.language, key, values, TEXT)

    def find(self, key: str, otherwise: object) -> str:
        """A message of the game's, or else of the study's, or else what is given."""
        for folder in (self._answer.game.text_folder, TEXT):
            if (said := i18n.say(self.language, key, {}, folder)) != key:
                return said
        return str(otherwise)

    def heading(self, table: Table) -> str:
        return self.find(f"facet-{table.name}", table.name)

    def row(self, table: Table, row: Row) -> str:
        if table.name in ("scores", "length"):
            return self(f"measure-{row.value}")
        if table.name in ("seat", "order", "row"):
            return self(f"nth-{table.name}", number=row.value)
        if table.name == "bot":
            return Path(str(row.value)).name
        holder = next(s for s, cell in zip(self._answer.samples, row.cells, strict=True) if cell)
        analysis = self._answer.game.analysis()
        return analysis.name(holder.origin, table.name, str(row.value), self.language)

    def who(self, sample: Sample) -> str:
        if sample.folder:
            return self("sample-records", folder=sample.folder)
        bots = sample.bots if len(set(sample.bots)) > 1 else sample.bots[:1]
        return self("sample-bots", bots=[Path(name).name for name in bots])

    def rules(self, sample: Sample) -> list[tuple[str, bool]]:
        """Each option that is not as published in some sample, and whether it is in the first."""
        setup, first = sample.origin.setup, self._answer.samples[0].origin.setup
        changed = {n for s in self._answer.samples for n in s.origin.setup.changed_options()}
        listed = []
        for name, value in setup.options.items():
            if name == setup.own_data:
                said = sample.data_file or self("own-file")
            elif isinstance(value, bool):
                said = self("on" if value else "off")
            else:
                said = self.find(f"option-{name}-{value}", value_text(value))
            if name in changed:
                text = f"{self.find(f'option-{name}', name)}{self('colon')}{said}"
                listed.append((text, value == first.options[name]))
        return listed + self._figures(sample)

    def _figures(self, sample: Sample) -> list[tuple[str, bool]]:
        """The sample's changed figures, and those of the first that it has put back."""
        first = self._answer.samples[0].figures
        usual = self("usual-figure")
        return [
            (
                f"{name}{self('colon')}{sample.figures.get(name, usual)}",
                sample.figures.get(name) == first.get(name),
            )
            for name in {**first, **sample.figures}
        ]


def letter(sample: int) -> str:
    return chr(ord("A") + sample) if sample < 26 else str(sample + 1)


def figure(table: Table, value: float) -> str:
    return (f"{value:.1%}" if table.averages else f"{value:.1f}").replace("-", "−")


def interval(table: Table, cell: Cell) -> str:
    return " – ".join(figure(table, end).rstrip("%") for end in cell.interval_95 or ())


def signed(value: float, digits: int = 1) -> str:
    return f"{value:+z.{digits}f}".replace("-", "−")


def change(table: Table, difference: Difference) -> str:
    """Win rates differ by percentage points."""
    unit = 100 if table.averages else 1
    if difference.joint_margin_95 is None:
        return signed(unit * difference.value)
    margin = unit * difference.joint_margin_95
    digits = 2 if margin < 0.2 else 1
    return f"{signed(unit * difference.value, digits)} ± {margin:.{digits}f}"
