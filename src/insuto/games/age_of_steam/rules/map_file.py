"""Reads and checks a map file. docs/library/age-of-steam.md describes the format."""

from __future__ import annotations

import difflib
import re
from typing import Any, Final

from insuto.games.age_of_steam.rules.components import (
    BROWN,
    CITY,
    COLOURLESS,
    COLOURS,
    COLUMNS,
    CUBES,
    FIRST_BOX,
    NONE,
    NUMBERED_COLUMNS,
    TOWN,
)
from insuto.games.age_of_steam.rules.map import MAX_STOPS, VECTORS, Map, SpecialLink, Stop
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.packing import EDGE_COUNT
from insuto.kernel.errors import quote
from insuto.kernel.input.data_file import Node
from insuto.kernel.input.typed_text import plain

MAX_HEXES: Final = 1000
FURTHEST: Final = 99
SIDES: Final = ["north", "east", "south", "west"]
MAP_KEYS: Final = "name players geometry rules cities towns blocked_edges special_links hexes"


def read_map(file: Node, map_rules: MapRules[Any]) -> Map:
    _check_spelling(file, MAP_KEYS)
    map, hexes = _read_hexes(file.required("hexes"), map_rules.terrain_names)
    if map_rules.own_good:
        map.colours = [*COLOURS, map_rules.own_good]
        map.has_own_good = True
    map.columns = map_rules.display_columns
    map.boxes = FIRST_BOX[map.columns]
    name = file.get("name") or file.get("id")
    map.names = _names(name, "") if name else {"en": "", "ja": ""}
    players = file.get("players")
    least, most = map_rules.min_players, map_rules.max_players
    counts = [n.integer(least, most) for n in players.items(1)] if players else []
    map.players = tuple(sorted(set(counts)) or range(least, most + 1))
    second_hand = file.get("second_hand")
    map.second_hand = second_hand is not None and second_hand.flag()
    _read_geometry(map, file.get("geometry"))
    cities = file.required("cities").items(2, MAX_STOPS)
    stops = [_read_stop(map, city, CITY, map_rules) for city in cities]
    map.first_town = len(map.stops)
    stops += [_read_stop(map, town, TOWN, map_rules) for town in _listed(file, "towns")]
    map.number_cubes()
    for hex, terrain in enumerate(map.terrain):
        if terrain in (TOWN, CITY) and map.stop_at[hex] == NONE:
            place = f"hexes ({map.name(hex)})"
            file.named(place).fail("map-stop-missing", terrain=map.terrain_names[terrain])
    if len(map.first_goods) > sum(CUBES) - map.boxes:
        count, most = len(map.first_goods), sum(CUBES) - map.boxes
        file.required("cities").fail("map-too-many-goods", given=count, most=most)
    for listed in _listed(file, "blocked_edges"):
        border, hex = _on_the_map(map, listed, "blocked_edges")
        map.block(hex, border.required("edge").integer(0, EDGE_COUNT - 1))
    for special in _listed(file, "special_links"):
        _read_special_link(map, special)
    map_rules.read_board(map, hexes, stops)
    return map


def _check_spelling(table: Node, keys: str) -> None:
    """Notes may stand under any other key, but one that is nearly a known key is a slip."""
    known, given = keys.split(), table.key_names()
    for key in given:
        near = [] if key in known else difflib.get_close_matches(key, known, 1, 0.8)
        if near and near[0] not in given:
            table.fail("map-misspelt", given=quote(key), meant=near[0])


def _listed(table: Node, key: str) -> list[Node]:
    found = table.get(key)
    return found.items() if found else []


def _placed(entry: Node, kind: str) -> tuple[Node, tuple[int, int]]:
    """An entry under the name of its hex, and that hex."""
    q, r = (
        entry.required("q").integer(-FURTHEST, FURTHEST),
        entry.required("r").integer(-FURTHEST, FURTHEST),
    )
    return entry.named(f"{kind} ({q},{r})"), (q, r)


def _on_the_map(map: Map, listed: Node, kind: str) -> tuple[Node, int]:
    entry, place = _placed(listed, kind)
    if place not in map.number:
        entry.fail("map-off-the-map")
    return entry, map.number[place]


def _read_hexes(hexes: Node, terrain_names: list[str]) -> tuple[Map, list[Node]]:
    """The map so far, and each hex's entry."""
    entries: list[Node] = []
    terrain: dict[tuple[int, int], int] = {}
    costs: list[int] = []
    for listed in hexes.items(2, MAX_HEXES):
        entry, place = _placed(listed, "hexes")
        _check_spelling(entry, "terrain printed_cost")
        if place in terrain:
            entry.fail("map-hex-twice")
        terrain[place] = terrain_names.index(entry.required("terrain").word(terrain_names))
        cost = entry.get("printed_cost")
        if cost and terrain[place] in (TOWN, CITY):
            entry.fail("map-cost-on-stop")
        costs.append(cost.integer(2, 50) if cost else 0)
        entries.append(entry)
    map = Map(list(terrain), list(terrain.values()))
    map.printed_cost[:] = costs
    map.terrain_names = terrain_names
    return map, entries


