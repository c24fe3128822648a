"""Checks a data file and makes a board of it. `cornwall/board.toml` documents the format."""

from __future__ import annotations

import re
from typing import Final

from insuto.games.tinners_trail.maps.far_places import redraw_far_places
from insuto.games.tinners_trail.rules.board import Area, Board, PriceTable
from insuto.games.tinners_trail.rules.components import MAX_FACE, ORES, ROUNDS
from insuto.kernel.errors import quote
from insuto.kernel.input.data_file import Node
from insuto.kernel.input.typed_text import plain

MAX_AREAS: Final = 30
MAX_CUBES: Final = 9
MAX_PRICE: Final = 20
MAX_STACK: Final = 6
DICE: Final = ["tin", "copper", "water"]
AREA_KEYS: Final = [
    "name",
    "name_ja",
    "coastal",
    "tin",
    "copper",
    "neighbours",
    "centre",
    "outline",
]


def read_board(file: Node) -> Board:
    board = read_as_written(file)
    redraw_far_places(board)
    return board


def read_as_written(file: Node) -> Board:
    file.entries(["dice", "prices", "pumps", "investments", "areas", "beyond"])
    dice = _section(file, "dice", DICE)
    prices = _section(file, "prices", ORES)
    stacks = _section(file, "pumps", ["stacks"]).required("stacks").items(ROUNDS, ROUNDS)
    rows = _investments(_section(file, "investments", ["rows"]).required("rows"))
    beyond = file.get("beyond")
    return Board(
        _areas(file.required("areas")),
        [[face.integer(0, MAX_FACE) for face in dice.required(die).items(1, 12)] for die in DICE],
        [_price_table(prices.required(ore)) for ore in ORES],
        [stack.integer(1, MAX_STACK) for stack in stacks],
        sorted(rows),
        [rows[cost] for cost in sorted(rows)],
        _outline(beyond) if beyond else [],
    )


def _section(file: Node, name: str, keys: list[str]) -> Node:
    section = file.required(name)
    section.entries(keys)
    return section


def _price_table(node: Node) -> PriceTable:
    bands = node.items(1, 12)
    prices: list[int] = []
    tops: list[int] = []
    for number, band in enumerate(bands):
        band.entries(["from", "to", "price"])
        price = band.required("price").integer(1, MAX_PRICE)
        if prices and price <= prices[-1]:
            band.fail("prices-must-rise", price=price, before=prices[-1])
        prices.append(price)
        if number == 0:
            if band.get("from"):
                band.fail("band-must-be-open", name="from")
        else:
            start = band.required("from").integer(-9, 99)
            if start > tops[-1] + 1:
                band.fail("band-gap", first=tops[-1] + 1, last=start - 1)
            if start <= tops[-1]:
                band.fail("band-overlap", total=start)
        if number + 1 < len(bands):
            tops.append(band.required("to").integer(tops[-1] + 1 if tops else -9, 99))
        elif band.get("to"):
            band.fail("band-must-be-open", name="to")
    return PriceTable(prices, tops)


def _investments(node: Node) -> dict[int, list[int]]:
    rows: dict[int, list[int]] = {}
    for row in node.items(1, 12):
        row.entries(["cost", "points"])
        cost = row.required("cost").integer(1, 500)
        if cost in rows:
            row.fail("row-twice", cost=cost)
        rows[cost] = [each.integer(0, 999) for each in row.required("points").items(ROUNDS, ROUNDS)]
    return rows


def _areas(node: Node) -> list[Area]:
    listed = node.entries()
    if not 2 <= len(listed) <= MAX_AREAS:
        node.fail("area-count", count=len(listed), most=MAX_AREAS)
    ids = list(listed)
    areas = [_area(name, listed[name], ids) for name in ids]
    for number, area in enumerate(areas):
        for other in area.neighbours:
            if number not in areas[other].neighbours:
                listed[area.id].required("neighbours").fail("one-way", id=area.id, other=ids[other])
    return areas


def _area(area_id: str, node: Node, ids: list[str]) -> Area:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", area_id) or area_id == "nothing":
        node.fail("bad-area-id")
    node.entries(AREA_KEYS)
    neighbours: list[int] = []
    listed = node.required("neighbours")
    for entry in listed.items(0, MAX_AREAS):
        other = plain(entry.text())
        if other not in ids:
            listed.fail("unknown-area", given=quote(other))
        if other == area_id or ids.index(other) in neighbours:
            listed.fail("own-neighbour" if other == area_id else "neighbour-twice", id=other)
        neighbours.append(ids.index(other))
    area = Area(
        area_id,
        node.required("coastal").flag(),
        node.required("tin").integer(0, MAX_CUBES),
        node.required("copper").integer(0, MAX_CUBES),
        sorted(neighbours),
    )
    japanese = node.get("name_ja")
    area.name = node.required("name").text(30)
    area.name_ja = japanese.text(30) if japanese else area.name
    area.centre = _point(node.required("centre"))
    area.outline = _outline(node) if node.get("outline") else []
    return area


def _outline(node: Node) -> list[list[float]]:
    return [_point(point) for point in node.required("outline").items(3, 200)]


def _point(node: Node) -> list[float]:
    longitude, latitude = node.items(2, 2)
    return [longitude.number(-180.0, 180.0), latitude.number(-80.0, 80.0)]
