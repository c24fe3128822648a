"""The facts behind a hint: what a move costs, what it links, and which goods it lets through."""

from __future__ import annotations

from insuto.games.age_of_steam.maps.southern_china import nationalising
from insuto.games.age_of_steam.rules import building, shipping, track
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS
from insuto.games.age_of_steam.rules.components import (
    BOXES,
    COLOUR_COUNT,
    COLOURS,
    COLUMNS,
    FIRST_BOX,
    FIRST_MOVE,
    INCOME_POINTS,
    LOCOMOTIVE,
    MAX_ENGINE,
    NEW_CITIES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    SHARE_POINTS,
    TERRAINS,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.goods import ACCEPT, BOX_COLUMN, city_of
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS, TILES
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.state import AgeOfSteamState as Game
from insuto.games.age_of_steam.teaching.builds import builds
from insuto.games.age_of_steam.teaching.eyes import experts_projects
from insuto.games.age_of_steam.view import types
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

Deliveries = dict[tuple[int, int], Delivery]

# By edge, the way that it faces.
POINTY_BEARINGS = ["e", "se", "sw", "w", "nw", "ne"]
FLAT_BEARINGS = ["se", "s", "sw", "nw", "n", "ne"]


def reasons(game: Game, move: int) -> list[Event]:
    step = game.pending()
    return STEPS[step.name](game, move - step.first)


def _named(game: Game, *stops: int, join: str = "–") -> dict[str, str]:
    """Stops in both languages, as their names come from the map and not from the messages."""
    names = [game.chart.stops[stop].names for stop in stops]
    return {language: join.join(name[language] for name in names) for language in names[0]}


def _preview(game: Game, choice: int) -> types.Preview:
    return game.preview(game.pending().first + choice)


def _balance(game: Game, cost: int = 0, upkeep: int = 0) -> Event:
    company = game.company()
    left = company.cash - cost + company.income - company.expenses() - upkeep
    return (
        reason("left", "AS-50", left=left) if left >= 0 else reason("short", "AS-50", short=-left)
    )


def _deliveries(game: Game, more_engine: int = 0) -> Deliveries:
    """By city and colour, the route that pays the actor most, for each cube that pays them."""
    trial = game.clone()
    trial.company().engine = min(MAX_ENGINE, trial.company().engine + more_engine)
    found = {}
    for colour in range(COLOUR_COUNT):
        routes = Routes(trial, colour)
        for city in trial.network.cities.stops:
            ways = routes.onward((city,), ()) if trial.cubes[city * COLOUR_COUNT + colour] else []
            if ways and ways[0].gains[game.actor]:
                found[city, colour] = ways[0]
    return found


def _best(game: Game, key: str, after: Deliveries, before: Deliveries) -> list[Event]:
    """The best delivery that has become possible or better, if there is one."""
    seat = game.actor
    better = [
        (way, colour)
        for (city, colour), way in after.items()
        if (city, colour) not in before or before[city, colour].gains[seat] < way.gains[seat]
    ]
    if not better:
        return []
    way, colour = max(better, key=lambda each: (each[0].gains[seat], -len(each[0].stops)))
    ends = _named(game, way.stops[0], way.stops[-1], join=" → ")
    values = {"colour": COLOURS[colour], "gain": way.gains[seat], "engine": len(way.carriers)}
    return [reason(key, "AS-48", line=ends, **values)]


def _shares(game: Game, count: int) -> list[Event]:
    company, after = game.company(), _preview(game, count)["forecast"]
    cash, shares = after["cash"], company.shares + count
    projects = experts_projects(game)
    lines = [projects.nothing, *projects.lines()]
    project = max(lines, key=lambda line: projects.rating(line, cash, shares))
    found = [
        reason("shares", "AS-13", count=count),
        reason("funds", "AS-50", cash=cash, expenses=after["expenses"]),
    ]
    if stops := project.plan.stops:
        found.append(reason("affords", "AS-35", line=_named(game, *stops), cost=project.cost))
    found.append(_balance(game, company.cash - cash + project.cost, count))
    if count:
        found.append(reason("debt", "AS-57", points=SHARE_POINTS * count))
    return found


def _bid(game: Game, choice: int) -> list[Event]:
    if choice == DROP:
        after = _preview(game, choice)
        place = reason("place-in-order", "AS-19", rank=after["rank"], cost=after["cost"])
        return [reason("drop", "AS-16"), place, _balance(game, after["cost"])]
    rivals = len(game.queue) - 1
    if choice == PASS:
        return [reason("pass", "AS-17"), reason("stays-in", "AS-17", count=rivals)]
    return [
        reason("bid", "AS-15", amount=choice - BIDS),
        reason("first-pick", "AS-20", count=rivals),
        _balance(game, choice - BIDS),
    ]


def _action(game: Game, action: int) -> list[Event]:
    name = game.hooks.action_names[action]
    found = [reason("action", "AS-20", action=name), reason("effect", "AS-20", does=name)]
    if action == LOCOMOTIVE:
        found += _longer(game)
    elif action == FIRST_MOVE:
        found += _best(game, "first-to", _deliveries(game), {})
    elif action == URBANIZATION:
        projects = experts_projects(game)
        if gains := projects.new_cities(projects.lines()):
            town, letter = max(gains, key=lambda city: gains[city])
            colour = COLOURS[NEW_CITY_COLOUR[letter]]
            found.append(reason("site", "AS-42", line=_named(game, town), colour=colour))
    elif name == "support":
        found.append(reason("token-kept", "SC-24", points=game.hooks.token_points))
    return found


def _longer(game: Game) -> list[Event]:
    engine = game.company().engine
    if engine == MAX_ENGINE:
        return []
    opened = _best(game, "reaches", _deliveries(game, 1), _deliveries(game))
    return [reason("engine-level", "AS-45", before=engine, after=engine + 1), *opened]


def _line(game: Game, plan: Plan, now: int) -> list[Event]:
    """What a line costs and brings, when `now` builds can be made."""
    tiles = len(plan.hexes)
    trial, seat = game.clone(), game.actor
    for start, end in zip(plan.stops, plan.stops[1:], strict=False):
        trial.network.add(Link(seat, start, end, (), game.round))
    values = {"line": _named(game, *plan.stops), "count": tiles, "cost": plan.cost}
    if not tiles:
        found = [reason("special", "SC-14", cost=plan.cost, points=plan.pieces)]
    elif tiles <= now:
        found = [reason("links", "AS-3", points=plan.pieces, **values)]
    else:
        found = [reason("begins", "AS-40", **values)]
    found += _best(game, "opens", _deliveries(trial, 1), _deliveries(game, 1))
    if 0 < game.hooks.discs < len(trial.network.links_of(seat)):
        found.append(reason("over-discs", "SC-17", discs=game.hooks.discs))
    laid = zip(plan.hexes[:now], plan.layouts, strict=False)
    cost = sum(price(game, hex, LAYOUTS[layout]) for hex, layout in laid) if tiles else plan.cost
    return [*found, _balance(game, cost)]


def _tile(game: Game, plan: Plan | None) -> list[Event]:
    if plan is None:
        return [reason("aimless", "AS-40")]
    now = building.builds_left(game)
    by_token = len(plan.hexes) == now + 1 and experts_projects(game).has_token
    return _line(game, plan, now + by_token)


def _build(game: Game, choice: int) -> list[Event]:
    chart, left = game.chart, building.builds_left(game)
    other, plan = choice - len(chart.places), builds(game)[choice].plan
    if other < 0:
        return [_site(game, choice, plan), *_tile(game, plan)]
    if other == building.DONE:
        found = [reason("done", "AS-28"), _balance(game)]
        lapsing = sum(not section.build for section in game.network.sections_of(game.actor))
        return found + ([reason("lapses", "AS-40", count=lapsing)] if lapsing else [])
    if other == building.TOKEN:
        spent = reason("token-spent", "SC-24", points=game.hooks.token_points)
        return [
            reason("token-build", "SC-9"),
            *(_line(game, plan, left + 1) if plan else []),
            spent,
        ]
    if plan:
        return [reason("link", "SC-14", line=_named(game, *plan.stops)), *_line(game, plan, left)]
    return _new_city(game, *building.urbanizing(chart, choice))


def _site(game: Game, hex: int, plan: Plan | None) -> Event:
    chart = game.chart
    if chart.stop_at[hex] != NONE:
        return reason("build-town", "AS-29", line=_named(game, chart.stop_at[hex]))
    terrain = TERRAINS[chart.terrain[hex]]
    if plan:
        return reason("build-from", "AS-31", line=_named(game, plan.stops[0]), terrain=terrain)
    near = min(range(len(chart.stops)), key=lambda stop: _apart(game, hex, chart.stops[stop].hex))
    return reason("build", "AS-28", terrain=terrain, line=_named(game, near))


def _apart(game: Game, one: int, other: int) -> int:
    (q, r), (far_q, far_r) = game.chart.places[one], game.chart.places[other]
    return max(abs(q - far_q), abs(r - far_r), abs(q + r - far_q - far_r))


def _new_city(game: Game, town: int, letter: int) -> list[Event]:
    trial = game.clone()
    track.urbanize(trial, game.actor, town, letter)
    name, colour = NEW_CITIES[letter].upper(), COLOURS[NEW_CITY_COLOUR[letter]]
    column = NUMBERED_COLUMNS + letter
    boxes = game.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
    coming = [COLOURS[cube] for cube in boxes if cube != NONE]
    return [
        reason("urbanize", "AS-42", line=_named(game, town), letter=name, colour=colour),
        reason("free-city", "AS-42", colour=colour),
        *_best(game, "opens", _deliveries(trial, 1), _deliveries(game, 1)),
        *([reason("coming", "AS-55", colour=coming)] if coming else []),
    ]


def _lay(game: Game, number: int) -> list[Event]:
    layout = LAYOUTS[number]
    cost = price(game, game.site, layout)
    if layout.town:
        name = reason("town-tile", "AS-35", count=len(layout.pieces), cost=cost)
    else:
        name = reason("tile", "AS-35", tile=TILES[layout.tile][0], cost=cost)
    return [name, *_tile(game, builds(game)[number].plan)]


def _earnings(game: Game, way: Delivery) -> list[Event]:
    own, route = way.gains[game.actor], _named(game, *way.stops, join=" → ")
    found = [reason("earns", "AS-48", line=route, gain=own, points=INCOME_POINTS * own)]
    for seat, gain in enumerate(way.gains):
        if gain and seat != game.actor:
            found.append(reason("pays-rival", "AS-48", seat=seat, gain=gain))
    return found


def _move(game: Game, choice: int) -> list[Event]:
    if choice == shipping.WAIT:
        missed = _best(game, "leaves", _deliveries(game), {})
        return [reason("wait", "AS-44"), *missed, _balance(game)]
    if choice == shipping.IMPROVE:
        return [reason("engine", "AS-45"), *_longer(game), _balance(game, upkeep=1)]
    if choice == shipping.SPEND:
        boosted = game.clone()
        boosted.apply(game.pending().first + choice)
        return [
            reason("token-engine", "SC-10"),
            *_best(game, "reaches", _deliveries(boosted), _deliveries(game)),
            reason("token-spent", "SC-24", points=game.hooks.token_points),
        ]
    city, colour = divmod(choice - shipping.SHIP, COLOUR_COUNT)
    name = reason("ship", "AS-46", line=_named(game, city), colour=COLOURS[colour])
    return [name, *_earnings(game, Routes(game, colour).onward((city,), ())[0])]


def _route(game: Game, choice: int) -> list[Event]:
    stop, owner = divmod(choice, shipping.OWNERS)
    way = Routes(game, game.held[0]).onward((*game.route, stop), (*game.carriers, owner))[0]
    return [reason("to", "AS-46", line=_named(game, stop)), *_earnings(game, way)]


def _produce(game: Game, choice: int) -> list[Event]:
    name = reason("produce" if choice == ACCEPT else "produce-nothing", "AS-53")
    return [name, reason("empty-boxes", "AS-53", count=game.display.count(NONE))]


def _place(game: Game, choice: int) -> list[Event]:
    colour, box = divmod(choice, BOXES)
    column = BOX_COLUMN[box]
    label = COLUMNS[column] if column < NUMBERED_COLUMNS else COLUMNS[column].upper()
    number, city = box - FIRST_BOX[column] + 1, city_of(game, column)
    name = reason("place", "AS-53", colour=COLOURS[colour], column=label, box=number)
    if city == NONE:
        return [name, reason("no-city", "AS-55")]
    ahead = sum(cube != NONE for cube in game.display[FIRST_BOX[column] : box])
    trial = game.clone()
    trial.add_cube(city, colour)
    opened = _best(game, "opens", _deliveries(trial, 1), _deliveries(game, 1))
    return [name, reason("arrives", "AS-55", line=_named(game, city), count=ahead + 1), *opened]


def _keep(game: Game, edge: int) -> list[Event]:
    section = nationalising.section_at(game, edge)
    kept = reason("section", "SC-16", line=_named(game, section.anchor), count=len(section.pieces))
    bearing = (POINTY_BEARINGS if game.chart.pointy else FLAT_BEARINGS)[edge]
    return [reason("keep", "SC-16", bearing=bearing), kept]


def _nationalise(game: Game, choice: int) -> list[Event]:
    link, returned = nationalising.link_of(game, choice), _preview(game, choice)
    assert link is not None
    trial = game.clone()
    trial.network.relink([each for each in game.network.links if each is not link])
    lost = _best(game, "costs-route", _deliveries(game), _deliveries(trial))
    return [
        reason("nationalise", "SC-17", line=_named(game, link.start, link.end)),
        reason("returns", "SC-19", cash=returned["cash"], points=link.size(game.chart)),
        *(lost or [reason("unneeded", "SC-20")]),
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
    "keep": _keep,
    "nationalise": _nationalise,
}
