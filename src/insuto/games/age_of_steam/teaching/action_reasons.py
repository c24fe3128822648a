"""What each of the seven actions would do for the actor on the map as it is."""

from __future__ import annotations

from insuto.games.age_of_steam.rules import building
from insuto.games.age_of_steam.rules.actions import raises_engine
from insuto.games.age_of_steam.rules.components import (
    BOX_COLUMN,
    COLOURS,
    ENGINEER,
    FIRST_BUILD,
    FIRST_MOVE,
    LOCOMOTIVE,
    NEW_CITY_COLOUR,
    NONE,
    PRODUCTION,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.deliveries import (
    best_gained,
    contested,
    paying_deliveries,
    stop_names,
)
from insuto.games.age_of_steam.teaching.played_turns import (
    PlayedTurn,
    after_action,
    as_planned,
    new_city,
)
from insuto.games.age_of_steam.teaching.turns import links_of
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason


def action_reasons(position: Position, action: int) -> list[Event]:
    plain, turn = as_planned(position), after_action(position, action)
    after = turn.after
    if action == LOCOMOTIVE:
        return _locomotive(position, plain, turn)
    if action == ENGINEER:
        return _engineer(position, plain, turn)
    if action == URBANIZATION:
        return _urbanization(position, plain, turn)
    if action == FIRST_BUILD:
        if not turn.lines:
            return [reason("nothing-to-build", "AS-22", cash=position.company().cash)]
        ahead = position.order_with_first(FIRST_BUILD).index(position.actor)
        return [reason("builds-first", "AS-22", line=track_names(turn), count=ahead)]
    if action == FIRST_MOVE:
        at_risk = best_gained(after, "first-to", contested(after, set(position.order)), {})
        return at_risk or [reason("no-race", "AS-21")]
    if position.round == position.options.rounds:
        return [reason("too-late", "AS-56")]
    if action == PRODUCTION:
        return [_production(after)]
    return [reason("free-pass", "AS-17")]


def track_names(turn: PlayedTurn) -> list[dict[str, str]]:
    return [stop_names(turn.after, *line.plan.stops) for line in turn.lines]


def _opened(plain: PlayedTurn, turn: PlayedTurn, key: str, more_engine: int) -> list[Event]:
    after, before = (paying_deliveries(each.after, more_engine) for each in (turn, plain))
    return best_gained(turn.after, key, after, before)


def _locomotive(position: Position, plain: PlayedTurn, turn: PlayedTurn) -> list[Event]:
    if not raises_engine(position, LOCOMOTIVE):
        return []
    engine = position.company().engine
    level = reason("free-engine", "AS-24", before=engine, after=engine + 1)
    return [level, *(_opened(plain, turn, "reaches", 0) or [reason("no-longer-haul", "AS-46")])]


def _engineer(position: Position, plain: PlayedTurn, turn: PlayedTurn) -> list[Event]:
    if turn.built.count <= building.builds_left(position):
        return [reason("no-fourth-build", "AS-23", cash=position.company().cash)]
    cost = sum(line.cost for line in turn.lines)
    found = [reason("fourth-build", "AS-23", line=track_names(turn), cost=cost)]
    if plain.lines and _joined(plain) != _joined(turn):
        found.append(reason("three-builds", "AS-28", line=track_names(plain)))
    return found + _opened(plain, turn, "opens", 1)


def _joined(turn: PlayedTurn) -> frozenset[frozenset[int]]:
    return links_of(*(line.plan for line in turn.lines))


def _urbanization(position: Position, plain: PlayedTurn, turn: PlayedTurn) -> list[Event]:
    if (site := new_city(position)) is None:
        return [reason("no-site", "AS-42")]
    town, colour = stop_names(position, site[0]), COLOURS[NEW_CITY_COLOUR[site[1]]]
    return [reason("site", "AS-42", line=town, colour=colour), *_opened(plain, turn, "opens", 1)]


def _production(after: Position) -> Event:
    served = {
        stop for link in after.network.links_of(after.actor) for stop in (link.start, link.end)
    }
    empty = {city_of(after, BOX_COLUMN[n]) for n, cube in enumerate(after.display) if cube == NONE}
    if cities := sorted(served & empty):
        return reason("could-feed", "AS-53", line=[stop_names(after, city) for city in cities])
    return reason("feeds-nothing", "AS-53")
