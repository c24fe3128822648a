"""Support tokens on the score sheet, and compensation in the shares calculator."""

from __future__ import annotations

from typing import cast

from insuto.games.age_of_steam.maps.southern_china.rules import SouthernChina
from insuto.games.age_of_steam.maps.southern_china.tokens import support_tokens
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import MapSheet
from insuto.kernel.events import Event
from insuto.kernel.input.form import Entries, Field


class SouthernChinaSheet(MapSheet):
    def score_fields(self, position: Position) -> list[Field]:
        # A round brings at most one token for Support, and one for each disc (SC-8).
        most = position.options.rounds * (1 + position.map_rules.discs)
        return [Field("tokens", "SC-24", most=most, out_of_range="score-tokens.range")]

    def lay_out(self, position: Position, company: Company, entries: Entries) -> None:
        support_tokens(position).gain(company.seat, entries.number("tokens", company.seat))

    def plan_fields(self, position: Position) -> list[Field]:
        return [Field("nationalised", "SC-19", per_player=False, most=99)]

    def cash_after_building(self, position: Position, entries: Entries) -> list[tuple[Event, int]]:
        rate = cast(SouthernChina, position.map_rules).cash_per_piece
        cash = rate * entries.number("nationalised")
        return [(Event("score-term-compensation", "SC-19", {}), cash)] if cash else []

    def plan_notes(self, entries: Entries) -> None:
        entries.note("score-plan-boost", "SC-10")
