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
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import BUILD, EXTRA_BUILD, LAY, Position
from insuto.games.age_of_steam.rules.shipping import begin_shipping
from insuto.games.age_of_steam.rules.tile_placement import Survey
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

# The choices of a build turn: each hex, then these two, the special links and the new cities.
DONE: Final = 0
TOKEN: Final = 1
SPECIALS: Final = 2


def first_urbanizing(chart: Map) -> int:
    return len(chart.places) + SPECIALS + len(chart.special_links)


def urbanizing(chart: Map, choice: int) -> tuple[int, int]:
    """The town and the new city of a choice."""
    number = choice - first_urbanizing(chart)
    return chart.first_town + number // NEW_CITY_COUNT, number % NEW_CITY_COUNT


def begin_building(game: Position) -> None:
    game.count = 0
    game.queue = game.order_with_first(FIRST_BUILD)
    game.ask(BUILD)


def builds_left(game: Position) -> int:
    return game.company().most_builds() - game.count


def may_urbanize(game: Position) -> bool:
    """AS-25, AS-42."""
    in_time = game.count == 0 or game.rules.urbanize_any_time
    return game.company().action == URBANIZATION and not game.urbanized and in_time


class Build(Decision[Position]):
    def choices(self, game: Position) -> list[int]:
        chart, company = game.chart, game.company()
        hexes = len(chart.places)
        survey = Survey(game, company.seat)
        building = builds_left(game) > 0
        choices = survey.sites() if building else []
        choices.append(hexes + DONE)
        if company.tokens and not company.bought & EXTRA_BUILD:
            choices.append(hexes + TOKEN)
        for number, special in enumerate(chart.special_links):
            if building and company.cash >= special.cost and not _special_refusal(survey, number):
                choices.append(hexes + SPECIALS + number)
        if may_urbanize(game):
            cities = game.network.cities
            letters = [n for n in range(NEW_CITY_COUNT) if cities.placed[n] == NONE]
            first = first_urbanizing(chart)
            for town in range(chart.first_town, len(chart.stops)):
                if cities.colour[town] == NONE and _can_mark_links_to(survey, town):
                    for letter in letters:
                        choices.append(first + letter)
                first += NEW_CITY_COUNT
        return choices

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        other = choice - len(game.chart.places)
        if other == DONE:
            return None
        if other == TOKEN:
            return game.hooks.token_refusal(game.company(), EXTRA_BUILD)
        survey = Survey(game, game.actor)
        if choice >= first_urbanizing(game.chart):
            town, letter = urbanizing(game.chart, choice)
            return _urbanizing_refusal(survey, town, letter)
        if builds_left(game) == 0:
            return Refusal("no-builds-left", "AS-28", count=game.count)
        if other >= SPECIALS:
            return _special_refusal(survey, other - SPECIALS)
        survey.look(choice)
        return survey.site_refusal()

    def make(self, game: Position, choice: int) -> None:
        other = choice - len(game.chart.places)
        if other < 0:
            game.site = choice
            game.step = LAY
        elif other == DONE:
            for section in game.network.sections_of(game.actor):
                if not section.build:
                    track.abandon(game, section, "AS-40")
            settle(game)
        elif other == TOKEN:
            game.hooks.spend_token(game, game.company(), EXTRA_BUILD)
        elif choice < first_urbanizing(game.chart):
            _buy_special(game, other - SPECIALS)
        else:
            town, letter = urbanizing(game.chart, choice)
            game.urbanized = True
            if game.narrating:
                to = game.stop_id(town)
                game.emit("urbanized", "AS-42", seat=game.actor, to=to, letter=NEW_CITIES[letter])
            track.urbanize(game, game.actor, town, letter)


class Lay(Decision[Position]):
    def choices(self, game: Position) -> list[int]:
        return [layout.number for layout in at_site(game).legal_layouts()]

    def why_not(self, game: Position, layout: int) -> Refusal | None:
        return at_site(game).refusal(LAYOUTS[layout])

    def make(self, game: Position, layout: int) -> None:
        track.lay(game, game.actor, game.site, LAYOUTS[layout])
        game.site = NONE
        game.step = BUILD


def at_site(game: Position) -> Survey:
    survey = Survey(game, game.actor)
    survey.look(game.site)
    return survey


def settle(game: Position) -> None:
    """End the build turn, unless the map has something to ask of the builder first."""
    if game.hooks.settle_lines(game):
        return
    sections = game.network.sections
    for index, section in enumerate(sections):
        if section.build:
            sections[index] = section.held_by(game.chart, section.owner)
    game.count = 0
    game.urbanized = False
    if not game.next_turn(BUILD):
        begin_shipping(game)


def _urbanizing_refusal(survey: Survey, town: int, letter: int) -> Refusal | None:
    game = survey.game
    if survey.company.action != URBANIZATION or game.urbanized:
        return Refusal("not-urbanizer", "AS-25")
    if not may_urbanize(game):
        return Refusal("urbanize-first", "AS-42")
    if game.network.cities.colour[town] != NONE:
        return Refusal("already-a-city", "AS-42")
    if game.network.cities.placed[letter] != NONE:
        return Refusal("new-city-used", "AS-42")
    return None if _can_mark_links_to(survey, town) else game.hooks.short_of_discs()


def _can_mark_links_to(survey: Survey, town: int) -> bool:
    """Whether the urbanizer has discs for the links that a new city would hand over."""
    game, seat = survey.game, survey.company.seat
    if not game.hooks.discs:
        return True
    hex = game.chart.stops[town].hex
    links = sections = 0
    for section in game.network.sections:
        if section.faces == hex and section.anchor != town and section.owner in (seat, NONE):
            links += 1
        if section.build and hex in (section.faces, section.hex):
            sections -= 1
    for link in game.network.links:
        new = link.owner == seat and link.round == game.round
        if new and len(link.pieces) == 1 and link.pieces[0] // 64 == hex:
            links -= 1  # It is only an exit, and goes with the town's tile.
    return survey.has_discs(links, sections)


def _special_refusal(survey: Survey, number: int) -> Refusal | None:
    game, company = survey.game, survey.company
    limited = False
    for link in game.network.links:
        if link.special == number:
            return Refusal("special-link-taken", "SC-14")
        if link.special != NONE and link.round == game.round:
            limited = limited or link.owner == company.seat or not game.rules.special_link_each
    if limited:
        return Refusal("special-link-limit", "SC-15")
    cost = game.chart.special_links[number].cost
    if cost > company.cash:
        return Refusal("too-dear", "SC-14", cost=cost, cash=company.cash)
    return None if survey.has_discs(1, 0) else game.hooks.short_of_discs()


def _buy_special(game: Position, number: int) -> None:
    special = game.chart.special_links[number]
    game.company().cash -= special.cost
    game.count += 1
    if game.narrating:
        game.emit("bought-link", "SC-14", seat=game.actor, cost=special.cost)
    track.complete(game, Link(game.actor, special.start, special.end, (), game.round, number))
