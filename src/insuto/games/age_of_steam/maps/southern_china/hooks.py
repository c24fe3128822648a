"""How Southern China departs from the base game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from insuto.games.age_of_steam.bot.position_value import Prospects
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.maps.southern_china import nationalising
from insuto.games.age_of_steam.maps.southern_china.nationalising import (
    KEEP,
    NATIONALISE,
    Keep,
    Nationalise,
)
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    COLOURLESS,
    ENGINEER,
    LOCOMOTIVE,
    NONE,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.position import BOOST, BUILD, LAY, Company, Hooks, Position
from insuto.games.age_of_steam.view.table_view import link_view, piece_views
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node
from insuto.kernel.notation import Notation
from insuto.kernel.state import require
from insuto.kernel.steps import Decision

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types
SUPPORT: Final = len(ACTIONS)


def _figure(rules: Node, key: str, usual: int, least: int) -> int:
    given = rules.get(key)
    return given.whole(least, 20) if given else usual


class SouthernChina(Hooks):
    def __init__(self, rules: Node) -> None:
        super().__init__()
        if sections := rules.get("unfinished_sections"):
            sections.whole(1, 1)  # SC-16 knows no other number.
        self.action_names.append("support")  # SC-7
        self.actions = [a for a in range(SUPPORT + 1) if a not in (ENGINEER, LOCOMOTIVE)]  # SC-6
        self.discs = _figure(rules, "ownership_discs", 4, 1)  # SC-2
        self.token_points = _figure(rules, "points_per_support_token", 3, 1)  # SC-24
        self.cash_per_piece: Final = _figure(rules, "nationalisation_cash_per_piece", 1, 0)
        self.closed_rounds: Final = _figure(rules, "any_colour_city_closed_last_rounds", 2, 0)

    def add_steps(self, chart: Map, notation: Notation) -> list[Decision[Position]]:
        return [
            Keep("keep", notation.verb("keep", range(6)), "SC-16"),
            Nationalise(
                notation.verb("nationalise", nationalising.names(chart)), self.cash_per_piece
            ),
        ]

    def parse(self, game: Position, words: list[str]) -> str:
        if game.step == NATIONALISE and words[:1] == ["nationalise"]:
            return nationalising.in_full(game, words[1:]) or " ".join(words)
        return " ".join(words)

    def missing_action(self) -> Refusal:
        return Refusal("action-not-on-map", "SC-6")

    def action_taken(self, game: Position, company: Company) -> None:
        if company.action == SUPPORT:
            company.tokens += 1
            if game.narrating:
                game.emit("supported", "SC-7", seat=company.seat)

    def token_refusal(self, company: Company, benefit: int) -> Refusal | None:
        if company.bought & benefit:
            return Refusal("bought-already", "SC-8")
        return None if company.tokens else Refusal("no-token", "SC-8")

    def spend_token(self, game: Position, company: Company, benefit: int) -> None:
        company.tokens -= 1
        company.bought |= benefit
        if game.narrating:
            if benefit == BOOST:
                game.emit("boosted", "SC-10", seat=company.seat, engine=company.reach())
            else:
                game.emit("extra-build", "SC-9", seat=company.seat)

    def short_of_discs(self) -> Refusal:
        return Refusal("out-of-discs", "SC-18", discs=self.discs)

    def settle_lines(self, game: Position) -> bool:
        return nationalising.settle_lines(game)

    def closing_round(self, game: Position) -> int:
        """SC-23."""
        return game.rules.rounds - self.closed_rounds + 1

    def open_ports(self, game: Position, round: int) -> int:
        """SC-21 to SC-23."""
        return game.network.cities.coloured[COLOURLESS] if round < self.closing_round(game) else 0

    def port_refusal(self) -> Refusal:
        return Refusal("state-track-to-port", "SC-22")

    def round_opened(self, game: Position) -> None:
        if game.narrating and game.round == self.closing_round(game):
            game.emit("port-closed", "SC-23")

    def show(self, game: Position) -> types.MapFields:
        return {"discs": self.discs, "port_closes": self.closing_round(game)}

    def preview(self, game: Position, choice: int) -> types.Preview:
        if game.step == KEEP:
            section = nationalising.section_at(game, choice)
            return {"pieces": piece_views(game, section.pieces)}
        link = nationalising.link_of(game, choice)
        assert link is not None
        size = link.size(game.chart)
        return {
            "link": link_view(game, link),
            "cash": size * self.cash_per_piece,
            "tokens": 1,
            "points": self.token_points - size,
        }

    def rate(self, w: Weights, game: Position, choice: int) -> float:
        if game.step == KEEP:
            return float(len(nationalising.section_at(game, choice).pieces))
        link = nationalising.link_of(game, choice)
        assert link is not None
        return Prospects(game, NONE, w).worth_without(link)

    def audit(self, game: Position) -> None:
        building = game.step in (BUILD, LAY, KEEP, NATIONALISE)
        for seat in range(game.players):
            if not building or seat != game.actor:
                require(nationalising.discs_needed(game, seat) <= self.discs, "the ownership discs")
                require(len(game.network.sections_of(seat)) <= 1, "one section each")
        for link in game.network.links_of(STATE):
            require(link.round < game.round, "no new link is nationalised")
