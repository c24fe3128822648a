"""A build turn. A tile takes two moves: the hex, and then the layout."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules import track
from insuto.games.age_of_steam.rules.components import (
    FIRST_BUILD,
    NEW_CITIES,
    NEW_CITY_COUNT,
    NONE,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import EXTRA_BUILD
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.packing import piece_hex
from insuto.games.age_of_steam.rules.position import BUILD, LAY, MOVE, Position
from insuto.games.age_of_steam.rules.shipping import begin_shipping
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision

# The choices of a build turn: each hex, then these two, the special links and the new cities.
DONE: Final = 0
TOKEN: Final = 1
SPECIALS: Final = 2


def first_urbanizing(map: Map) -> int:
    return len(map.places) + SPECIALS + len(map.special_links)


def urbanizing(map: Map, choice: int) -> tuple[int, int]:
    """The town and the new city of a choice."""
    number = choice - first_urbanizing(map)
    return map.first_town + number // NEW_CITY_COUNT, number % NEW_CITY_COUNT


def begin_building(position: Position) -> None:
    position.count = 0
    position.queue = position.order_with_first(FIRST_BUILD)
    position.ask(BUILD)


def builds_left(position: Position) -> int:
    return position.map_rules.most_builds(position, position.company()) - position.count


def may_urbanize(position: Position) -> bool:
    """AS-25, AS-42."""
    if position.company().action != URBANIZATION or position.urbanized:
        return False
    if position.map_rules.urbanizing_is_a_build and builds_left(position) == 0:
        return False
    return position.count == 0 or position.options.urbanize_any_time


def urbanize(position: Position, town: int, letter: int) -> None:
    """AS-42."""
    position.urbanized = True
    if position.map_rules.urbanizing_is_a_build:
        position.count += 1
    if position.narrating:
        to = position.stop_id(town)
        position.emit("urbanized", "AS-42", seat=position.actor, to=to, letter=NEW_CITIES[letter])
    track.urbanize(position, position.actor, town, letter)


class Build(Decision[Position]):
    def choices(self, position: Position) -> list[int]:
        placement = TilePlacement(position, position.company().seat)
        choices = self._usual_choices(position, placement)
        if placement.must_finish and position.network.sections:
            return [each for each in choices if self._section_refusal(position, each) is None]
        return choices

    def pick(self, position: Position, rng: Rng) -> int:
        """On a map of whole links, only the choices that are drawn are checked for a dead end."""
        placement = TilePlacement(position, position.company().seat)
        if not placement.must_finish:
            return rng.choice(self._usual_choices(position, placement))
        placement.must_finish = False
        choices = self._usual_choices(position, placement)
        placement.must_finish = True
        while True:
            choice = rng.choice(choices)
            if choice < len(position.map.places):
                placement.look_at(choice)
                if placement.takes_a_tile():
                    return choice
            elif self._section_refusal(position, choice) is None:
                return choice
            choices.remove(choice)

    def _usual_choices(self, position: Position, placement: TilePlacement) -> list[int]:
        map, company = position.map, placement.company
        hexes = len(map.places)
        building = builds_left(position) > 0
        choices = placement.sites() if building else []
        choices.append(hexes + DONE)
        if position.map_rules.can_spend_token(position, company, EXTRA_BUILD):
            choices.append(hexes + TOKEN)
        for number, special in enumerate(map.special_links):
            if (
                building
                and company.cash >= special.cost
                and not _special_refusal(placement, number)
            ):
                choices.append(hexes + SPECIALS + number)
        if may_urbanize(position):
            cities = position.network.cities
            letters = [n for n in range(NEW_CITY_COUNT) if cities.placed[n] == NONE]
            first = first_urbanizing(map)
            for town in range(map.first_town, len(map.stops)):
                if cities.colour[town] == NONE and _can_mark_links_to(placement, town):
                    for letter in letters:
                        choices.append(first + letter)
                first += NEW_CITY_COUNT
        return choices

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        refusal = self._usual_refusal(position, choice)
        if refusal is None and position.map_rules.whole_links:
            return self._section_refusal(position, choice)
        return refusal

    def _section_refusal(self, position: Position, choice: int) -> Refusal | None:
        """On a map of whole links, why a move would strand a section. A tile is checked apart."""
        other = choice - len(position.map.places)
        if other < 0 or not position.network.sections_of(position.actor):
            return None
        if other == DONE:
            return position.map_rules.section_refusal(True)
        trial = position.clone()
        assert isinstance(trial, Position)
        self.make(trial, choice)
        return None if trial.map_rules.can_finish(trial) else trial.map_rules.section_refusal(False)

    def _usual_refusal(self, position: Position, choice: int) -> Refusal | None:
        other = choice - len(position.map.places)
        if other == DONE:
            return None
        if other == TOKEN:
            return position.token_refusal(EXTRA_BUILD)
        placement = TilePlacement(position, position.actor)
        if choice >= first_urbanizing(position.map):
            town, letter = urbanizing(position.map, choice)
            return _urbanizing_refusal(placement, town, letter)
        if builds_left(position) == 0:
            return Refusal("no-builds-left", "AS-28", count=position.count)
        if other >= SPECIALS:
            return _special_refusal(placement, other - SPECIALS)
        placement.look_at(choice)
        return placement.site_refusal()

    def make(self, position: Position, choice: int) -> None:
        other = choice - len(position.map.places)
        if other < 0:
            position.site = choice
            position.step = LAY
        elif other == DONE:
            for section in position.network.sections_of(position.actor):
                if not section.build:
                    track.abandon(position, section, "AS-40")
            finish_build_turn(position)
        elif other == TOKEN:
            position.map_rules.spend_token(position, position.company(), EXTRA_BUILD)
        elif choice < first_urbanizing(position.map):
            _buy_special(position, other - SPECIALS)
        else:
            town, letter = urbanizing(position.map, choice)
            urbanize(position, town, letter)


class Lay(Decision[Position]):
    def choices(self, position: Position) -> list[int]:
        return [layout.number for layout in at_site(position).legal_layouts()]

    def why_not(self, position: Position, layout: int) -> Refusal | None:
        return at_site(position).refusal(LAYOUTS[layout])

    def make(self, position: Position, layout: int) -> None:
        track.lay(position, position.actor, position.site, LAYOUTS[layout])
        position.site = NONE
        position.step = BUILD


def at_site(position: Position) -> TilePlacement:
    placement = TilePlacement(position, position.actor)
    placement.look_at(position.site)
    return placement


def finish_build_turn(position: Position) -> None:
    """End the build turn, unless the map has something to ask of the builder first."""
    if position.map_rules.end_build_turn(position):
        return
    sections = position.network.sections
    for index, section in enumerate(sections):
        if section.build:
            sections[index] = section.held_by(position.map, section.owner)
    position.count = 0
    position.urbanized = False
    if not position.next_turn(BUILD) and not position.map_rules.before_phase(position, MOVE):
        begin_shipping(position)


def _urbanizing_refusal(placement: TilePlacement, town: int, letter: int) -> Refusal | None:
    position = placement.position
    if URBANIZATION not in position.map_rules.actions:
        return position.map_rules.missing_action()
    if placement.company.action != URBANIZATION or position.urbanized:
        return Refusal("not-urbanizer", "AS-25")
    if position.count and not position.options.urbanize_any_time:
        return Refusal("urbanize-first", "AS-42")
    if not may_urbanize(position):
        return position.map_rules.no_build_to_urbanize()
    if position.network.cities.colour[town] != NONE:
        return Refusal("already-a-city", "AS-42")
    if position.network.cities.placed[letter] != NONE:
        return Refusal("new-city-used", "AS-42")
    return None if _can_mark_links_to(placement, town) else position.map_rules.short_of_discs()


def _can_mark_links_to(placement: TilePlacement, town: int) -> bool:
    """Whether the urbanizer has discs for the links that a new city would hand over."""
    position, seat = placement.position, placement.company.seat
    if not position.map_rules.discs:
        return True
    hex = position.map.stops[town].hex
    links = sections = 0
    for section in position.network.sections:
        if section.faces == hex and section.anchor != town and section.owner in (seat, NONE):
            links += 1
        if section.build and hex in (section.faces, section.hex):
            sections -= 1
    for link in position.network.links:
        new = link.owner == seat and link.round == position.round
        if new and len(link.pieces) == 1 and piece_hex(link.pieces[0]) == hex:
            links -= 1  # It is only an exit, and goes with the town's tile.
    return placement.has_discs(links, sections)


def _special_refusal(placement: TilePlacement, number: int) -> Refusal | None:
    position, company = placement.position, placement.company
    map_rules = position.map_rules
    each = position.options.special_link_each or map_rules.special_link_each
    limited = False
    for link in position.network.links:
        if link.special == number:
            return Refusal("special-link-taken", map_rules.special_link_rule)
        if link.special != NONE and link.round == position.round:
            limited = limited or link.owner == company.seat or not each
    if limited:
        return map_rules.special_link_limit()
    cost = position.map.special_links[number].cost
    if cost > company.cash:
        return Refusal("too-dear", map_rules.special_link_rule, cost=cost, cash=company.cash)
    return None if placement.has_discs(1, 0) else position.map_rules.short_of_discs()


def _buy_special(position: Position, number: int) -> None:
    special = position.map.special_links[number]
    position.company().cash -= special.cost
    position.count += 1
    if position.narrating:
        start, to = position.stop_id(special.start), position.stop_id(special.end)
        rule = position.map_rules.special_link_rule
        position.emit(
            "bought-link", rule, seat=position.actor, cost=special.cost, start=start, to=to
        )
    track.complete(
        position, Link(position.actor, special.start, special.end, (), position.round, number)
    )
