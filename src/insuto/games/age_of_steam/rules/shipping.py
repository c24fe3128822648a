"""Moving goods. A delivery is a move for the cube and then one for each link."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    FIRST_MOVE,
    MAX_ENGINE,
    NONE,
    OWN_GOOD,
)
from insuto.games.age_of_steam.rules.income import settle_accounts
from insuto.games.age_of_steam.rules.map_rules import BOOST
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.packing import (
    BIT,
    hop,
    hop_owner,
    hop_stop,
)
from insuto.games.age_of_steam.rules.position import MOVE, ROUTE, Position
from insuto.kernel.bit_sets import lowest
from insuto.kernel.cards.pile import holds, insert
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

WAIT: Final = 0
IMPROVE: Final = 1
SPEND_TOKEN: Final = 2
SHIP: Final = 3
"""A cube's choice is this plus its place in `Position.cubes`."""


def begin_shipping(position: Position) -> None:
    """AS-44."""
    order = position.order_with_first(FIRST_MOVE)
    position.queue = order * position.map_rules.move_turns
    position.ask(MOVE)


def _within(joined: list[int], start: i64, links: i64, barred: i64, enough: i64) -> i64:
    """The set of stops up to `links` from a stop, by ways that enter none of `barred`.

    The search ends early once it has found any of `enough`.
    """
    known = 1 << start | barred
    seen = known
    ahead: i64 = joined[start]
    while links > 0:
        links -= 1
        front = ahead & ~seen
        seen |= front
        if not links or not front or front & enough:
            break
        while front:
            ahead |= joined[lowest(front)]
            front &= front - 1
    return seen - known


def _can_arrive(
    position: Position, start: int, colour: int, links: int, seen: int, used: bool
) -> bool:
    """Whether a cube can still be delivered. `used` is whether it has been on state track."""
    network = position.network
    ports = position.map_rules.open_ports(position)
    goals = network.cities.coloured[colour]
    if _within(network.joined, start, links, seen | ports, goals) & goals:
        return True
    if used or not ports:
        return False
    return _within(network.joined_privately, start, links, seen, ports) & ports != 0


def _own_goods(position: Position, reach: int) -> list[int]:
    """The choices that ship the map's own good, which may lie on any stop."""
    map, joined = position.map, position.network.joined
    return [
        SHIP + map.cube_index(stop, OWN_GOOD)
        for stop in range(len(map.stops))
        if joined[stop]
        and position.cubes[map.cube_index(stop, OWN_GOOD)]
        and _can_arrive(position, stop, OWN_GOOD, reach, 0, False)
    ]


class Move(Decision[Position]):
    """AS-44 to AS-47."""

    def choices(self, position: Position) -> list[int]:
        company, network, cubes = position.company(), position.network, position.cubes
        choices = [WAIT]
        if company.engine < MAX_ENGINE and not company.improved:
            choices.append(IMPROVE)
        if position.map_rules.can_spend_token(position, company, BOOST):
            choices.append(SPEND_TOKEN)
        ports = position.map_rules.open_ports(position)
        reach = position.reach(company)
        for city in network.cities.stops:
            if not network.joined[city]:
                continue
            near: i64 = NONE
            to_port = False
            first: i64 = city * COLOUR_COUNT
            for colour in range(i64(COLOUR_COUNT)):
                if not cubes[first + colour]:
                    continue
                if near == NONE:
                    near = _within(network.joined, city, reach, ports, 0)
                    if ports:
                        private = _within(network.joined_privately, city, reach, 0, ports)
                        to_port = private & ports != 0
                if to_port or near & network.cities.coloured[colour]:
                    choices.append(SHIP + first + colour)
        if position.map.has_own_good:
            choices.extend(_own_goods(position, reach))
        return choices

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        company = position.company()
        if choice == WAIT:
            return None
        if choice == SPEND_TOKEN:
            return position.token_refusal(BOOST)
        if choice == IMPROVE:
            if company.engine == MAX_ENGINE:
                return Refusal("engine-limit", "AS-45")
            return Refusal("improved-already", "AS-45") if company.improved else None
        map = position.map
        city, colour = map.cube_stop[choice - SHIP], map.cube_colour[choice - SHIP]
        if not position.cubes[choice - SHIP]:
            return Refusal("no-such-cube", "AS-46", colour=map.colours[colour])
        if _can_arrive(position, city, colour, position.reach(company), 0, False):
            return None
        if _can_arrive(position, city, colour, len(position.map.stops), 0, False):
            return Refusal("too-far", "AS-46", count=position.reach(company))
        ports = position.map_rules.open_ports(position)
        if _within(position.network.joined, city, len(position.map.stops), 0, 0) & ports:
            return position.map_rules.port_refusal()
        return Refusal("no-destination", "AS-47", colour=map.colours[colour])

    def make(self, position: Position, choice: int) -> None:
        company = position.company()
        if choice >= SHIP:
            position.cubes[choice - SHIP] -= 1
            position.held = (position.map.cube_colour[choice - SHIP],)
            position.route = (position.map.cube_stop[choice - SHIP],)
            position.step = ROUTE
        elif choice == SPEND_TOKEN:
            position.map_rules.spend_token(position, company, BOOST)
        elif choice == IMPROVE:
            company.engine += 1
            company.improved = not position.map_rules.improves_again(position, company)
            if position.narrating:
                position.emit("improved", "AS-45", seat=company.seat, engine=company.engine)
            _end_turn(position)
        else:
            if position.narrating:
                position.emit("waited", "AS-44", seat=company.seat)
            _end_turn(position)


