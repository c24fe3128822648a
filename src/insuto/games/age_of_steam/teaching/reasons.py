"""The facts behind a hint: what a move costs, what it links, and which goods it lets through."""

from __future__ import annotations

from insuto.games.age_of_steam.rules import building, shipping
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS, charge, high_bid
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BOX_COLUMN,
    BOXES,
    COLOURS,
    COLUMNS,
    FIRST_BOX,
    INCOME_POINTS,
    MAX_ENGINE,
    NEW_CITIES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    SHARE_CASH,
    SHARE_POINTS,
)
from insuto.games.age_of_steam.rules.goods import ACCEPT, city_of
from insuto.games.age_of_steam.rules.packing import (
    hop_owner,
    hop_stop,
)
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    ISSUE,
    LAY,
    MAP_STEPS,
    Position,
)
from insuto.games.age_of_steam.rules.routes import Delivery
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS, TILES
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.games.age_of_steam.teaching import played_turns
from insuto.games.age_of_steam.teaching.action_reasons import action_reasons, track_names
from insuto.games.age_of_steam.teaching.bidding import budget
from insuto.games.age_of_steam.teaching.builds import builds
from insuto.games.age_of_steam.teaching.deliveries import (
    best_gained,
    contested,
    income_this_round,
    paying_deliveries,
    stop_names,
)
from insuto.games.age_of_steam.teaching.map_reasons import map_reasons
from insuto.games.age_of_steam.teaching.measures import (
    best_way,
    interest,
    rounds_to_pay,
    way_onward,
)
from insuto.games.age_of_steam.teaching.played_turns import PlayedTurn
from insuto.games.age_of_steam.view import types
from insuto.games.age_of_steam.view.previews import forecast_after
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

EARLY = 3
"""With more rounds than this to play, a longer run of links outweighs a quick delivery."""


def reasons(position: AgeOfSteamState, move: int) -> list[Event]:
    step = position.pending()
    if position.step >= MAP_STEPS:
        return map_reasons(position).choice(position, move - step.first)
    return STEPS[step.name](position, move - step.first)


def preview_of(position: AgeOfSteamState, choice: int) -> types.Preview:
    return position.preview(position.pending().first + choice)


def context(position: AgeOfSteamState) -> list[Event]:
    """What cash is for before the loans, and what can be spared for the auction."""
    last = [] if rounds_to_pay(position) > 1 else [reason("last-round", "AS-56")]
    if position.step in (CHOOSE, BUILD, LAY) and rounds_to_pay(position) > EARLY:
        return [reason("long-runs", "AS-48", count=rounds_to_pay(position) - 1)]
    if position.step == ISSUE:
        return [*last, reason("only-loan", "AS-13")]
    if position.step != BID:
        return last
    plan, cash = budget(position), position.company().cash
    values = {"cash": cash, "track": plan.track, "owed": plan.owed, "spare": abs(plan.spare)}
    return [
        *last,
        reason("prize", "AS-20", action=position.map_rules.action_names[plan.prize]),
        reason("spare" if plan.spare >= 0 else "no-spare", "AS-50", **values),
    ]


def ceiling(position: AgeOfSteamState, price: int) -> list[Event]:
    """A ceiling above the spare cash says what the rest is taken from."""
    found, spare = [reason("ceiling", "AS-15", bid=price)], max(0, budget(position).spare)
    if price > spare:
        found.append(reason("past-spare", "AS-50", bid=price, spare=spare, more=price - spare))
    return found


def _balance(position: Position, cost: int = 0, shares: int = 0, engine: int = 0) -> Event:
    """The round's accounts with every term named, so that a reader can check the sum."""
    after = forecast_after(position, cost, shares, engine)
    terms = {"cash": after["cash"], "income": after["income"], "expenses": after["expenses"]}
    if after["left"] >= 0:
        return reason("left", "AS-50", **terms, left=after["left"])
    return reason("short", "AS-50", **terms, short=-after["left"])


