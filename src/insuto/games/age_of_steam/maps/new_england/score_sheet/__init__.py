"""Cash on the score sheet, and a shares calculator with no bid."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import MapSheet
from insuto.kernel.input.form import Entries, Field


class NewEnglandSheet(MapSheet):
    def score_fields(self, position: Position) -> list[Field]:
        return [Field("final-cash", "NE-7", most=9999, needed=True)]

    def lay_out(self, position: Position, company: Company, entries: Entries) -> None:
        company.cash = entries.number("final-cash", company.seat)

    def has_auction(self) -> bool:
        """NE-3."""
        return False
