"""Moving goods. A delivery is a move for the cube and then one for each link."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    COLOURS,
    FIRST_MOVE,
    MAX_ENGINE,
    NONE,
)
from insuto.games.age_of_steam.rules.income import settle_accounts
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.position import BOOST, MOVE, ROUTE, Position
from insuto.games.age_of_steam.rules.tiles import BIT
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

WAIT: Final = 0
IMPROVE: Final = 1
SPEND: Final = 2
SHIP: Final = 3
"""A cube's choice is this plus its place in `Position.cubes`."""

OWNERS: Final = STATE + 2
"""A link's choice is this times the next stop, plus its owner."""

# No two powers of two below 2**66 leave the same remainder on division by 67.
STOP_OF_BIT: Final = [
    next((stop for stop, bit in enumerate(BIT) if bit % 67 == rest), NONE) for rest in range(67)
]


def begin_shipping(game: Position) -> None:
    """AS-44."""
    order = game.order_with_first(FIRST_MOVE)
    game.queue = order + order
    game.ask(MOVE)


def _within(joined: list[int], start: int, links: int, barred: int, enough: int = 0) -> int:
    """The stops up to `links` from a stop, entering none of `barred`. Any of `enough` ends it."""
    known: i64 = i64(1) << start | barred
    seen, ahead = known, i64(joined[start])
    for left in range(links - 1, -1, -1):
        front = ahead & ~seen
        seen |= front
        if not left or not front or front & enough:
            break
        while front:
            rest = front & (front - 1)
            ahead |= joined[STOP_OF_BIT[(front - rest) % 67]]
            front = rest
    return int(seen - known)


def _can_arrive(game: Position, start: int, colour: int, links: int, seen: int, used: bool) -> bool:
    """Whether a cube can still be delivered. `used` is whether it has been on state track."""
    network = game.network
    ports = game.hooks.open_ports(game, game.round)
    goals = network.cities.coloured[colour]
    if _within(network.joined, start, links, seen | ports, goals) & goals:
        return True
    if used or not ports:
        return False
    return _within(network.joined_privately, start, links, seen, ports) & ports != 0


