"""Upgrades a version 1 snapshot, which wrote everything by number.

The lists here are what those numbers meant. They must never change, whatever the rules do.
"""

from __future__ import annotations

import json
import re
from typing import Any, NamedTuple

from insuto.kernel.input.data_file import Node
from insuto.kernel.input.typed_text import plain


class MapOrder(NamedTuple):
    hexes: list[str]
    stops: list[str]
    special_links: list[str]
    has_tokens: bool


BUILT_IN_MAPS = {
    "southern-china": MapOrder(
        hexes="""
        1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0 11,0 12,0 13,0 14,0 0,1 1,1 2,1 3,1 4,1 5,1 6,1
        7,1 8,1 9,1 10,1 11,1 12,1 13,1 0,2 1,2 2,2 3,2 4,2 5,2 6,2 7,2 8,2 9,2 10,2 11,2 12,2
        -1,3 0,3 1,3 2,3 3,3 4,3 5,3 6,3 7,3 8,3 9,3 10,3 11,3 -1,4 0,4 1,4 2,4 3,4 4,4 5,4 6,4
        7,4 8,4 9,4 10,4 -2,5 -1,5 0,5 1,5 2,5 3,5 4,5 5,5 6,5 7,5 8,5 9,5 -2,6 -1,6 0,6 1,6 2,6
        3,6 4,6 5,6 6,6 7,6 8,6 -3,7 -2,7 -1,7 0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 -3,8 -2,8 -1,8
        0,8 1,8 2,8 3,8 4,8 5,8 -4,9 -3,9 -2,9 -1,9 0,9 1,9 2,9 4,9 -4,10 -1,10 -5,11 -2,11
        -1,11 -3,12 -2,12
        """.split(),
        stops="""
        nanning guiyang chongqing ningbo changsha haikou guangzhou shenzhen xiamen hong-kong
        zhangjiajie huangshan jinhua huaihua nanchang hengyang ganzhou fuzhou guilin qianxinan
        wuzhou
        """.split(),
        special_links="""
        guangzhou--shenzhen shenzhen--hong-kong guangzhou--hong-kong
        """.split(),
        has_tokens=True,
    ),
    "rust-belt": MapOrder(
        hexes="""
        0,0 0,1 0,2 0,3 0,4 0,5 0,6 0,7 0,8 0,9 0,10 1,0 1,1 1,2 1,3 1,4 1,5 1,6 1,7 1,8 1,9
        2,-1 2,0 2,1 2,2 2,3 2,4 2,5 2,6 2,7 2,8 2,9 3,0 3,1 3,2 3,3 3,4 3,5 3,6 3,7 3,8 4,-1
        4,0 4,1 4,2 4,3 4,4 4,5 4,6 4,7 4,8 5,-2 5,-1 5,0 5,1 5,2 5,3 5,4 5,5 5,6 5,7 6,-3 6,-2
        6,-1 6,0 6,1 6,2 6,3 6,4 6,5 6,6 6,7 7,-3 7,-2 7,-1 7,0 7,1 7,2 7,3 7,4 7,5 7,6 8,2 8,3
        8,4 8,5 8,6 9,1 9,2 9,3 9,4 9,5 10,-4 10,-3 10,-2 10,-1 10,0 10,1 10,2 10,3 10,4 10,5
        11,-4 11,-3 11,-2 11,-1 11,0 11,1 11,2 11,3 11,4 12,-3 12,-2 12,-1 12,0 12,1 12,2 12,3
        12,4 13,-3 13,-1 13,0 13,1 13,2 13,3 14,-6 14,-5 14,-4 14,-2 14,-1 14,0 14,1 14,2 14,3
        15,-7 15,-6 15,-5 15,-3 15,-2 15,-1 15,0 15,1 15,2 16,-8 16,-7 16,-6 16,-4 16,-3 16,-2
        16,-1 16,0 16,1 16,2 17,-8 17,-6 17,-5 17,-4 17,-3 17,-2 17,-1 17,0 17,1
        """.split(),
        stops="""
        chicago st-louis kansas-city des-moines minneapolis duluth evansville cincinnati detroit
        wheeling pittsburgh toronto la-crosse rock-island springfield green-bay milwaukee
        terre-haute michigan-city grand-rapids indianapolis fort-wayne toledo lexington
        cleveland buffalo
        """.split(),
        special_links=[],
        has_tokens=False,
    ),
}
LAYOUT_TEXTS = """
track 0-3, track 1-4, track 2-5, track 0-2, track 1-3, track 2-4, track 3-5, track 0-4, track 1-5,
track 0-1, track 1-2, track 2-3, track 3-4, track 4-5, track 0-5, track 0-3 1-4, track 1-4 2-5,
track 0-3 2-5, track 0-3 2-4, track 1-4 3-5, track 0-4 2-5, track 0-3 1-5, track 0-2 1-4,
track 1-3 2-5, track 0-2 1-3, track 1-3 2-4, track 2-4 3-5, track 0-4 3-5, track 0-4 1-5,
track 0-2 1-5, track 0-2 3-5, track 0-4 1-3, track 1-5 2-4, track 0-3 1-2, track 1-4 2-3,
track 2-5 3-4, track 0-3 4-5, track 0-5 1-4, track 0-1 2-5, track 0-2 4-5, track 0-5 1-3,
track 0-1 2-4, track 1-2 3-5, track 0-4 2-3, track 1-5 3-4, track 0-2 3-4, track 1-3 4-5,
track 0-5 2-4, track 0-1 3-5, track 0-4 1-2, track 1-5 2-3, exits 0 3, exits 1 4, exits 2 5,
exits 0 2, exits 1 3, exits 2 4, exits 3 5, exits 0 4, exits 1 5, exits 0 1, exits 1 2, exits 2 3,
exits 3 4, exits 4 5, exits 0 5, exits 0 1 3 4 on 0-3 1-4, exits 1 2 4 5 on 1-4 2-5,
exits 0 2 3 5 on 0-3 2-5, exits 0 2 3 4 on 0-3 2-4, exits 1 3 4 5 on 1-4 3-5,
exits 0 2 4 5 on 0-4 2-5, exits 0 1 3 5 on 0-3 1-5, exits 0 1 2 4 on 0-2 1-4,
exits 1 2 3 5 on 1-3 2-5, exits 0 1 2 3 on 0-2 1-3, exits 1 2 3 4 on 1-3 2-4,
exits 2 3 4 5 on 2-4 3-5, exits 0 3 4 5 on 0-4 3-5, exits 0 1 4 5 on 0-4 1-5,
exits 0 1 2 5 on 0-2 1-5, exits 0 2 3 5 on 0-2 3-5, exits 0 1 3 4 on 0-4 1-3,
exits 1 2 4 5 on 1-5 2-4, exits 0 1 2 3 on 0-3 1-2, exits 1 2 3 4 on 1-4 2-3,
exits 2 3 4 5 on 2-5 3-4, exits 0 3 4 5 on 0-3 4-5, exits 0 1 4 5 on 0-5 1-4,
exits 0 1 2 5 on 0-1 2-5, exits 0 2 4 5 on 0-2 4-5, exits 0 1 3 5 on 0-5 1-3,
exits 0 1 2 4 on 0-1 2-4, exits 1 2 3 5 on 1-2 3-5, exits 0 2 3 4 on 0-4 2-3,
exits 1 3 4 5 on 1-5 3-4, exits 0 2 3 4 on 0-2 3-4, exits 1 3 4 5 on 1-3 4-5,
exits 0 2 4 5 on 0-5 2-4, exits 0 1 3 5 on 0-1 3-5, exits 0 1 2 4 on 0-4 1-2,
exits 1 2 3 5 on 1-5 2-3, exits 0, exits 1, exits 2, exits 3, exits 4, exits 5, exits 0 3 5,
exits 0 1 4, exits 1 2 5, exits 0 2 3, exits 1 3 4, exits 2 4 5, exits 0 1 3, exits 1 2 4,
exits 2 3 5, exits 0 3 4, exits 1 4 5, exits 0 2 5, exits 0 1 2, exits 1 2 3, exits 2 3 4,
exits 3 4 5, exits 0 4 5, exits 0 1 5, exits 0 2 4, exits 1 3 5
"""
LAYOUTS = re.split(r",\s", LAYOUT_TEXTS.strip())
COLOURS = "red blue purple yellow black".split()
ACTIONS = (
    "first-move first-build engineer locomotive urbanization production turn-order support".split()
)
NEW_CITIES = list("abcdefgh")
NUMBERED_COLUMNS = [f"{half}-{die}" for half in ("light", "dark") for die in range(1, 7)]
COLUMN_SIZES = dict.fromkeys(NUMBERED_COLUMNS, 3) | dict.fromkeys(NEW_CITIES, 2)
BENEFIT_BITS = {"extra-build": 1, "boost": 2}
COMPANY_KEYS = "cash shares income engine bid may_pass improved has_laid bankrupt".split()
UNCHANGED_KEYS = "step actor round count order queue dropped urbanized".split()
NONE = -1
STATE = 6
EDGE_COUNT = 6


