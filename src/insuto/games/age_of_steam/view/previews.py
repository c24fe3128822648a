"""What each legal move would cost and bring. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from insuto.games.age_of_steam.rules import building, scoring, shipping, track
from insuto.games.age_of_steam.rules.actions import raises_engine
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, charge
from insuto.games.age_of_steam.rules.components import (
    LOCOMOTIVE,
    NONE,
    PRODUCTION,
    SHARE_CASH,
    TURN_ORDER,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.packing import hop, hop_owner, hop_stop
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
from insuto.games.age_of_steam.rules.tile_placement import LEGAL, TilePlacement, price
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, TILES, Layout
from insuto.games.age_of_steam.rules.track_finder import Plan, TrackFinder
from insuto.games.age_of_steam.view.build_results import TileTrials, copy_of, forfeits, result_of
from insuto.games.age_of_steam.view.map_view import map_view
from insuto.games.age_of_steam.view.table_view import forecast, owner_view

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types

LONGEST_OFFER: Final = 7


def preview(position: Position, choice: int) -> types.Preview:
    step = position.step
    if step == ISSUE:
        points = _points(position, _after(position, choice))
        return {**_spending(position, -SHARE_CASH * choice, choice), "points": points}
    if step == BID:
        if choice == DROP:
            place = len(position.queue) - 1
            cost = charge(position.company().bid, place, len(position.order))
            return {**_spending(position, cost), "rank": place + 1}
        return _spending(position, choice - BIDS if choice >= BIDS else position.company().bid)
    if step == CHOOSE:
        return _action(position, choice)
    if step == BUILD:
        return _build(position, choice)
    if step == LAY:
        # Each field of a priced tile is a field of a preview.
        return cast("types.Preview", _tile(TileTrials(position, position.site), LAYOUTS[choice]))
    if step == MOVE and choice < shipping.SHIP:
        return _not_shipping(position, choice)
    if step == MOVE:
        cube = choice - shipping.SHIP
        city, colour = position.map.cube_stop[cube], position.map.cube_colour[cube]
        return {
            "routes": [
                _route(position, way) for way in Routes(position, colour).onward((city,), ())
            ]
        }
    if step == ROUTE:
        stop, owner = hop_stop(choice), hop_owner(choice)
        ways = Routes(position, position.held[0]).onward(
            (*position.route, stop), (*position.carriers, owner)
        )
        return {"routes": [_route(position, way) for way in ways]}
    return map_view(position).preview(position, choice) if step >= MAP_STEPS else {}


def forecast_after(
    position: Position, cost: int, shares: int = 0, engine: int = 0, gain: int = 0
) -> types.Forecast:
    """The actor's accounts after paying a cost and adding shares, engine levels and income."""
    company = position.company()
    expenses = position.map_rules.expenses(
        position, company.shares + shares, company.engine + engine
    )
    return forecast(company.cash - cost, company.income + gain, expenses)


def _spending(position: Position, cost: int, shares: int = 0, engine: int = 0) -> types.Preview:
    return {"cost": cost, "forecast": forecast_after(position, cost, shares, engine)}


def _after(position: Position, choice: int) -> Position:
    trial = copy_of(position)
    trial.pending().make(trial, choice)
    return trial


def _points(position: Position, trial: Position) -> int:
    return scoring.scores(trial)[position.actor] - scoring.scores(position)[position.actor]


def _action(position: Position, action: int) -> types.Preview:
    if raises_engine(position, action):
        return {**_spending(position, 0, engine=1), "engine": position.company().engine + 1}
    cities = position.network.cities
    useless = (
        (action == LOCOMOTIVE and position.map_rules.locomotive_raises_engine)
        or (action == PRODUCTION and NONE not in position.display)
        or (action == TURN_ORDER and position.round == position.options.rounds)
        or (action == URBANIZATION and not (NONE in cities.placed and NONE in cities.colour))
    )
    trial = _after(position, action)
    shown: types.Preview = _spending(position, 0)
    reach = trial.reach(trial.companies[position.actor])
    if reach > position.reach(position.company()):
        shown["engine"] = reach
    return {**shown, "useless": useless, "points": _points(position, trial)}


def _not_shipping(position: Position, choice: int) -> types.Preview:
    if choice == shipping.IMPROVE:
        engine = position.reach(position.company()) + 1
        return {**_spending(position, 0, engine=1), "engine": engine}
    if choice == shipping.SPEND_TOKEN:
        trial = _after(position, choice)
        return {**_token(position, trial), "engine": trial.reach(trial.company())}
    choices = position.pending().choices(position)
    could = ["ship"] if choices[-1] >= shipping.SHIP else []
    if shipping.IMPROVE in choices:
        could.append("engine")
    return {**_spending(position, 0), "could": could}