class Move(Decision[Position]):
    """AS-44 to AS-47."""

    def choices(self, game: Position) -> list[int]:
        company, network, cubes = game.company(), game.network, game.cubes
        choices = [WAIT]
        if company.engine < MAX_ENGINE and not company.improved:
            choices.append(IMPROVE)
        if company.tokens and not company.bought & BOOST:
            choices.append(SPEND)
        ports = game.hooks.open_ports(game, game.round)
        reach = company.reach()
        for city in network.cities.stops:
            if not network.joined[city]:
                continue
            near = NONE
            to_port = False
            first: i64 = city * COLOUR_COUNT
            for colour in range(i64(COLOUR_COUNT)):
                if not cubes[first + colour]:
                    continue
                if near == NONE:
                    near = _within(network.joined, city, reach, ports)
                    if ports:
                        private = _within(network.joined_privately, city, reach, 0, ports)
                        to_port = private & ports != 0
                if to_port or near & network.cities.coloured[colour]:
                    choices.append(SHIP + first + colour)
        return choices

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        company = game.company()
        if choice == WAIT:
            return None
        if choice == SPEND:
            return game.hooks.token_refusal(company, BOOST)
        if choice == IMPROVE:
            if company.engine == MAX_ENGINE:
                return Refusal("engine-limit", "AS-45")
            return Refusal("improved-already", "AS-45") if company.improved else None
        city, colour = (choice - SHIP) // COLOUR_COUNT, (choice - SHIP) % COLOUR_COUNT
        if not game.cubes[choice - SHIP]:
            return Refusal("no-such-cube", "AS-46", colour=COLOURS[colour])
        if _can_arrive(game, city, colour, company.reach(), 0, False):
            return None
        if _can_arrive(game, city, colour, len(game.chart.stops), 0, False):
            return Refusal("too-far", "AS-46", count=company.reach())
        ports = game.hooks.open_ports(game, game.round)
        if _within(game.network.joined, city, len(game.chart.stops), 0) & ports:
            return game.hooks.port_refusal()
        return Refusal("no-destination", "AS-47", colour=COLOURS[colour])

    def make(self, game: Position, choice: int) -> None:
        company = game.company()
        if choice >= SHIP:
            game.cubes[choice - SHIP] -= 1
            game.held = ((choice - SHIP) % COLOUR_COUNT,)
            game.route = ((choice - SHIP) // COLOUR_COUNT,)
            game.step = ROUTE
        elif choice == SPEND:
            game.hooks.spend_token(game, company, BOOST)
        elif choice == IMPROVE:
            company.engine += 1
            company.improved = True
            if game.narrating:
                game.emit("improved", "AS-45", seat=company.seat, engine=company.engine)
            _end_turn(game)
        else:
            if game.narrating:
                game.emit("waited", "AS-44", seat=company.seat)
            _end_turn(game)


def destinations(game: Position, colour: int) -> int:
    """AS-47: the set of cities that stop a cube."""
    return game.network.cities.coloured[colour] | game.hooks.open_ports(game, game.round)


def onward(game: Position) -> list[int]:
    """A choice for each link from where the cube is, legal or not."""
    here = game.route[-1]
    choices: list[int] = []
    for link in game.network.links:
        there = link.other_end(here)
        if there != NONE and there * OWNERS + link.owner not in choices:
            choices.append(there * OWNERS + link.owner)
    choices.sort()
    return choices


def _leads_home(game: Position, stop: int, owner: int) -> bool:
    seen = 0
    for visited in game.route:
        seen |= BIT[visited]
    if seen & BIT[stop]:
        return False
    used = owner == STATE or STATE in game.carriers
    if game.hooks.open_ports(game, game.round) & BIT[stop]:
        return not used
    colour = game.held[0]
    if game.network.cities.colour[stop] == colour:
        return True
    return _can_arrive(game, stop, colour, game.company().reach() - len(game.route), seen, used)


class Route(Decision[Position]):
    """AS-46 to AS-48. Links of one owner between the same stops are one choice."""

    def choices(self, game: Position) -> list[int]:
        return [c for c in onward(game) if _leads_home(game, c // OWNERS, c % OWNERS)]

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        stop, owner = choice // OWNERS, choice % OWNERS
        if not game.network.joined[game.route[-1]] & BIT[stop]:
            return Refusal("no-link", "AS-46")
        if stop in game.route:
            return Refusal("visited", "AS-46")
        if choice not in onward(game):
            return Refusal("name-the-owner", "AS-46")
        if _leads_home(game, stop, owner):
            return None
        if game.hooks.open_ports(game, game.round) & BIT[stop]:
            return game.hooks.port_refusal()
        return Refusal("dead-end", "AS-46", count=game.company().reach())

    def make(self, game: Position, choice: int) -> None:
        game.route += (choice // OWNERS,)
        game.carriers += (choice % OWNERS,)
        if destinations(game, game.held[0]) & BIT[choice // OWNERS]:
            _deliver(game)


def earnings(game: Position, carriers: tuple[int, ...]) -> list[int]:
    """AS-48, AS-51: by seat, the income that a delivery brings."""
    gains = [0] * game.players
    for owner in carriers:
        if owner != STATE and not game.companies[owner].bankrupt:
            gains[owner] += 1
    return gains


def _deliver(game: Position) -> None:
    game.bag[game.held[0]] += 1
    if game.narrating:
        stops = [game.stop_id(stop) for stop in game.route]
        game.emit(
            "delivered",
            "AS-47",
            seat=game.actor,
            colour=COLOURS[game.held[0]],
            start=stops[0],
            to=stops[-1],
            stops=stops,
            owners=["state" if owner == STATE else owner for owner in game.carriers],
        )
    for seat, gain in enumerate(earnings(game, game.carriers)):
        game.companies[seat].income += gain
        if game.narrating and gain:
            game.emit("earned", "AS-48", seat=seat, gain=gain, income=game.companies[seat].income)
    game.held = game.route = game.carriers = ()
    _end_turn(game)


def _end_turn(game: Position) -> None:
    if not game.next_turn(MOVE):
        settle_accounts(game)
