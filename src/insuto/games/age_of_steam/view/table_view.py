"""What the table is shown. Nothing is secret. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.age_of_steam.rules import income as accounts
from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    COLOURLESS,
    COLOURS,
    COLUMNS,
    FIRST_BOX,
    FIRST_LETTERED,
    NEW_CITIES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    TERRAINS,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import STATE, Link
from insuto.games.age_of_steam.rules.position import BUILD, LAY, Company, Position
from insuto.games.age_of_steam.rules.tiles import EDGES, TILES

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


def view(game: Position) -> types.View:
    chart, network = game.chart, game.network
    building = game.step in (BUILD, LAY)
    return {
        "step": game.pending().name,
        "round": game.round,
        "rounds": game.rules.rounds,
        "order": list(game.order),
        "queue": list(game.queue),
        "dropped": list(game.dropped),
        "players": [_company(game, company) for company in game.companies],
        "actions": [game.hooks.action_names[action] for action in game.hooks.actions],
        "builds_left": game.company().most_builds() - game.count if building else None,
        "site": None if game.site == NONE else chart.name(game.site),
        "held": [COLOURS[colour] for colour in game.held],
        "route": [game.stop_id(stop) for stop in game.route],
        "map": _map(chart),
        "stops": [_stop(game, stop) for stop in range(len(chart.stops))],
        "links": [link_view(game, link) for link in network.links],
        "sections": [
            {"owner": owner_view(section.owner), "pieces": piece_views(game, section.pieces)}
            for section in network.sections
        ],
        "dead_track": piece_views(game, network.dead),
        "display": [_column(game, column) for column in range(len(COLUMNS))],
        "bag": dict(zip(COLOURS, game.bag, strict=True)),
        "tiles": {tile[0]: left for tile, left in zip(TILES, network.stock, strict=True)},
        "town_discs": network.town_discs,
        **game.hooks.show(game),
    }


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


def piece_views(game: Position, pieces: tuple[int, ...]) -> list[types.Piece]:
    return [
        {"hex": game.chart.name(each // 64), "edges": EDGES[each % 64].copy()} for each in pieces
    ]


def link_view(game: Position, link: Link) -> types.Link:
    return {
        "owner": owner_view(link.owner),
        "stops": [game.stop_id(link.start), game.stop_id(link.end)],
        "pieces": piece_views(game, link.pieces),
        "special": None if link.special == NONE else game.chart.special_links[link.special].id,
    }


def _company(game: Position, company: Company) -> types.Company:
    points = accounts.points_by_source(game, company)
    sources = accounts.SOURCES if game.hooks.token_points else accounts.SOURCES[:-1]
    return {
        "cash": company.cash,
        "shares": company.shares,
        "income": company.income,
        "engine": company.engine,
        "reach": company.reach(),
        "bid": company.bid,
        "may_pass": company.may_pass,
        "action": None if company.action == NONE else game.hooks.action_names[company.action],
        "tokens": company.tokens,
        "lines": len(game.network.links_of(company.seat))
        + len(game.network.sections_of(company.seat)),
        "bankrupt": company.bankrupt,
        "forecast": forecast(company.cash, company.income, company.expenses()),
        "sources": dict(zip(sources, points, strict=False)),
    }


def _name(names: dict[str, str]) -> types.Name:
    return {"en": names["en"], "ja": names["ja"]}


def _map(chart: Map) -> types.GameMap:
    hexes = range(len(chart.places))
    return {
        "name": _name(chart.names),
        "pointy": chart.pointy,
        "second_hand": chart.second_hand,
        "terrain": {chart.name(hex): TERRAINS[chart.terrain[hex]] for hex in hexes},
        "printed_costs": {
            chart.name(h): chart.printed_cost[h] for h in hexes if chart.printed_cost[h]
        },
        "blocked": [
            {"hex": chart.name(hex), "edge": edge}
            for hex in hexes
            for edge in EDGES[chart.closed[hex]]
            if chart.beyond[6 * hex + edge] > hex
        ],
        "special_links": [
            {
                "id": s.id,
                "stops": [chart.stops[s.start].id, chart.stops[s.end].id],
                "cost": s.cost,
                "ferry": s.ferry,
            }
            for s in chart.special_links
        ],
    }


def _stop(game: Position, number: int) -> types.Stop:
    stop, cities = game.chart.stops[number], game.network.cities
    colour = cities.colour[number]
    counts = game.cubes[number * COLOUR_COUNT : (number + 1) * COLOUR_COUNT]
    return {
        "id": stop.id,
        "name": _name(stop.names),
        "hex": game.chart.name(stop.hex),
        "colour": None if colour == NONE else "any" if colour == COLOURLESS else COLOURS[colour],
        "letter": NEW_CITIES[cities.placed.index(number)] if number in cities.placed else None,
        "cubes": [COLOURS[cube] for cube in range(COLOUR_COUNT) for _ in range(counts[cube])],
    }


def _column(game: Position, column: int) -> types.Column:
    letter = column - NUMBERED_COLUMNS
    rolled = column if letter < 0 else letter + FIRST_LETTERED
    city = city_of(game, column)
    boxes = game.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
    return {
        "id": COLUMNS[column],
        "half": "light" if rolled < 6 else "dark",
        "die": rolled % 6 + 1,
        "city": None if city == NONE else game.stop_id(city),
        "new_city_colour": None if letter < 0 else COLOURS[NEW_CITY_COLOUR[letter]],
        "boxes": [None if colour == NONE else COLOURS[colour] for colour in boxes],
    }
