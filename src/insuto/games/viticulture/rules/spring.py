"""Spring: each player chooses a wake-up row."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import MAX_YEARS
from insuto.games.viticulture.rules.effects.workers import wake_at, why_not_row
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import WAKE
from insuto.games.viticulture.rules.position import SPRING, Effect, Position, Question, Task, named
from insuto.kernel.events import Refusal

ROW_USED: Final = Refusal("row-used", "VT-305")


class Wake(Question):
    def __init__(self) -> None:
        super().__init__("wake", WAKE)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return ROW_USED if position.rows_used >> choice & 1 else why_not_row(position, choice + 1)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if position.options.solo:
            position.rows_used |= 1 << choice
            position.bonus_tokens += 1
        wake_at(position, me, choice + 1)
        if position.narrating and position.options.solo:
            position.emit("gains-token", "VT-305", seat=me.seat, count=position.bonus_tokens)


class Spring(Effect):
    kind = "spring"

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.year += 1
        position.begin_season(SPRING)
        if position.year == (position.options.solo_years if position.options.solo else MAX_YEARS):
            position.last_year = True
            if position.narrating:
                position.emit("final-year", "VT-301" if position.options.solo else "VT-428")
        if position.year == 8:  # VT-311: in a very easy game's extra year, any row may be chosen.
            position.rows_used = 0
        position.push_each(WAKING, position.clockwise(position.first))


WAKING: Final = named("wake", "VT-22", Wake())