def upgrade(data: dict[str, Any], map: str) -> dict[str, Any]:
    """`map` is the name of a built-in map, or the content of a map file."""
    order = BUILT_IN_MAPS.get(map) or _order_in_file(Node(json.loads(map)))
    hexes, stops, companies = order.hexes, order.stops, data["companies"]
    boxes = iter(data["display"])
    return {key: data[key] for key in UNCHANGED_KEYS} | {
        "site": _name_or_none(hexes, data["site"]),
        "held": [_name(COLOURS, colour) for colour in data["held"]],
        "route": [_name(stops, stop) for stop in data["route"]],
        "carriers": [_owner(owner) for owner in data["carriers"]],
        "companies": [
            {key: each[key] for key in COMPANY_KEYS}
            | {"action": _name_or_none(ACTIONS, each["action"])}
            for each in companies
        ],
        "cubes": _cubes(stops, data["cubes"]),
        "display": {
            column: [_name_or_none(COLOURS, next(boxes)) for _ in range(size)]
            for column, size in COLUMN_SIZES.items()
        },
        "new_cities": {
            letter: _name(stops, town)
            for letter, town in zip(NEW_CITIES, data["new_cities"], strict=True)
            if town != NONE
        },
        "tiles": {_name(hexes, hex): _name(LAYOUTS, layout) for hex, layout in data["tiles"]},
        "links": [
            [
                _owner(owner),
                _name(stops, start),
                _name(stops, end),
                round,
                _name_or_none(order.special_links, special),
                _pieces(hexes, pieces),
            ]
            for owner, start, end, round, special, *pieces in data["links"]
        ],
        "sections": [
            [_owner(owner), _name(stops, anchor), edge, build, _pieces(hexes, pieces)]
            for owner, anchor, edge, build, *pieces in data["sections"]
        ],
        "dead_track": _pieces(hexes, data["dead"]),
        "map": _tokens(companies) if order.has_tokens else {},
    }


