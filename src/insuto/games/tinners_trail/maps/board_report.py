"""What the page is told of a data file: its content, its figures and its far places."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from insuto.games.tinners_trail.maps.board_file import DICE, read_as_written
from insuto.games.tinners_trail.maps.far_places import redraw_far_places
from insuto.games.tinners_trail.maps.figures import figures_of
from insuto.games.tinners_trail.rules.board import Area, Board, PriceTable
from insuto.games.tinners_trail.rules.components import DEVELOPMENTS, ORES, SUPPLY
from insuto.kernel.input.data_file import Node, Report

if TYPE_CHECKING:
    from insuto.games.tinners_trail.maps import types

HEADING: Final = "# Tinners' Trail: the board and the dice. ティナーズ・トレイルのボードとダイス。"


def report_board(node: Node) -> Report:
    import tomli_w  # Playing a game does not need it.

    board = read_as_written(node)
    file = _file(board)
    written = [_place(area) for area in board.areas]
    warnings = redraw_far_places(board)
    moved = {
        area.id: _place(area)
        for area, before in zip(board.areas, written, strict=True)
        if _place(area) != before
    }
    supply = {piece: [each[n] for each in SUPPLY] for n, piece in enumerate(DEVELOPMENTS)}
    facts: types.Facts = {"file": file, "moved": moved, "beyond": board.beyond, "supply": supply}
    text = f"{HEADING}\n\n{tomli_w.dumps(file)}"
    return Report(text, dict(facts), figures_of(board), warnings)


def _file(board: Board) -> types.BoardFile:
    rows = zip(board.costs, board.points, strict=True)
    file: types.BoardFile = {
        "dice": dict(zip(DICE, board.dice, strict=True)),
        "prices": {ore: _bands(board.price_tables[n]) for n, ore in enumerate(ORES)},
        "pumps": {"stacks": board.stacks},
        "investments": {"rows": [{"cost": cost, "points": points} for cost, points in rows]},
        "areas": {area.id: _entry(area, board) for area in board.areas},
    }
    if board.beyond:
        file["beyond"] = {"outline": list(board.beyond)}
    return file


def _bands(table: PriceTable) -> list[types.Band]:
    bands: list[types.Band] = [{"price": price} for price in table.prices]
    for number, top in enumerate(table.tops):
        bands[number]["to"] = top
        bands[number + 1]["from"] = top + 1
    return bands


def _entry(area: Area, board: Board) -> types.AreaEntry:
    entry: types.AreaEntry = {
        "name": area.name,
        "name_ja": area.name_ja,
        "coastal": area.coastal,
        "tin": area.tin,
        "copper": area.copper,
        "neighbours": [board.areas[other].id for other in area.neighbours],
        "centre": area.centre,
    }
    if area.outline:
        entry["outline"] = area.outline
    return entry


def _place(area: Area) -> types.Place:
    if area.outline:
        return {"centre": area.centre, "outline": area.outline}
    return {"centre": area.centre}