def destinations(position: Position, colour: int) -> int:
    """AS-47: the set of cities that stop a cube."""
    return position.network.cities.coloured[colour] | position.map_rules.open_ports(position)


def onward(position: Position) -> list[int]:
    """A choice for each link from where the cube is, legal or not."""
    here: i64 = position.route[-1]
    choices: list[int] = []
    for link in position.network.links:
        there = link.other_end(here)
        if there != NONE and not holds(choices, hop(there, link.owner)):
            insert(choices, hop(there, link.owner))
    return choices


def _can_finish_by(position: Position, stop: int, owner: int) -> bool:
    seen = 0
    for visited in position.route:
        seen |= BIT[visited]
    if seen & BIT[stop]:
        return False
    used = owner == STATE or STATE in position.carriers
    if position.map_rules.open_ports(position) & BIT[stop]:
        return not used
    colour = position.held[0]
    if position.network.cities.coloured[colour] & BIT[stop]:
        return True
    return _can_arrive(
        position, stop, colour, position.reach(position.company()) - len(position.route), seen, used
    )


class Route(Decision[Position]):
    """AS-46 to AS-48. A choice is a `hop`, so one owner's links between two stops count as one."""

    def choices(self, position: Position) -> list[int]:
        return [c for c in onward(position) if _can_finish_by(position, hop_stop(c), hop_owner(c))]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        stop, owner = hop_stop(choice), hop_owner(choice)
        if not position.network.joined[position.route[-1]] & BIT[stop]:
            return Refusal("no-link", "AS-46")
        if stop in position.route:
            return Refusal("visited", "AS-46")
        if choice not in onward(position):
            return Refusal("name-the-owner", "AS-46")
        if _can_finish_by(position, stop, owner):
            return None
        if position.map_rules.open_ports(position) & BIT[stop]:
            return position.map_rules.port_refusal()
        return Refusal("dead-end", "AS-46", count=position.reach(position.company()))

    def make(self, position: Position, choice: int) -> None:
        position.route += (hop_stop(choice),)
        position.carriers += (hop_owner(choice),)
        if destinations(position, position.held[0]) & BIT[hop_stop(choice)]:
            _deliver(position)


def earnings(position: Position, colour: int, carriers: tuple[int, ...]) -> list[int]:
    """AS-48, AS-51: by seat, the income that a delivery brings."""
    gains = [0] * position.players
    for owner in carriers:
        if owner != STATE and not position.companies[owner].bankrupt:
            gains[owner] += 1
    if colour == OWN_GOOD:
        gains[position.actor] += position.map_rules.own_good_bonus
    position.map_rules.adjust_earnings(position, colour, gains)
    return gains


def _deliver(position: Position) -> None:
    colour = position.held[0]
    if colour != OWN_GOOD:
        position.bag[colour] += 1
    if position.narrating:
        stops = [position.stop_id(stop) for stop in position.route]
        position.emit(
            "delivered",
            "AS-47",
            seat=position.actor,
            colour=position.map.colours[colour],
            start=stops[0],
            to=stops[-1],
            stops=stops,
            owners=["state" if owner == STATE else owner for owner in position.carriers],
        )
        position.map_rules.narrate_delivery(position, colour)
    for seat, gain in enumerate(earnings(position, colour, position.carriers)):
        position.companies[seat].income += gain
        if position.narrating and gain:
            position.emit(
                "earned", "AS-48", seat=seat, gain=gain, income=position.companies[seat].income
            )
    position.held = position.route = position.carriers = ()
    _end_turn(position)


def _end_turn(position: Position) -> None:
    if not position.next_turn(MOVE):
        settle_accounts(position)
