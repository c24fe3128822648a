"""Locomotive in the shares calculator."""

from __future__ import annotations

from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import MapSheet
from insuto.kernel.input.form import Entries


class JapanSheet(MapSheet):
    def plan_notes(self, entries: Entries) -> None:
        entries.note("score-plan-lent-engine", "JP-8")