def _shares(position: AgeOfSteamState, count: int) -> list[Event]:
    turn, cash = played_turns.after_shares(position, count), position.company().cash
    found = [reason("shares", "AS-13", count=count)]
    if count:
        each, rounds = interest(position, count), rounds_to_pay(position)
        loan = SHARE_CASH * count
        found += [
            reason("loan", "AS-13", loan=loan, before=cash, after=cash + loan),
            reason(
                "debt",
                "AS-57",
                each=each,
                rounds=rounds,
                total=each * rounds,
                points=SHARE_POINTS * count,
            ),
        ]
    else:
        found.append(reason("no-loan", "AS-13", cash=cash))
    found.append(_affords(turn) if turn.lines else reason("affords-nothing", "AS-35"))
    return [*found, *_accounts(turn)]


def _affords(turn: PlayedTurn) -> Event:
    return reason(
        "affords", "AS-35", line=track_names(turn), cost=sum(line.cost for line in turn.lines)
    )


def _accounts(turn: PlayedTurn) -> list[Event]:
    """What the end of a build turn takes and returns, and the round's accounts after it."""
    built, after, seat = turn.built, turn.after, turn.after.actor
    kept = {(link.start, link.end) for link in after.network.links_of(seat)}
    lost = [link for link in built.network.links_of(seat) if (link.start, link.end) not in kept]
    found = []
    if lost:
        lines = [stop_names(built, link.start, link.end) for link in lost]
        cash = after.company().cash - built.company().cash
        found.append(reason("over-discs", "SC-17", line=lines, cash=cash))
    if lapsing := sum(not section.build for section in built.network.sections_of(seat)):
        found.append(reason("lapses", "AS-40", count=lapsing))
    found.append(_balance(after))
    if earned := income_this_round(after):
        found.append(reason("could-earn", "AS-48", gain=earned))
    return found


def _bid(position: AgeOfSteamState, choice: int) -> list[Event]:
    if choice == DROP:
        after = preview_of(position, choice)
        place = reason("place-in-order", "AS-19", rank=after["rank"], cost=after["cost"])
        return [reason("drop", "AS-16"), place]
    rivals = len(position.queue) - 1
    if choice == PASS:
        return [reason("pass", "AS-17"), reason("stays-in", "AS-17", count=rivals)]
    amount, high = choice - BIDS, high_bid(position)
    found = [reason("bid", "AS-15", amount=amount), reason("first-pick", "AS-20", count=rivals)]
    if amount > high + 1:
        found.append(reason("jumps", "AS-15", least=high + 1))
    cost = charge(amount, rivals, len(position.order))
    return [*found, reason("if-outbid", "AS-19", cost=cost)]


def _action(position: AgeOfSteamState, action: int) -> list[Event]:
    name = position.map_rules.action_names[action]
    does = position.map_rules.effect(position, action)
    found = [reason("action", "AS-20", action=name), reason("effect", "AS-20", does=does)]
    if action >= len(ACTIONS):
        return found + map_reasons(position).action(position, action)
    return found + action_reasons(position, action)


def _longer(position: AgeOfSteamState) -> list[Event]:
    engine = position.company().engine
    if engine == MAX_ENGINE:
        return []
    opened = best_gained(
        position, "reaches", paying_deliveries(position, 1), paying_deliveries(position)
    )
    return [reason("engine-level", "AS-45", before=engine, after=engine + 1), *opened]


def _whole_turn(position: AgeOfSteamState, choice: int) -> list[Event]:
    """Each line of the turn that a choice begins, the best cube that they open, and the sums."""
    turn, found = played_turns.after_build(position, choice), []
    for number, (plan, cost, finished) in enumerate(turn.lines):
        if not plan.stops:
            found.append(reason("aimless", "AS-28", cost=cost))
            continue
        values = {"line": stop_names(position, *plan.stops), "cost": cost, "order": number}
        if not plan.hexes:
            found.append(
                reason(
                    "special", position.map_rules.special_link_rule, points=plan.pieces, **values
                )
            )
        elif finished:
            tiles = len(plan.hexes)
            found.append(reason("links", "AS-3", count=tiles, points=plan.pieces, **values))
        else:
            found.append(reason("begins", "AS-40", more=plan.cost - cost, **values))
            found += _opened(turn.after, turn.once_finished(), "will-open")
    return [*found, *_opened(position, turn.after, "opens"), *_accounts(turn)]


