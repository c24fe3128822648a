"""The cubes that would pay a company, and which of them a rival could take first."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.components import MAX_ENGINE
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.view.build_results import copy_of
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

Deliveries = dict[tuple[int, int], Delivery]


def stop_names(position: Position, *stops: int, join: str = "–") -> dict[str, str]:
    """Stops in both languages, as their names come from the map and not from the messages."""
    names = [position.map.stops[stop].names for stop in stops]
    return {language: join.join(name[language] for name in names) for language in names[0]}


def paying_deliveries(position: Position, more_engine: int = 0) -> Deliveries:
    """By city and colour, the route that pays the actor most, for each cube that pays them."""
    trial = copy_of(position)
    trial.company().engine = min(MAX_ENGINE, trial.company().engine + more_engine)
    found = {}
    for colour in range(len(trial.map.colours)):
        routes = Routes(trial, colour)
        for city in range(len(trial.map.stops)):
            lying = trial.cubes[trial.map.cube_index(city, colour)]
            ways = routes.onward((city,), ()) if lying else []
            if ways and ways[0].gains[position.actor]:
                found[city, colour] = ways[0]
    return found


def incomes(position: Position, more_engine: int = 0) -> list[int]:
    """What each cube that pays the actor would add to their income, the best first."""
    each = [
        way.gains[position.actor]
        for cube, way in paying_deliveries(position, more_engine).items()
        for _ in range(position.cubes[position.map.cube_index(*cube)])
    ]
    return sorted(each, reverse=True)


def income_this_round(position: Position) -> int:
    """What the actor's best deliveries would bring, perhaps with one turn spent on the engine."""
    turns = position.map_rules.move_turns
    return max(sum(incomes(position)[:turns]), sum(incomes(position, 1)[: turns - 1]))


def contested(position: Position, seats: set[int]) -> Deliveries:
    """The actor's deliveries whose cube is alone of its kind, and would pay one of these seats."""
    wanted: set[tuple[int, int]] = set()
    for seat in seats - {position.actor}:
        theirs = copy_of(position)
        theirs.queue, theirs.actor = (seat,), seat
        wanted |= paying_deliveries(theirs).keys()
    return {
        cube: way
        for cube, way in paying_deliveries(position).items()
        if cube in wanted and position.cubes[position.map.cube_index(*cube)] == 1
    }


def best_gained(position: Position, key: str, after: Deliveries, before: Deliveries) -> list[Event]:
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
    name = position.map.colours[colour]
    values = {"colour": name, "gain": way.gains[seat], "engine": len(way.carriers)}
    return [reason(key, "AS-48", line=ends, **values)]
