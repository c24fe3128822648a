"""What each legal move would cost and bring. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from insuto.games.age_of_steam.rules import building, shipping, track
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, charge
from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    LOCOMOTIVE,
    MAX_ENGINE,
    SHARE_CASH,
)
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    ISSUE,
    LAY,
    MAP_STEPS,
    MOVE,
    ROUTE,
    Position,
)
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.rules.tile_placement import SOUND, Survey, price
from insuto.games.age_of_steam.rules.tiles import CHEAPEST, EDGES, LAYOUTS, TILES, Layout
from insuto.games.age_of_steam.rules.track_finder import Plan, Planner
from insuto.games.age_of_steam.view.table_view import forecast, owner_view

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types

LONGEST_OFFER: Final = 7


def preview(game: Position, choice: int) -> types.Preview:
    step = game.step
    if step == ISSUE:
        return _spending(game, -SHARE_CASH * choice, choice)
    if step == BID:
        if choice == DROP:
            place = len(game.queue) - 1
            cost = charge(game.company().bid, place, len(game.order))
            return {**_spending(game, cost), "rank": place + 1}
        return _spending(game, choice - BIDS if choice >= BIDS else game.company().bid)
    if step == CHOOSE:
        return _spending(game, 0, int(choice == LOCOMOTIVE and game.company().engine < MAX_ENGINE))
    if step == BUILD:
        return _build(game, choice)
    if step == LAY:
        # Each field of a priced tile is a field of a preview.
        return cast("types.Preview", _tile(game, game.site, LAYOUTS[choice]))
    if step == MOVE and choice < shipping.SHIP:
        return _spending(game, 0, int(choice == shipping.IMPROVE))
    if step == MOVE:
        city, colour = divmod(choice - shipping.SHIP, COLOUR_COUNT)
        return {"routes": [_route(game, way) for way in Routes(game, colour).onward((city,), ())]}
    if step == ROUTE:
        stop, owner = divmod(choice, shipping.OWNERS)
        ways = Routes(game, game.held[0]).onward((*game.route, stop), (*game.carriers, owner))
        return {"routes": [_route(game, way) for way in ways]}
    return game.hooks.preview(game, choice) if step >= MAP_STEPS else {}


def _forecast(game: Position, cost: int, upkeep: int = 0, gain: int = 0) -> types.Forecast:
    company = game.company()
    return forecast(company.cash - cost, company.income + gain, company.expenses() + upkeep)


def _spending(game: Position, cost: int, upkeep: int = 0) -> types.Preview:
    return {"cost": cost, "forecast": _forecast(game, cost, upkeep)}


def _tile(game: Position, hex: int, layout: Layout) -> types.PricedTile:
    cost = price(game, hex, layout)
    return {
        "cost": cost,
        "forecast": _forecast(game, cost),
        "hex": game.chart.name(hex),
        "move": layout.text(),
        "tile": TILES[layout.tile][0],
        "pieces": [EDGES[edges].copy() for edges in layout.pieces],
    }


def _build(game: Position, choice: int) -> types.Preview:
    other = choice - len(game.chart.places)
    if other < 0:
        survey = Survey(game, game.actor)
        survey.look(choice)
        return {"tiles": [_tile(game, choice, layout) for layout in survey.legal_layouts()]}
    if other == building.DONE:
        lapsing = [each for each in game.network.sections_of(game.actor) if not each.build]
        return {**_spending(game, 0), "lapsing": len(lapsing), "offers": offers(game)}
    if other == building.TOKEN or choice >= building.first_urbanizing(game.chart):
        return _spending(game, 0)
    return _spending(game, game.chart.special_links[other - building.SPECIALS].cost)


def offers(game: Position) -> list[types.Offer]:
    """For each pair of stops, the cheapest track that can be finished in this turn.

    Where there is none, it is the cheapest that can be begun.
    """
    left, cash = building.builds_left(game), game.company().cash
    planner = Planner(game, game.actor, by_town=False)
    by_pair: dict[tuple[int, int], list[Plan]] = {}
    for stop in planner.starts() if left and cash >= CHEAPEST else []:
        for plan in planner.plans_from(stop, LONGEST_OFFER):
            by_pair.setdefault((min(stop, plan.stops[-1]), max(stop, plan.stops[-1])), []).append(
                plan
            )
    found: list[types.Offer] = []
    for plans in by_pair.values():
        plans.sort(key=lambda p: (len(p.hexes) > left or p.cost > cash, p.cost, len(p.hexes)))
        for plan in plans:
            if now := _buildable(game, plan, left):
                found.append(_offer(game, plan, now))
                break
    return found


def _buildable(game: Position, plan: Plan, left: int) -> int:
    """How many of a plan's tiles the rules allow now, tried on a copy of the game."""
    trial = game.clone()
    assert isinstance(trial, Position)
    for number, hex in enumerate(plan.hexes[:left]):
        survey, layout = Survey(trial, game.actor), LAYOUTS[plan.layouts[number]]
        survey.look(hex)
        if survey.fault(layout) != SOUND:
            return number
        track.lay(trial, game.actor, hex, layout)
    return min(left, len(plan.hexes))


def _offer(game: Position, plan: Plan, now: int) -> types.Offer:
    steps = [(hex, LAYOUTS[plan.layouts[number]]) for number, hex in enumerate(plan.hexes)]
    cost = sum([price(game, hex, layout) for hex, layout in steps[:now]])
    return {
        "cost": cost,
        "forecast": _forecast(game, cost),
        "stops": [game.stop_id(stop) for stop in plan.stops],
        "total": plan.cost,
        "now": now,
        "tiles": [
            {
                "hex": game.chart.name(hex),
                "move": layout.text(),
                "pieces": [EDGES[edges].copy() for edges in layout.pieces],
            }
            for hex, layout in steps
        ],
    }


def _route(game: Position, way: Delivery) -> types.Route:
    first = game.steps[ROUTE].first
    links = zip(way.stops[1:], way.carriers, strict=True)
    moves = [game.move_text(first + stop * shipping.OWNERS + owner) for stop, owner in links]
    return {
        "cost": 0,
        "forecast": _forecast(game, 0, gain=way.gains[game.actor]),
        "stops": [game.stop_id(stop) for stop in way.stops],
        "owners": [owner_view(owner) for owner in way.carriers],
        "gains": way.gains,
        "moves": moves[len(game.carriers) :],
    }