def _opened(before: Position, after: Position, key: str) -> list[Event]:
    return best_gained(before, key, paying_deliveries(after, 1), paying_deliveries(before, 1))


def _build(position: AgeOfSteamState, choice: int) -> list[Event]:
    other, plans = choice - len(position.map.places), builds(position)[choice].plans
    if other < 0:
        found = [_site(position, choice, plans[0] if plans[0].stops else None)]
    elif other == building.DONE:
        found = [reason("done", "AS-28")]
    elif other == building.TOKEN:
        spent = reason("token-spent", "SC-24", points=position.map_rules.token_points)
        found = [reason("token-build", "SC-9"), spent]
    elif plans:
        found = [
            reason(
                "link",
                position.map_rules.special_link_rule,
                line=stop_names(position, *plans[0].stops),
            )
        ]
    else:
        found = _new_city(position, *building.urbanizing(position.map, choice))
    return found + _whole_turn(position, choice)


def _site(position: AgeOfSteamState, hex: int, plan: Plan | None) -> Event:
    map = position.map
    if map.stop_at[hex] != NONE and not plan:
        return reason("build-town", "AS-29", line=stop_names(position, map.stop_at[hex]))
    terrain = map.terrain_names[map.terrain[hex]]
    if plan:
        return reason(
            "build-from",
            "AS-31",
            line=stop_names(position, plan.stops[0]),
            to=stop_names(position, plan.stops[-1]),
        )
    near = min(range(len(map.stops)), key=lambda stop: _apart(position, hex, map.stops[stop].hex))
    return reason("build", "AS-28", terrain=terrain, line=stop_names(position, near))


def _apart(position: AgeOfSteamState, one: int, other: int) -> int:
    (q, r), (far_q, far_r) = position.map.places[one], position.map.places[other]
    return max(abs(q - far_q), abs(r - far_r), abs(q + r - far_q - far_r))


def _new_city(position: AgeOfSteamState, town: int, letter: int) -> list[Event]:
    name, colour = NEW_CITIES[letter].upper(), COLOURS[NEW_CITY_COLOUR[letter]]
    column = NUMBERED_COLUMNS + letter
    boxes = position.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
    coming = [COLOURS[cube] for cube in boxes if cube != NONE]
    return [
        reason("urbanize", "AS-42", line=stop_names(position, town), letter=name, colour=colour),
        reason("free-city", "AS-42", colour=colour),
        *([reason("coming", "AS-55", colour=coming)] if coming else []),
    ]


def _lay(position: AgeOfSteamState, number: int) -> list[Event]:
    layout = LAYOUTS[number]
    cost = price(position, position.site, layout)
    if (stops := builds(position)[number].plans[0].stops) and not layout.town:
        line = stop_names(position, *stops)
        name = reason("tile-for", "AS-35", tile=TILES[layout.tile][0], line=line)
    elif layout.town:
        name = reason("town-tile", "AS-35", count=len(layout.pieces), cost=cost)
    else:
        name = reason("tile", "AS-35", tile=TILES[layout.tile][0], cost=cost)
    return [name, *_whole_turn(position, number)]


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
    map, cube = position.map, choice - shipping.SHIP
    city, colour = map.cube_stop[cube], map.cube_colour[cube]
    name = reason("ship", "AS-46", line=stop_names(position, city), colour=map.colours[colour])
    at_risk = (city, colour) in contested(position, set(position.order))
    claim = reason("wanted" if at_risk else "will-keep", "AS-46")
    return [name, *_earnings(position, best_way(position, choice)), claim]


def _route(position: AgeOfSteamState, choice: int) -> list[Event]:
    line, owner = stop_names(position, hop_stop(choice)), hop_owner(choice)
    if owner == position.actor:
        name = reason("to", "AS-46", line=line)
    elif 0 <= owner < position.players:
        name = reason("to-by-rival", "AS-46", line=line, seat=owner)
    else:
        name = reason("to-by-nobody", "AS-46", line=line)
    return [name, *_earnings(position, way_onward(position, choice))]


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
    opened = _opened(position, trial, "opens")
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
