"""The full observation: the basic blocks but for the track, all else that is known, and planes."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.age_of_steam.observation.basic import TableObserver, owner_names, owner_place
from insuto.games.age_of_steam.observation.planes import Planes
from insuto.games.age_of_steam.rules.components import MAX_ENGINE, NEW_CITY_COUNT, NONE
from insuto.games.age_of_steam.rules.map_rules import BOOST, EXTRA_BUILD
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.interfaces.observer import Rows
from insuto.kernel.state import State

FLAGS: Final = {"improved": 1, "has_laid": 1, "bought_build": 1, "bought_boost": 1}


class FullObserver(TableObserver):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout, players, map = self.layout, origin.players, origin.map
        owners, specials = owner_names(players), len(map.special_links)
        self.any_step: Final = layout.add("any_step", len(origin.steps))
        self.turns_left: Final = layout.add("turns_left", 1, 2 * players)
        self.count: Final = layout.add("count", 1, 4)
        self.urbanized: Final = layout.add("urbanized")
        self.carriers: Final = layout.add("route.owners", len(owners), MAX_ENGINE)
        self.letters: Final = layout.add("new_cities.stops", NEW_CITY_COUNT * len(map.stops))
        self.flags: Final = [layout.add_numbers(f"player{n}", FLAGS) for n in range(players)]
        self.specials: Final = [layout.add(f"{name}.special_links", specials) for name in owners]
        self.new_specials: Final = layout.add("new_special_links", specials)
        self.planes: Final = Planes(layout, origin)

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        super().write(state, seat, out)
        position = cast(Position, state)
        out.mark(self.any_step, position.step)
        out.number(self.turns_left, len(position.queue))
        out.number(self.count, position.count)
        out.number(self.urbanized, position.urbanized)
        for owner in position.carriers:
            out.count(self.carriers, owner_place(owner, out))
        for letter, town in enumerate(position.network.cities.placed):
            if town != NONE:
                out.mark(self.letters, letter * len(position.map.stops) + town)
        for company in position.companies:
            flags: list[int] = [
                company.improved,
                company.has_laid,
                position.map_rules.has_spent_token(position, company, EXTRA_BUILD),
                position.map_rules.has_spent_token(position, company, BOOST),
            ]
            out.numbers(self.flags[out.place_of(company.seat)], flags)
        for link in position.network.links:
            out.mark(self.specials[owner_place(link.owner, out)], link.special)
            out.put(self.new_specials, link.special, link.round == position.round)
        self.planes.write(position, out)
