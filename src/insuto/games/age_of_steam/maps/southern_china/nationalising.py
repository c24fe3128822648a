"""SC-16 to SC-20: getting back to one section and four discs at the end of a build turn."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.maps.southern_china.tokens import support_tokens
from insuto.games.age_of_steam.rules.building import finish_build_turn
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import STATE, Link, Section
from insuto.games.age_of_steam.rules.packing import EDGE_COUNT
from insuto.games.age_of_steam.rules.position import MAP_STEPS, Position
from insuto.games.age_of_steam.rules.track import abandon
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Verb
from insuto.kernel.steps import Decision

KEEP: Final = MAP_STEPS
NATIONALISE: Final = MAP_STEPS + 1


def discs_needed(position: Position, seat: int) -> int:
    """SC-2."""
    return len(position.network.links_of(seat)) + len(position.network.sections_of(seat))


def enforce_limits(position: Position) -> bool:
    """Drop the builder's older sections. True if they must now choose what else to give up."""
    sections = position.network.sections_of(position.actor)
    if len(sections) > 1:
        latest = max([section.build for section in sections])
        for section in sections:
            if section.build < latest:
                abandon(position, section, "SC-16")
        if len(position.network.sections_of(position.actor)) > 1:
            position.ask(KEEP)
            return True
    if discs_needed(position, position.actor) > position.map_rules.discs:
        position.ask(NATIONALISE)
        return True
    return False


def section_at(position: Position, edge: int) -> Section:
    return next(each for each in position.network.sections_of(position.actor) if each.edge == edge)


class Keep(Decision[Position]):
    """SC-16. The sections of one build all end on its hex, so an edge names each."""

    def choices(self, position: Position) -> list[int]:
        return sorted([section.edge for section in position.network.sections_of(position.actor)])

    def why_not(self, position: Position, edge: int) -> Refusal | None:
        return None if edge in self.choices(position) else Refusal("no-such-section", "SC-16")

    def make(self, position: Position, edge: int) -> None:
        for section in position.network.sections_of(position.actor):
            if section.edge != edge:
                abandon(position, section, "SC-16")
        finish_build_turn(position)


def names(map: Map) -> list[str]:
    """A link goes by the earlier of its stops and the edge that it leaves by, or by its id."""
    by_edge = [f"{stop.id} {edge}" for stop in map.stops for edge in range(EDGE_COUNT)]
    return by_edge + [special.id for special in map.special_links]


def choice_of(map: Map, link: Link) -> int:
    if link.special != NONE:
        return EDGE_COUNT * len(map.stops) + link.special
    stop = min(link.start, link.end)
    return EDGE_COUNT * stop + link.edge_at(map, stop)


def link_of(position: Position, choice: int) -> Link | None:
    for link in position.network.links_of(position.actor):
        if choice_of(position.map, link) == choice:
            return link
    return None


def chosen_link(position: Position, choice: int) -> Link:
    """The link of a choice that is known to be legal."""
    link = link_of(position, choice)
    assert link is not None
    return link


def in_full(position: Position, words: list[str]) -> str:
    """The move for the one link of the builder's between two named stops, if there is one."""
    fitting = [
        choice_of(position.map, link)
        for link in position.network.links_of(position.actor)
        if sorted([position.stop_id(link.start), position.stop_id(link.end)]) == sorted(words)
    ]
    return position.move_text(position.pending().first + fitting[0]) if len(fitting) == 1 else ""


class Nationalise(Decision[Position]):
    """SC-17 to SC-19."""

    def __init__(self, verb: Verb, cash_per_piece: int) -> None:
        super().__init__("nationalise", verb, "SC-17")
        self.cash_per_piece: Final = cash_per_piece

    def choices(self, position: Position) -> list[int]:
        links = position.network.links_of(position.actor)
        return sorted(
            [choice_of(position.map, link) for link in links if link.round < position.round]
        )

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        link = link_of(position, choice)
        if link is None:
            return Refusal("not-your-link", "SC-17")
        return Refusal("link-is-new", "SC-18") if link.round == position.round else None

    def make(self, position: Position, choice: int) -> None:
        link = chosen_link(position, choice)
        given = Link(STATE, link.start, link.end, link.pieces, link.round, link.special)
        position.network.relink(
            [given if each is link else each for each in position.network.links]
        )
        company = position.company()
        cash = link.size(position.map) * self.cash_per_piece
        company.cash += cash
        support_tokens(position).gain(company.seat)
        if position.narrating:
            start, to = position.stop_id(link.start), position.stop_id(link.end)
            position.emit("nationalised", "SC-19", seat=company.seat, start=start, to=to, cash=cash)
        finish_build_turn(position)
