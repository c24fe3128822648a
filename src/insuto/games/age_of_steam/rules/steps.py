"""The decision or draw behind each value of `Position.step`."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.actions import Choose
from insuto.games.age_of_steam.rules.auction import Bid
from insuto.games.age_of_steam.rules.building import Build, Lay
from insuto.games.age_of_steam.rules.goods import DrawProduce, Fill, LineUp, Place, Produce, Roll
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.position import PlayableMap, Position
from insuto.games.age_of_steam.rules.shares import Issue
from insuto.games.age_of_steam.rules.shipping import Move, Route
from insuto.kernel.steps import Decision, Ended


def make_playable(map: Map, map_rules: MapRules[Position]) -> PlayableMap:
    """Number a map's moves and list its steps. Snapshots and views use the steps' names."""
    moves = MoveTable(map, map_rules.action_names)
    steps: list[Decision[Position]] = [
        Fill("fill", moves.cube, "AS-10"),
        LineUp("line-up", moves.order, "AS-11"),
        Issue("shares", moves.shares, "AS-13"),
        Bid("bid", moves.drop, "AS-15", moves.bid),
        Choose("action", moves.action, "AS-20"),
        Build("build", moves.build, "AS-28", moves.urbanize),
        Lay("lay", moves.lay, "AS-28"),
        Move("move", moves.wait, "AS-44", moves.ship),
        Route("route", moves.to, "AS-46"),
        Produce("produce", moves.produce, "AS-53"),
        DrawProduce("draw", moves.cube, "AS-53"),
        Place("place", moves.place, "AS-53"),
        Roll("roll", moves.die, "AS-54"),
        Ended("over", moves.cube, "AS-56"),
    ]
    return PlayableMap(map, map_rules, moves, steps + map_rules.add_steps(map, moves))
