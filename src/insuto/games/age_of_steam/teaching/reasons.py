"""The facts behind a hint: what a move costs, what it links, and which goods it lets through."""

from __future__ import annotations

from insuto.games.age_of_steam.rules import building, shipping, track
from insuto.games.age_of_steam.rules.actions import raises_engine
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BOX_COLUMN,
    BOXES,
    COLOUR_COUNT,
    COLOURS,
    COLUMNS,
    FIRST_BOX,
    FIRST_MOVE,
    INCOME_POINTS,
    MAX_ENGINE,
    NEW_CITIES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    SHARE_POINTS,
    TERRAINS,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.goods import ACCEPT, city_of
from insuto.games.age_of_steam.rules.map_rules import EXTRA_BUILD
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.packing import (
    cube_colour,
    cube_index,
    cube_stop,
    hop_owner,
    hop_stop,
)
from insuto.games.age_of_steam.rules.position import MAP_STEPS
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS, TILES
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.games.age_of_steam.teaching.builds import builds
from insuto.games.age_of_steam.teaching.expert_plans import expert_plans
from insuto.games.age_of_steam.teaching.map_reasons import map_reasons
from insuto.games.age_of_steam.view import types
from insuto.games.age_of_steam.view.previews import forecast_after
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

Deliveries = dict[tuple[int, int], Delivery]


def reasons(position: AgeOfSteamState, move: int) -> list[Event]:
    step = position.pending()
    if position.step >= MAP_STEPS:
        return map_reasons(position).choice(position, move - step.first)
    return STEPS[step.name](position, move - step.first)


def stop_names(position: AgeOfSteamState, *stops: int, join: str = "–") -> dict[str, str]:
    """Stops in both languages, as their names come from the map and not from the messages."""
    names = [position.map.stops[stop].names for stop in stops]
    return {language: join.join(name[language] for name in names) for language in names[0]}


def preview_of(position: AgeOfSteamState, choice: int) -> types.Preview:
    return position.preview(position.pending().first + choice)


def _balance(position: AgeOfSteamState, cost: int = 0, shares: int = 0, engine: int = 0) -> Event:
    left = forecast_after(position, cost, shares, engine)["left"]
    return (
        reason("left", "AS-50", left=left) if left >= 0 else reason("short", "AS-50", short=-left)
    )


def paying_deliveries(position: AgeOfSteamState, more_engine: int = 0) -> Deliveries:
    """By city and colour, the route that pays the actor most, for each cube that pays them."""
    trial = position.clone()
    trial.company().engine = min(MAX_ENGINE, trial.company().engine + more_engine)
    found = {}
    for colour in range(COLOUR_COUNT):
        routes = Routes(trial, colour)
        for city in trial.network.cities.stops:
            ways = routes.onward((city,), ()) if trial.cubes[cube_index(city, colour)] else []
            if ways and ways[0].gains[position.actor]:
                found[city, colour] = ways[0]
    return found


def best_gained(
    position: AgeOfSteamState, key: str, after: Deliveries, before: Deliveries
) -> list[Event]:
    """The best delivery that has become possible or better, if there is one."""
    seat = position.actor
    better = [
        (way, colour)
        for (city, colour), way in after.items()
        if (city, colour) not in before or before[city, colour].gains[seat] < way.gains[seat]
    ]
    if not better:
        return []
    way, colour = max(better, key=lambda each: (each[0].gains[seat], -len(each[0].stops)))
    ends = stop_names(position, way.stops[0], way.stops[-1], join=" → ")
    values = {"colour": COLOURS[colour], "gain": way.gains[seat], "engine": len(way.carriers)}
    return [reason(key, "AS-48", line=ends, **values)]


def _shares(position: AgeOfSteamState, count: int) -> list[Event]:
    company, after = position.company(), preview_of(position, count)["forecast"]
    cash, shares = after["cash"], company.shares + count
    build_plans = expert_plans(position)
    lines = [build_plans.nothing, *build_plans.lines()]
    rated = max(lines, key=lambda line: build_plans.rating(line, cash, shares))
    found = [
        reason("shares", "AS-13", count=count),
        reason("funds", "AS-50", cash=cash, expenses=after["expenses"]),
    ]
    if stops := rated.plan.stops:
        found.append(reason("affords", "AS-35", line=stop_names(position, *stops), cost=rated.cost))
    found.append(_balance(position, company.cash - cash + rated.cost, count))
    if count:
        found.append(reason("debt", "AS-57", points=SHARE_POINTS * count))
    return found