def _token(position: Position, trial: Position) -> types.Preview:
    return {**_spending(position, 0), "tokens": -1, "points": _points(position, trial)}


def _tile(trials: TileTrials, layout: Layout) -> types.PricedTile:
    position, hex = trials.position, trials.hex
    cost = price(position, hex, layout)
    return {
        **trials.result(layout),
        "cost": cost,
        "forecast": forecast_after(position, cost),
        "hex": position.map.name(hex),
        "move": layout.text(),
        "tile": TILES[layout.tile][0],
        "pieces": [EDGES[edges].copy() for edges in layout.pieces],
    }


def _build(position: Position, choice: int) -> types.Preview:
    other = choice - len(position.map.places)
    if other < 0:
        placement = TilePlacement(position, position.actor)
        placement.look_at(choice)
        trials = TileTrials(position, choice)
        return {"tiles": [_tile(trials, layout) for layout in placement.legal_layouts()]}
    if other == building.DONE:
        lapsing = [each for each in position.network.sections_of(position.actor) if not each.build]
        done = _spending(position, 0)
        if lost := forfeits(position, True):
            done["forfeits"] = lost
        return {**done, "lapsing": len(lapsing), "offers": offers(position)}
    trial = _after(position, choice)
    spent = (
        _token(position, trial)
        if other == building.TOKEN
        else _spending(position, position.company().cash - trial.company().cash)
    )
    return {**spent, **result_of(position, trial)}


def offers(position: Position) -> list[types.Offer]:
    """For each pair of stops, the cheapest track that can be finished in this turn.

    Where there is none, it is the cheapest that can be begun, on a map that allows that.
    """
    left, cash = building.builds_left(position), position.company().cash
    finder = TrackFinder(position, position.actor, by_town=False)
    by_pair: dict[tuple[int, int], list[Plan]] = {}
    whole = position.map_rules.whole_links
    for stop in finder.starts() if left and cash >= position.playable.cheapest_tile else []:
        for plan in finder.plans_from(stop, left if whole else LONGEST_OFFER):
            by_pair.setdefault((min(stop, plan.stops[-1]), max(stop, plan.stops[-1])), []).append(
                plan
            )
    found: list[types.Offer] = []
    for plans in by_pair.values():
        plans.sort(key=lambda p: (len(p.hexes) > left or p.cost > cash, p.cost, len(p.hexes)))
        for plan in plans:
            trial = copy_of(position)
            now = _lay_part(trial, plan, left)
            if now == len(plan.hexes) or (now and not whole):
                found.append(_offer(position, trial, plan, now))
                break
    return found


def _lay_part(trial: Position, plan: Plan, left: int) -> int:
    """Lay as many of a plan's tiles as the rules allow now, and return how many that is."""
    for number, hex in enumerate(plan.hexes[:left]):
        placement, layout = TilePlacement(trial, trial.actor), LAYOUTS[plan.layouts[number]]
        placement.look_at(hex)
        if placement.fault(layout) != LEGAL:
            return number
        track.lay(trial, trial.actor, hex, layout)
    return min(left, len(plan.hexes))


def _offer(position: Position, trial: Position, plan: Plan, now: int) -> types.Offer:
    steps = [(hex, LAYOUTS[plan.layouts[number]]) for number, hex in enumerate(plan.hexes)]
    cost = sum([price(position, hex, layout) for hex, layout in steps[:now]])
    return {
        **result_of(position, trial),
        "cost": cost,
        "forecast": forecast_after(position, cost),
        "stops": [position.stop_id(stop) for stop in plan.stops],
        "total": plan.cost,
        "now": now,
        "tiles": [
            {
                "hex": position.map.name(hex),
                "move": layout.text(),
                "pieces": [EDGES[edges].copy() for edges in layout.pieces],
            }
            for hex, layout in steps
        ],
    }


def _route(position: Position, way: Delivery) -> types.Route:
    first = position.steps[ROUTE].first
    links = zip(way.stops[1:], way.carriers, strict=True)
    moves = [position.move_text(first + hop(stop, owner)) for stop, owner in links]
    return {
        "cost": 0,
        "forecast": forecast_after(position, 0, gain=way.gains[position.actor]),
        "stops": [position.stop_id(stop) for stop in way.stops],
        "owners": [owner_view(owner) for owner in way.carriers],
        "gains": way.gains,
        "moves": moves[len(position.carriers) :],
    }
