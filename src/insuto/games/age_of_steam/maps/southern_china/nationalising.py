"""SC-16 to SC-20: getting back to one section and four discs at the end of a build turn."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.building import settle
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import STATE, Link, Section
from insuto.games.age_of_steam.rules.position import MAP_STEPS, Position
from insuto.games.age_of_steam.rules.track import abandon
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Verb
from insuto.kernel.steps import Decision

KEEP: Final = MAP_STEPS
NATIONALISE: Final = MAP_STEPS + 1


def discs_needed(game: Position, seat: int) -> int:
    """SC-2."""
    return len(game.network.links_of(seat)) + len(game.network.sections_of(seat))


def settle_lines(game: Position) -> bool:
    sections = game.network.sections_of(game.actor)
    if len(sections) > 1:
        latest = max([section.build for section in sections])
        for section in sections:
            if section.build < latest:
                abandon(game, section, "SC-16")
        if len(game.network.sections_of(game.actor)) > 1:
            game.ask(KEEP)
            return True
    if discs_needed(game, game.actor) > game.hooks.discs:
        game.ask(NATIONALISE)
        return True
    return False


def section_at(game: Position, edge: int) -> Section:
    return next(each for each in game.network.sections_of(game.actor) if each.edge == edge)


class Keep(Decision[Position]):
    """SC-16. The sections of one build all end on its hex, so an edge names each."""

    def choices(self, game: Position) -> list[int]:
        return sorted([section.edge for section in game.network.sections_of(game.actor)])

    def why_not(self, game: Position, edge: int) -> Refusal | None:
        return None if edge in self.choices(game) else Refusal("no-such-section", "SC-16")

    def make(self, game: Position, edge: int) -> None:
        for section in game.network.sections_of(game.actor):
            if section.edge != edge:
                abandon(game, section, "SC-16")
        settle(game)


def names(chart: Map) -> list[str]:
    """A link goes by the earlier of its stops and the edge that it leaves by, or by its id."""
    by_edge = [f"{stop.id} {edge}" for stop in chart.stops for edge in range(6)]
    return by_edge + [special.id for special in chart.special_links]


def choice_of(chart: Map, link: Link) -> int:
    if link.special != NONE:
        return 6 * len(chart.stops) + link.special
    stop = min(link.start, link.end)
    return 6 * stop + link.edge_at(chart, stop)


def link_of(game: Position, choice: int) -> Link | None:
    for link in game.network.links_of(game.actor):
        if choice_of(game.chart, link) == choice:
            return link
    return None


def in_full(game: Position, words: list[str]) -> str:
    """The move for the one link of the builder's between two named stops, if there is one."""
    fitting = [
        choice_of(game.chart, link)
        for link in game.network.links_of(game.actor)
        if sorted([game.stop_id(link.start), game.stop_id(link.end)]) == sorted(words)
    ]
    return game.move_text(game.pending().first + fitting[0]) if len(fitting) == 1 else ""


class Nationalise(Decision[Position]):
    """SC-17 to SC-19."""

    def __init__(self, verb: Verb, cash_per_piece: int) -> None:
        super().__init__("nationalise", verb, "SC-17")
        self.cash_per_piece: Final = cash_per_piece

    def choices(self, game: Position) -> list[int]:
        links = game.network.links_of(game.actor)
        return sorted([choice_of(game.chart, link) for link in links if link.round < game.round])

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        link = link_of(game, choice)
        if link is None:
            return Refusal("not-your-link", "SC-17")
        return Refusal("link-is-new", "SC-18") if link.round == game.round else None

    def make(self, game: Position, choice: int) -> None:
        link = link_of(game, choice)
        assert link is not None
        given = Link(STATE, link.start, link.end, link.pieces, link.round, link.special)
        game.network.relink([given if each is link else each for each in game.network.links])
        company = game.company()
        cash = link.size(game.chart) * self.cash_per_piece
        company.cash += cash
        company.tokens += 1
        if game.narrating:
            start, to = game.stop_id(link.start), game.stop_id(link.end)
            game.emit("nationalised", "SC-19", seat=company.seat, start=start, to=to, cash=cash)
        settle(game)