def _read_geometry(map: Map, geometry: Node | None) -> None:
    if geometry is None:
        return
    if orientation := geometry.get("orientation"):
        map.pointy = orientation.word(["flat-top", "pointy-top"]) == "pointy-top"
    map.land_borders = tuple([side.word(SIDES) for side in _listed(geometry, "land_borders")])
    if vectors := geometry.get("edge_vectors"):
        given = [[n.integer(-1, 1) for n in pair.items(2, 2)] for pair in vectors.items(6, 6)]
        if given != [[q, r] for q, r in VECTORS]:
            vectors.fail("map-other-edges")


def _names(entry: Node, fallback: str) -> dict[str, str]:
    if isinstance(entry.value, str):
        return {"en": entry.text(), "ja": entry.text()}
    given = [entry.get("en"), entry.get("ja")]
    names = [name.text() for name in given if name and name.value != ""] or [fallback]
    return {"en": names[0], "ja": names[-1]}


def _id(node: Node) -> str:
    """Moves are written with ids, so an id is one word."""
    word = plain(node.text()).replace(" ", "-")
    if not re.fullmatch(r"[\w.'-]+", word):
        node.fail("map-bad-id", given=quote(word))
    return word


def _read_stop(map: Map, listed: Node, terrain: int, map_rules: MapRules[Any]) -> Node:
    """Add a stop to the map, and return its entry."""
    entry, hex = _on_the_map(map, listed, "cities" if terrain == CITY else "towns")
    id = _id(entry.required("id"))
    if map.stop_at[hex] != NONE:
        entry.fail("map-hex-taken", given=map.stops[map.stop_at[hex]].id)
    if map.terrain[hex] != terrain:
        given, meant = map.terrain_names[map.terrain[hex]], map.terrain_names[terrain]
        entry.fail("map-wrong-terrain", given=given, meant=meant)
    if id in [stop.id for stop in map.stops]:
        entry.fail("map-id-twice", given=id)
    number = len(map.stops)
    if number == MAX_STOPS:
        entry.fail("map-too-many-stops", most=MAX_STOPS)
    colour, goods = NONE, 0
    if terrain == CITY:
        _check_spelling(entry, "colour goods_columns starting_goods")
        colour = _city_colour(entry, map_rules)
        goods = entry.required("starting_goods").integer(0, sum(CUBES) - map.boxes)
        for column in entry.required("goods_columns").items():
            index = COLUMNS.index(column.word(COLUMNS[: min(NUMBERED_COLUMNS, map.columns)]))
            if map.column_city[index] != NONE:
                entry.fail("map-column-twice", given=COLUMNS[index])
            map.column_city[index] = number
    map.stop_at[hex] = number
    map.stops.append(Stop(id, _names(entry, id), hex, colour, goods))
    map.first_goods.extend([number] * goods)
    if terrain == CITY and map_rules.allows_also_accepts:
        for also in _listed(entry, "also_accepts"):
            map.accept(number, map.colours.index(also.word(map.colours)))
    return entry


def _city_colour(entry: Node, map_rules: MapRules[Any]) -> int:
    """A brown city's colour may also be written `null`."""
    colours = {name: colour for colour, name in enumerate(COLOURS)}
    if map_rules.allows_any_colour:
        colours["any"] = COLOURLESS
    if map_rules.allows_brown_cities:
        if entry.get("colour") is None and "colour" in entry.key_names():
            return BROWN
        colours["brown"] = BROWN
    return colours[entry.required("colour").word(colours)]


def _read_special_link(map: Map, entry: Node) -> None:
    cities = [stop.id for stop in map.stops[: map.first_town]]
    ends = [end.named(entry.place) for end in entry.required("between").items(2, 2)]
    start, end = [cities.index(Node(_id(end), end.place).word(cities)) for end in ends]
    if start == end:
        entry.fail("map-link-to-itself")
    named, size = entry.get("id"), entry.get("track_pieces")
    id = _id(named) if named else f"{cities[start]}--{cities[end]}"
    if id in [special.id for special in map.special_links]:
        entry.fail("map-id-twice", given=id)
    cost = entry.required("cost").integer(1, 50)
    kind = entry.get("kind")
    ferry = kind is not None and plain(kind.text()) == "ferry"
    pieces = size.integer(0, 9) if size else 1
    map.special_links.append(SpecialLink(id, start, end, cost, pieces, ferry))