def _bid(position: AgeOfSteamState, choice: int) -> list[Event]:
    if choice == DROP:
        after = preview_of(position, choice)
        place = reason("place-in-order", "AS-19", rank=after["rank"], cost=after["cost"])
        return [reason("drop", "AS-16"), place, _balance(position, after["cost"])]
    rivals = len(position.queue) - 1
    if choice == PASS:
        return [reason("pass", "AS-17"), reason("stays-in", "AS-17", count=rivals)]
    return [
        reason("bid", "AS-15", amount=choice - BIDS),
        reason("first-pick", "AS-20", count=rivals),
        _balance(position, choice - BIDS),
    ]


def _action(position: AgeOfSteamState, action: int) -> list[Event]:
    name = position.map_rules.action_names[action]
    found = [reason("action", "AS-20", action=name), reason("effect", "AS-20", does=name)]
    if raises_engine(position, action):
        found += _longer(position)
    elif action == FIRST_MOVE:
        found += best_gained(position, "first-to", paying_deliveries(position), {})
    elif action == URBANIZATION:
        build_plans = expert_plans(position)
        if gains := build_plans.new_cities(build_plans.lines()):
            town, letter = max(gains, key=lambda city: gains[city])
            colour = COLOURS[NEW_CITY_COLOUR[letter]]
            found.append(reason("site", "AS-42", line=stop_names(position, town), colour=colour))
    elif action >= len(ACTIONS):
        found += map_reasons(position).action(position, action)
    return found


def _longer(position: AgeOfSteamState) -> list[Event]:
    engine = position.company().engine
    if engine == MAX_ENGINE:
        return []
    opened = best_gained(
        position, "reaches", paying_deliveries(position, 1), paying_deliveries(position)
    )
    return [reason("engine-level", "AS-45", before=engine, after=engine + 1), *opened]


def _line(position: AgeOfSteamState, plan: Plan, now: int) -> list[Event]:
    """What a line costs and brings, when `now` builds can be made."""
    tiles = len(plan.hexes)
    trial, seat = position.clone(), position.actor
    for start, end in zip(plan.stops, plan.stops[1:], strict=False):
        trial.network.add(Link(seat, start, end, (), position.round))
    values = {"line": stop_names(position, *plan.stops), "count": tiles, "cost": plan.cost}
    if not tiles:
        found = [reason("special", "SC-14", cost=plan.cost, points=plan.pieces)]
    elif tiles <= now:
        found = [reason("links", "AS-3", points=plan.pieces, **values)]
    else:
        found = [reason("begins", "AS-40", **values)]
    found += best_gained(
        position, "opens", paying_deliveries(trial, 1), paying_deliveries(position, 1)
    )
    if 0 < position.map_rules.discs < len(trial.network.links_of(seat)):
        found.append(reason("over-discs", "SC-17", discs=position.map_rules.discs))
    laid = zip(plan.hexes[:now], plan.layouts, strict=False)
    cost = (
        sum(price(position, hex, LAYOUTS[layout]) for hex, layout in laid) if tiles else plan.cost
    )
    return [*found, _balance(position, cost)]


def _tile(position: AgeOfSteamState, plan: Plan | None) -> list[Event]:
    if plan is None:
        return [reason("aimless", "AS-40")]
    now = building.builds_left(position)
    by_token = len(plan.hexes) == now + 1 and position.token_refusal(EXTRA_BUILD) is None
    return _line(position, plan, now + by_token)


def _build(position: AgeOfSteamState, choice: int) -> list[Event]:
    map, left = position.map, building.builds_left(position)
    other, plan = choice - len(map.places), builds(position)[choice].plan
    if other < 0:
        return [_site(position, choice, plan), *_tile(position, plan)]
    if other == building.DONE:
        found = [reason("done", "AS-28"), _balance(position)]
        lapsing = sum(not section.build for section in position.network.sections_of(position.actor))
        return found + ([reason("lapses", "AS-40", count=lapsing)] if lapsing else [])
    if other == building.TOKEN:
        spent = reason("token-spent", "SC-24", points=position.map_rules.token_points)
        return [
            reason("token-build", "SC-9"),
            *(_line(position, plan, left + 1) if plan else []),
            spent,
        ]
    if plan:
        return [
            reason("link", "SC-14", line=stop_names(position, *plan.stops)),
            *_line(position, plan, left),
        ]
    return _new_city(position, *building.urbanizing(map, choice))


def _site(position: AgeOfSteamState, hex: int, plan: Plan | None) -> Event:
    map = position.map
    if map.stop_at[hex] != NONE:
        return reason("build-town", "AS-29", line=stop_names(position, map.stop_at[hex]))
    terrain = TERRAINS[map.terrain[hex]]
    if plan:
        return reason(
            "build-from", "AS-31", line=stop_names(position, plan.stops[0]), terrain=terrain
        )
    near = min(range(len(map.stops)), key=lambda stop: _apart(position, hex, map.stops[stop].hex))
    return reason("build", "AS-28", terrain=terrain, line=stop_names(position, near))


