"""Speaking to whoever is at the terminal, in their language."""

from __future__ import annotations

import locale
import os
import sys
from collections.abc import Iterable, Sequence

from insuto.kernel import words
from insuto.kernel.state import is_compiled


def language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if setting.lower().startswith("ja") else "en"


def say(key: str, **values: object) -> str:
    return words.say(language(), key, values)


def complain(text: str) -> None:
    print(text, file=sys.stderr)


def engine() -> str:
    return "compiled" if is_compiled() else "interpreted"


def note_if_interpreted() -> None:
    if not is_compiled():
        complain(say("cli-interpreted"))


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False)
    for number, heading in enumerate(headings):
        table.add_column(say(heading), justify="right" if number else "left", no_wrap=not number)
    for row in rows:
        table.add_row(*row)
    print(title)
    Console(markup=False).print(table)
