"""How Southern China departs from the base game."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.maps.southern_china import nationalising
from insuto.games.age_of_steam.maps.southern_china.nationalising import (
    KEEP,
    NATIONALISE,
    Keep,
    Nationalise,
)
from insuto.games.age_of_steam.maps.southern_china.tokens import SupportTokens, support_tokens
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BUILDS,
    COLOURLESS,
    ENGINEER,
    LOCOMOTIVE,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import BOOST, EXTRA_BUILD, MapRules, MapState
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.packing import EDGE_COUNT
from insuto.games.age_of_steam.rules.position import BUILD, LAY, Position
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node
from insuto.kernel.state import require
from insuto.kernel.steps import Decision

SUPPORT: Final = len(ACTIONS)


def _figure(settings: Node, key: str, usual: int, least: int) -> int:
    given = settings.get(key)
    return given.integer(least, 20) if given else usual


@mypyc_attr(allow_interpreted_subclasses=True)
class SouthernChina(MapRules[Position]):
    def __init__(self, settings: Node) -> None:
        super().__init__(settings)
        self.allows_any_colour = True  # SC-21
        if sections := settings.get("unfinished_sections"):
            sections.integer(1, 1)  # SC-16 knows no other number.
        self.action_names.append("support")  # SC-7
        self.actions = [a for a in range(SUPPORT + 1) if a not in (ENGINEER, LOCOMOTIVE)]  # SC-6
        self.discs = _figure(settings, "ownership_discs", 4, 1)  # SC-2
        self.token_points = _figure(settings, "points_per_support_token", 3, 1)  # SC-24
        self.cash_per_piece: Final = _figure(settings, "nationalisation_cash_per_piece", 1, 0)
        self.closed_rounds: Final = _figure(settings, "any_colour_city_closed_last_rounds", 2, 0)

    def new_state(self, map: Map, players: int) -> MapState:
        return SupportTokens((0,) * players, (0,) * players)

    def add_steps(self, map: Map, moves: MoveTable) -> list[Decision[Any]]:
        return [
            Keep("keep", moves.verb("keep", range(EDGE_COUNT)), "SC-16"),
            Nationalise(moves.verb("nationalise", nationalising.names(map)), self.cash_per_piece),
        ]

    def parse(self, position: Position, words: list[str]) -> str:
        if position.step == NATIONALISE and words[:1] == ["nationalise"]:
            return nationalising.in_full(position, words[1:]) or " ".join(words)
        return " ".join(words)

    def missing_action(self) -> Refusal:
        return Refusal("action-not-on-map", "SC-6")

    def action_taken(self, position: Position, company: Company) -> None:
        if company.action == SUPPORT:
            support_tokens(position).gain(company.seat)
            if position.narrating:
                position.emit("supported", "SC-7", seat=company.seat)

    def tokens(self, position: Position, company: Company) -> int:
        return support_tokens(position).held[company.seat]

    def can_spend_token(self, position: Position, company: Company, benefit: int) -> bool:
        tokens = support_tokens(position)
        return tokens.held[company.seat] > 0 and not tokens.bought[company.seat] & benefit

    def has_spent_token(self, position: Position, company: Company, benefit: int) -> bool:
        return support_tokens(position).bought[company.seat] & benefit != 0

    def token_refusal(self, position: Position, company: Company, benefit: int) -> Refusal:
        bought = support_tokens(position).bought[company.seat] & benefit
        return Refusal("bought-already", "SC-8") if bought else Refusal("no-token", "SC-8")

    def spend_token(self, position: Position, company: Company, benefit: int) -> None:
        support_tokens(position).spend(company.seat, benefit)
        if position.narrating:
            if benefit == BOOST:
                position.emit("boosted", "SC-10", seat=company.seat, engine=position.reach(company))
            else:
                position.emit("extra-build", "SC-9", seat=company.seat)

    def most_builds(self, position: Position, company: Company) -> int:
        """SC-9."""
        return BUILDS + 1 if support_tokens(position).bought[company.seat] & EXTRA_BUILD else BUILDS

    def reach(self, position: Position, company: Company) -> int:
        """SC-10."""
        boosted = support_tokens(position).bought[company.seat] & BOOST
        return company.engine + 1 if boosted else company.engine

    def add_points(self, position: Position, company: Company, points: dict[str, int]) -> None:
        """SC-24."""
        points["tokens"] = self.token_points * self.tokens(position, company)

    def short_of_discs(self) -> Refusal:
        return Refusal("out-of-discs", "SC-18", discs=self.discs)

    def end_build_turn(self, position: Position) -> bool:
        return nationalising.enforce_limits(position)

    def closing_round(self, position: Position) -> int:
        """SC-23."""
        return position.options.rounds - self.closed_rounds + 1

    def open_ports(self, position: Position) -> int:
        """SC-21 to SC-23."""
        is_open = position.round < self.closing_round(position)
        return position.network.cities.coloured[COLOURLESS] if is_open else 0

    def port_refusal(self) -> Refusal:
        return Refusal("state-track-to-port", "SC-22")

    def round_opened(self, position: Position) -> None:
        support_tokens(position).bought = (0,) * position.players
        if position.narrating and position.round == self.closing_round(position):
            position.emit("port-closed", "SC-23")

    def audit(self, position: Position) -> None:
        tokens = support_tokens(position)
        require(len(tokens.held) == len(tokens.bought) == position.players, "tokens for each seat")
        require(min(tokens.held) >= 0, "no tokens owed")
        building = position.step in (BUILD, LAY, KEEP, NATIONALISE)
        for seat in range(position.players):
            if not building or seat != position.actor:
                require(
                    nationalising.discs_needed(position, seat) <= self.discs, "the ownership discs"
                )
                require(len(position.network.sections_of(seat)) <= 1, "one section each")
        for link in position.network.links_of(STATE):
            require(link.round < position.round, "no new link is nationalised")