def _apart(position: AgeOfSteamState, one: int, other: int) -> int:
    (q, r), (far_q, far_r) = position.map.places[one], position.map.places[other]
    return max(abs(q - far_q), abs(r - far_r), abs(q + r - far_q - far_r))


def _new_city(position: AgeOfSteamState, town: int, letter: int) -> list[Event]:
    trial = position.clone()
    track.urbanize(trial, position.actor, town, letter)
    name, colour = NEW_CITIES[letter].upper(), COLOURS[NEW_CITY_COLOUR[letter]]
    column = NUMBERED_COLUMNS + letter
    boxes = position.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
    coming = [COLOURS[cube] for cube in boxes if cube != NONE]
    return [
        reason("urbanize", "AS-42", line=stop_names(position, town), letter=name, colour=colour),
        reason("free-city", "AS-42", colour=colour),
        *best_gained(
            position, "opens", paying_deliveries(trial, 1), paying_deliveries(position, 1)
        ),
        *([reason("coming", "AS-55", colour=coming)] if coming else []),
    ]


def _lay(position: AgeOfSteamState, number: int) -> list[Event]:
    layout = LAYOUTS[number]
    cost = price(position, position.site, layout)
    if layout.town:
        name = reason("town-tile", "AS-35", count=len(layout.pieces), cost=cost)
    else:
        name = reason("tile", "AS-35", tile=TILES[layout.tile][0], cost=cost)
    return [name, *_tile(position, builds(position)[number].plan)]


def _earnings(position: AgeOfSteamState, way: Delivery) -> list[Event]:
    own, route = way.gains[position.actor], stop_names(position, *way.stops, join=" → ")
    found = [reason("earns", "AS-48", line=route, gain=own, points=INCOME_POINTS * own)]
    for seat, gain in enumerate(way.gains):
        if gain and seat != position.actor:
            found.append(reason("pays-rival", "AS-48", seat=seat, gain=gain))
    return found


def _move(position: AgeOfSteamState, choice: int) -> list[Event]:
    if choice == shipping.WAIT:
        missed = best_gained(position, "leaves", paying_deliveries(position), {})
        return [reason("wait", "AS-44"), *missed, _balance(position)]
    if choice == shipping.IMPROVE:
        return [reason("engine", "AS-45"), *_longer(position), _balance(position, engine=1)]
    if choice == shipping.SPEND_TOKEN:
        boosted = position.clone()
        boosted.apply(position.pending().first + choice)
        return [
            reason("token-engine", "SC-10"),
            *best_gained(
                position, "reaches", paying_deliveries(boosted), paying_deliveries(position)
            ),
            reason("token-spent", "SC-24", points=position.map_rules.token_points),
        ]
    city, colour = cube_stop(choice - shipping.SHIP), cube_colour(choice - shipping.SHIP)
    name = reason("ship", "AS-46", line=stop_names(position, city), colour=COLOURS[colour])
    return [name, *_earnings(position, Routes(position, colour).onward((city,), ())[0])]


def _route(position: AgeOfSteamState, choice: int) -> list[Event]:
    stop, owner = hop_stop(choice), hop_owner(choice)
    way = Routes(position, position.held[0]).onward(
        (*position.route, stop), (*position.carriers, owner)
    )[0]
    return [reason("to", "AS-46", line=stop_names(position, stop)), *_earnings(position, way)]


def _produce(position: AgeOfSteamState, choice: int) -> list[Event]:
    name = reason("produce" if choice == ACCEPT else "produce-nothing", "AS-53")
    return [name, reason("empty-boxes", "AS-53", count=position.display.count(NONE))]


def _place(position: AgeOfSteamState, choice: int) -> list[Event]:
    colour, box = divmod(choice, BOXES)
    column = BOX_COLUMN[box]
    label = COLUMNS[column] if column < NUMBERED_COLUMNS else COLUMNS[column].upper()
    number, city = box - FIRST_BOX[column] + 1, city_of(position, column)
    name = reason("place", "AS-53", colour=COLOURS[colour], column=label, box=number)
    if city == NONE:
        return [name, reason("no-city", "AS-55")]
    ahead = sum(cube != NONE for cube in position.display[FIRST_BOX[column] : box])
    trial = position.clone()
    trial.add_cube(city, colour)
    opened = best_gained(
        position, "opens", paying_deliveries(trial, 1), paying_deliveries(position, 1)
    )
    return [
        name,
        reason("arrives", "AS-55", line=stop_names(position, city), count=ahead + 1),
        *opened,
    ]


STEPS = {
    "shares": _shares,
    "bid": _bid,
    "action": _action,
    "build": _build,
    "lay": _lay,
    "move": _move,
    "route": _route,
    "produce": _produce,
    "place": _place,
}
