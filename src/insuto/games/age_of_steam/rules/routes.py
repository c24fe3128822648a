"""Every whole route for a cube, for the board to show and for the bots to weigh."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.packing import BIT, hop, hop_owner, hop_stop
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.shipping import destinations, earnings


class Delivery:
    def __init__(self, stops: tuple[int, ...], carriers: tuple[int, ...], gains: list[int]) -> None:
        self.stops: Final = stops
        self.carriers: Final = carriers
        self.gains: Final = gains


class Routes:
    """Of routes that end in the same city and pay everyone the same, the shortest is kept."""

    def __init__(self, position: Position, colour: int) -> None:
        self.position: Final = position
        self.colour: Final = colour
        self.reach: Final = position.reach(position.company())
        self.goals: Final = destinations(position, colour)
        self.ports: Final = position.map_rules.open_ports(position)
        self.exits: Final[list[list[int]]] = [[] for _ in position.map.stops]
        for link in position.network.links:
            self.exits[link.start].append(hop(link.end, link.owner))
            self.exits[link.end].append(hop(link.start, link.owner))
        self.found: dict[tuple[int, ...], Delivery] = {}

    def onward(self, stops: tuple[int, ...], carriers: tuple[int, ...]) -> list[Delivery]:
        """The ways to finish a route that has come so far, the mover's best first."""
        self.found = {}
        self._walk(stops, carriers, sum([BIT[stop] for stop in stops]))
        seat = self.position.actor
        return sorted(self.found.values(), key=lambda way: (-way.gains[seat], sum(way.gains)))

    def _walk(self, stops: tuple[int, ...], carriers: tuple[int, ...], seen: int) -> None:
        here = stops[-1]
        if carriers and self.goals & BIT[here]:
            if not (self.ports & BIT[here] and STATE in carriers):
                gains = earnings(self.position, self.colour, carriers)
                known = self.found.get((here, *gains))
                if known is None or len(known.stops) > len(stops):
                    self.found[(here, *gains)] = Delivery(stops, carriers, gains)
        elif len(carriers) < self.reach:
            wanted = self.goals if len(carriers) + 1 == self.reach else -1
            for exit in self.exits[here]:
                stop = hop_stop(exit)
                if wanted & BIT[stop] and not seen & BIT[stop]:
                    self._walk((*stops, stop), (*carriers, hop_owner(exit)), seen | BIT[stop])
