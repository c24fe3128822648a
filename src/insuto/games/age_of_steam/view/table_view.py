"""What the table is shown. Nothing is secret. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.building import builds_left
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    BROWN,
    COLOUR_COUNT,
    COLOURLESS,
    COLOURS,
    COLUMNS,
    DIE_FACES,
    FIRST_BOX,
    FIRST_LETTERED,
    MOVE_TURNS,
    NEW_CITIES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    OWN_GOOD,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import STATE, Link
from insuto.games.age_of_steam.rules.packing import BIT, cube_index, piece_edges, piece_hex, side
from insuto.games.age_of_steam.rules.position import BUILD, LAY, Position
from insuto.games.age_of_steam.rules.tiles import EDGES, TILES
from insuto.games.age_of_steam.view.map_view import map_view

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types

CITY_COLOURS: Final = {**dict(enumerate(COLOURS)), COLOURLESS: "any", BROWN: "brown"}


def view(position: Position) -> types.View:
    map, network = position.map, position.network
    building = position.step in (BUILD, LAY)
    return {
        "step": position.pending().name,
        "round": position.round,
        "rounds": position.options.rounds,
        "order": list(position.order),
        "queue": list(position.queue),
        "dropped": list(position.dropped),
        "players": [_company(position, company) for company in position.companies],
        "actions": [
            position.map_rules.action_names[action] for action in position.map_rules.actions
        ],
        "builds_left": builds_left(position) if building else None,
        "site": None if position.site == NONE else map.name(position.site),
        "held": [map.colours[colour] for colour in position.held],
        "route": [position.stop_id(stop) for stop in position.route],
        "map": _map(map),
        "stops": [_stop(position, stop) for stop in range(len(map.stops))],
        "links": [link_view(position, link) for link in network.links],
        "sections": [
            {"owner": owner_view(section.owner), "pieces": piece_views(position, section.pieces)}
            for section in network.sections
        ],
        "dead_track": piece_views(position, network.dead),
        "display": [_column(position, column) for column in range(map.columns)],
        "bag": dict(zip(COLOURS, position.bag, strict=True)),
        "tiles": {tile[0]: left for tile, left in zip(TILES, network.stock, strict=True)},
        "town_discs": network.town_discs,
        **_fields_from_rules(position),
        **map_view(position).fields(position),
    }


def _fields_from_rules(position: Position) -> types.MapFields:
    """What the map's rules change of the base game, where the page has to know."""
    map_rules = position.map_rules
    fields: types.MapFields = {}
    effects: dict[str, str] = {}
    for action in map_rules.actions:
        if map_rules.effect(position, action) != map_rules.action_names[action]:
            effects[map_rules.action_names[action]] = map_rules.effect(position, action)
    if effects:
        fields["effects"] = effects
    if map_rules.move_turns != MOVE_TURNS:
        fields["move_turns"] = map_rules.move_turns
    if map_rules.whole_links:
        fields["whole_links"] = True
    return fields


def forecast(cash: int, income: int, expenses: int) -> types.Forecast:
    """AS-49 to AS-51, as they will go if the income rises no further in this round."""
    left = cash + income - expenses
    return {
        "cash": cash,
        "income": income,
        "expenses": expenses,
        "left": left,
        # A step of income brings a dollar as well, so it closes the gap from both sides.
        "income_to_survive": max(0, (1 - income - left) // 2),
    }


def owner_view(owner: int) -> types.Owner:
    if owner == STATE:
        return "state"
    return None if owner == NONE else owner


def piece_views(position: Position, pieces: tuple[int, ...]) -> list[types.Piece]:
    return [
        {"hex": position.map.name(piece_hex(each)), "edges": EDGES[piece_edges(each)].copy()}
        for each in pieces
    ]


def link_view(position: Position, link: Link) -> types.Link:
    return {
        "owner": owner_view(link.owner),
        "stops": [position.stop_id(link.start), position.stop_id(link.end)],
        "pieces": piece_views(position, link.pieces),
        "special": None if link.special == NONE else position.map.special_links[link.special].id,
    }


def _company(position: Position, company: Company) -> types.Company:
    return {
        "cash": company.cash,
        "shares": company.shares,
        "income": company.income,
        "engine": company.engine,
        "reach": position.reach(company),
        "bid": company.bid,
        "may_pass": company.may_pass,
        "action": None
        if company.action == NONE
        else position.map_rules.action_names[company.action],
        "tokens": position.map_rules.tokens(position, company),
        "lines": len(position.network.links_of(company.seat))
        + len(position.network.sections_of(company.seat)),
        "bankrupt": company.bankrupt,
        "forecast": forecast(company.cash, company.income, position.expenses(company)),
        "sources": scoring.points_by_source(position, company),
    }


def _name(names: dict[str, str]) -> types.Name:
    return {"en": names["en"], "ja": names["ja"]}


def _map(map: Map) -> types.GameMap:
    hexes = range(len(map.places))
    return {
        "name": _name(map.names),
        "pointy": map.pointy,
        "second_hand": map.second_hand,
        "land_borders": list(map.land_borders),
        "terrain": {map.name(hex): map.terrain_names[map.terrain[hex]] for hex in hexes},
        "printed_costs": {map.name(h): map.printed_cost[h] for h in hexes if map.printed_cost[h]},
        "blocked": [
            {"hex": map.name(hex), "edge": edge}
            for hex in hexes
            for edge in EDGES[map.closed[hex]]
            if map.beyond[side(hex, edge)] > hex
        ],
        "special_links": [
            {
                "id": s.id,
                "stops": [map.stops[s.start].id, map.stops[s.end].id],
                "cost": s.cost,
                "ferry": s.ferry,
            }
            for s in map.special_links
        ],
    }


def _stop(position: Position, number: int) -> types.Stop:
    map, cities = position.map, position.network.cities
    stop = map.stops[number]
    counts = position.cubes[cube_index(number, 0) : cube_index(number + 1, 0)]
    shown: types.Stop = {
        "id": stop.id,
        "name": _name(stop.names),
        "hex": position.map.name(stop.hex),
        "colour": CITY_COLOURS.get(cities.colour[number]),
        "letter": NEW_CITIES[cities.placed.index(number)] if number in cities.placed else None,
        "cubes": [COLOURS[cube] for cube in range(COLOUR_COUNT) for _ in range(counts[cube])],
    }
    if map.has_own_good:
        own = position.cubes[map.cube_index(number, OWN_GOOD)]
        shown["cubes"].extend([map.colours[OWN_GOOD]] * own)
    if stop.also_accepts:
        also = [name for colour, name in enumerate(map.colours) if stop.also_accepts & BIT[colour]]
        shown["also_accepts"] = also
    return shown


def _column(position: Position, column: int) -> types.Column:
    letter = column - NUMBERED_COLUMNS
    rolled = column if letter < 0 else letter + FIRST_LETTERED
    city = city_of(position, column)
    boxes = position.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
    return {
        "id": COLUMNS[column],
        "half": "light" if rolled < DIE_FACES else "dark",
        "die": rolled % DIE_FACES + 1,
        "city": None if city == NONE else position.stop_id(city),
        "new_city_colour": None if letter < 0 else COLOURS[NEW_CITY_COLOUR[letter]],
        "boxes": [None if colour == NONE else COLOURS[colour] for colour in boxes],
    }
