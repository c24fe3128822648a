"""How far each cube could travel on a set of links that a bot is thinking about."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.components import COLOUR_COUNT, MAX_ENGINE, NONE, OWN_GOOD
from insuto.games.age_of_steam.rules.network import STATE, Link
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.bit_sets import lowest

BYTE: Final = 8
"""A set of colours, or of lengths by colour, gives each colour this many bits."""
FULL: Final = 255
LONGEST: Final = [max(0, lengths.bit_length() - 1) for lengths in range(FULL + 1)]
BONUS_SHIFT: Final = 2 * BYTE
SPREAD: Final = [
    sum([1 << BYTE * colour for colour in range(OWN_GOOD + 1) if colours >> colour & 1])
    for colours in range(2 << OWN_GOOD)
]
"""By set of colours, the same set with a byte for each."""


class Hauls:
    """Finds each cube's haul: the lengths of the routes that can deliver it, as two bit sets.

    The low byte is for routes wholly on the company's links. With `borrowing`, the high byte is
    for those that use one link of a rival's or the state's. Above them is the bonus for the map's
    own good, in half steps.
    """

    def __init__(self, position: Position, seat: int, colour: list[int], borrowing: bool) -> None:
        self.colour: Final = colour
        self.ports: i64 = position.map_rules.open_ports(position)
        self.map: Final = position.map
        self.mixed_cities: i64 = position.map.mixed_cities
        self.bonus: i64 = 2 * position.map_rules.own_good_bonus
        self.rivals: Final = [0] * len(colour)
        self.others: Final = position.network.joined if borrowing else self.rivals
        """By stop, those one link away. A link that the company gives up is still among them."""
        if borrowing:
            for link in position.network.links:
                if link.owner != seat and link.owner != STATE:
                    _join(self.rivals, link)
        self.joined: list[int] = []
        self.own: i64 = 0
        self.borrowed: i64 = 0
        self.ready: list[int] = []
        """The hauls of the cubes that are on the map, sorted."""
        self.later: list[int] = []
        """The same for those that are yet to arrive."""
        self.span = 0
        """The most of the links that lie in a row from a city."""

    def find(self, links: list[Link], cubes: list[int], coming: list[list[int]]) -> None:
        self.joined = [0] * len(self.colour)
        self.ready, self.later, self.span = [], [], 0
        near: i64 = 0
        for link in links:
            _join(self.joined, link)
            near |= i64(1) << link.start | i64(1) << link.end
            near |= i64(self.others[link.start]) | i64(self.others[link.end])
        has_own_good = self.map.has_own_good
        while near:
            stop: i64 = lowest(near)
            near &= near - 1
            if self.colour[stop] != NONE:
                self._from_city(stop, cubes, coming[stop])
            if has_own_good:
                self._own_goods(stop, cubes[self.map.cube_index(stop, OWN_GOOD)])
        self.ready.sort()
        self.later.sort()

    def _from_city(self, city: i64, cubes: list[int], coming: list[int]) -> None:
        moving: i64 = 0
        for colour in range(i64(COLOUR_COUNT)):
            if cubes[city * COLOUR_COUNT + colour]:
                moving |= i64(1) << BYTE * colour
        for each in coming:
            moving |= i64(1) << BYTE * i64(each)
        self.own = self.borrowed = 0
        self.span = max(self.span, int(self._walk(city, 0, i64(1) << city, moving)))
        if not self.own | self.borrowed:
            return
        for colour in range(i64(COLOUR_COUNT)):
            haul = self._haul(colour)
            if haul:
                for _ in range(cubes[city * COLOUR_COUNT + colour]):
                    self.ready.append(haul)
        for each in coming:
            haul = self._haul(each)
            if haul:
                self.later.append(haul)

    def _own_goods(self, stop: i64, count: int) -> None:
        if count:
            self.own = self.borrowed = 0
            self._walk(stop, 0, i64(1) << stop, i64(1) << BYTE * OWN_GOOD)
            haul = self._haul(OWN_GOOD)
            if haul:
                self.ready.extend([int(haul | self.bonus << BONUS_SHIFT)] * count)

    def _haul(self, colour: i64) -> i64:
        return self.own >> BYTE * colour & FULL | (self.borrowed >> BYTE * colour & FULL) << BYTE

    def _stopped(self, stop: i64, moving: i64) -> i64:
        if self.ports >> stop & 1:
            return moving
        colour: i64 = self.colour[stop]
        if self.mixed_cities >> stop & 1:
            return moving & (
                i64(SPREAD[self.map.stops[stop].also_accepts]) | i64(1) << BYTE * colour
            )
        return 0 if colour == NONE else moving & i64(1) << BYTE * colour

    def _walk(self, stop: i64, length: i64, seen: i64, moving: i64) -> i64:
        """Note where each colour still `moving` can be delivered. Returns the longest way."""
        longest = length
        if length == MAX_ENGINE:
            return longest
        own: i64 = self.joined[stop]
        ahead = (own | i64(self.others[stop]) if moving else own) & ~seen
        while ahead:
            bit = ahead & -ahead
            ahead -= bit
            there: i64 = lowest(bit)
            if own & bit:
                stopped = self._stopped(there, moving)
                self.own |= stopped << length + 1
                way = self._walk(there, length + 1, seen | bit, moving - stopped)
                longest = way if way > longest else longest
            else:
                barred = 0 if i64(self.rivals[stop]) & bit else self.ports  # SC-22
                self._arrive(there, length + 1, seen | bit, moving, barred)
        return longest

    def _arrive(self, stop: i64, length: i64, seen: i64, moving: i64, barred: i64) -> None:
        """The same once a link has been borrowed."""
        if barred >> stop & 1:
            return
        stopped = self._stopped(stop, moving)
        if length > 1:
            self.borrowed |= stopped << length
        if moving == stopped or length == MAX_ENGINE:
            return
        ahead = i64(self.joined[stop]) & ~seen
        while ahead:
            bit = ahead & -ahead
            ahead -= bit
            self._arrive(lowest(bit), length + 1, seen | bit, moving - stopped, barred)


def _join(joined: list[int], link: Link) -> None:
    joined[link.start] = int(i64(joined[link.start]) | i64(1) << link.end)
    joined[link.end] = int(i64(joined[link.end]) | i64(1) << link.start)


def best_haul(hauls: list[int], reach: i64) -> tuple[i64, i64]:
    """Which cube earns most with an engine, and its half steps: a borrowed link costs one."""
    within = (i64(2) << reach) - 1
    best: i64 = 0
    most: i64 = 0
    for index in range(i64(len(hauls))):
        haul: i64 = hauls[index]
        halves: i64 = 0
        if haul & within:
            halves = 2 * i64(LONGEST[haul & within])
        borrowed = haul >> BYTE & within
        if borrowed:
            other = 2 * i64(LONGEST[borrowed]) - 3
            halves = other if other > halves else halves
        if halves:
            halves += haul >> BONUS_SHIFT
        if halves > most:
            best, most = index, halves
    return best, most