def _order_in_file(file: Node) -> MapOrder:
    """Things were numbered in the order of the file, with the cities before the towns."""

    def listed(key: str) -> list[Node]:
        found = file.get(key)
        return found.items() if found else []

    def id_of(node: Node) -> str:
        return plain(node.text()).replace(" ", "-")

    def link_id(link: Node) -> str:
        named = link.get("id")
        return id_of(named) if named else "--".join(map(id_of, link.required("between").items()))

    settings = file.get("rules")
    return MapOrder(
        hexes=[
            ",".join(str(hex.required(axis).integer(-99, 99)) for axis in "qr")
            for hex in listed("hexes")
        ],
        stops=[id_of(stop.required("id")) for stop in listed("cities") + listed("towns")],
        special_links=[link_id(link) for link in listed("special_links")],
        # Southern China's were the only rules that a file could ask for.
        has_tokens=bool(settings and settings.entries()),
    )


def _name(names: list[str], number: int) -> str:
    if number < 0:
        raise IndexError(number)
    return names[number]


def _name_or_none(names: list[str], number: int) -> str | None:
    return None if number == NONE else _name(names, number)


def _owner(owner: int) -> int | str | None:
    return {STATE: "state", NONE: None}.get(owner, owner)


def _pieces(hexes: list[str], pieces: list[int]) -> list[str]:
    """A piece had a bit for each of its edges, and the number of its hex above those."""
    return [
        _name(hexes, piece >> EDGE_COUNT)
        + " "
        + "-".join(str(edge) for edge in range(EDGE_COUNT) if piece >> edge & 1)
        for piece in pieces
    ]


def _cubes(stops: list[str], counts: list[int]) -> dict[str, dict[str, int]]:
    cubes: dict[str, dict[str, int]] = {}
    places = [(stop, colour) for stop in stops for colour in COLOURS]
    for (stop, colour), count in zip(places, counts, strict=True):
        if count:
            cubes.setdefault(stop, {})[colour] = count
    return cubes


def _tokens(companies: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "tokens": [each["tokens"] for each in companies],
        "bought": [
            [name for name, bit in BENEFIT_BITS.items() if each["bought"] & bit]
            for each in companies
        ],
    }
