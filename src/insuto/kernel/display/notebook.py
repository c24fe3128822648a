"""A state as text for a terminal, and as HTML for a notebook. Both show a spectator's view."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from insuto.kernel.display.rendering import render
from insuto.kernel.interfaces.analysis import Rows, View

if TYPE_CHECKING:
    from insuto.kernel.state import State


def as_text(state: State) -> str:
    view = state.view(None)
    lines = [repr(state)[1:-1], _facts(view)]
    for title, rows in _tables(state, view).items():
        grid = _grid(rows)
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        lines += ["", f"{title}:"]
        lines += ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in grid]
    return "\n".join(lines)


def as_html(state: State) -> str:
    view = state.view(None)
    return render(
        "insuto.kernel.display",
        "state.html.jinja",
        heading=repr(state)[1:-1],
        facts=_facts(view),
        picture=state.setup.game.analysis().draw(view),
        grids={title: _grid(rows) for title, rows in _tables(state, view).items()},
    )


def _tables(state: State, view: View) -> dict[str, Rows]:
    tables = state.setup.game.analysis().tables(view)
    if "players" in tables:
        tables["players"] = [{"seat": n, **row} for n, row in enumerate(tables["players"])]
    return {title: rows for title, rows in tables.items() if rows}


def _facts(view: View) -> str:
    """The view's single values and its lists of them."""
    return "; ".join(
        f"{name.replace('_', ' ')}: {_cell(value)}"
        for name, value in view.items()
        if _is_flat(value) and value not in (None, [])
    )


def _is_flat(value: object) -> bool:
    parts = value if isinstance(value, list) else [value]
    return not any(isinstance(part, dict | list) for part in parts)


def _grid(rows: Rows) -> list[list[str]]:
    names = list({name: None for row in rows for name in row})
    heading = [name.replace("_", " ") for name in names]
    return [heading, *([_cell(row.get(name)) for name in names] for row in rows)]


def _cell(value: object) -> str:
    if isinstance(value, Mapping):
        if "id" in value:
            return str(value["id"])
        return ", ".join(f"{name} {_cell(part)}" for name, part in value.items() if part) or "-"
    if isinstance(value, list):
        return " ".join(map(_cell, value)) or "-"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)
