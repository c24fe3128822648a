"""Messages and tables for the terminal, in the user's language."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Iterable, Sequence

from insuto.kernel import i18n
from insuto.kernel.state import is_compiled

MIN_COLUMN_WIDTH = 6
"""The fewest columns that a heading is folded into."""
GAP = 2


def language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if setting.lower().startswith("ja") else "en"


def say(key: str, **values: object) -> str:
    return i18n.say(language(), key, values)


def complain(text: str) -> None:
    print(text, file=sys.stderr)


def engine() -> str:
    return "compiled" if is_compiled() else "interpreted"


def note_if_interpreted() -> None:
    if not is_compiled():
        complain(say("cli-interpreted"))


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    # A narrow terminal folds the headings and the names. It never cuts a figure short.
    lines, console = list(rows), Console(markup=False)
    figures = [
        max([MIN_COLUMN_WIDTH, *map(cell_len, column)]) for column in zip(*lines, strict=True)
    ]
    headed = [max(cell_len(say(h)), width) for h, width in zip(headings, figures, strict=False)]
    narrow = sum(headed) + GAP * len(headed) > console.width
    table.add_column(say(headings[0]), overflow="fold")
    for number, heading in enumerate(headings[1:], start=1):
        width = figures[number] if narrow else None
        table.add_column(say(heading), justify="right", overflow="fold", width=width)
    for line in lines:
        table.add_row(*line)
    print(title)
    console.print(table)
