"""A seat of Viticulture as the master's networks see it. It reads no other seat's hand."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot.evaluator import ViticultureEvaluator
from insuto.games.viticulture.bot.master_moves import ViticultureChoices, write_estate
from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.rules.components import GOAL, LIRA_ACTION, WAKE_UP_ROWS
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.packing import SPACES_PER_ACTION
from insuto.games.viticulture.rules.position import SEASONS, WINTER_SEASON, Position
from insuto.kernel.bit_sets import size
from insuto.kernel.game import Setup
from insuto.kernel.interfaces.encoder import Choices, Encoder, Inputs
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.state import State

ONE_ACTION: Final = (1 << SPACES_PER_ACTION) - 1


class ViticultureEncoder(Encoder):
    def __init__(self, setup: Setup, evaluator: Evaluator | None) -> None:
        super().__init__(evaluator)
        assert isinstance(evaluator, ViticultureEvaluator)
        self.weights: Final = evaluator.weights

    def choices(self, state: State, moves: list[int]) -> Choices:
        assert isinstance(state, Position)
        return ViticultureChoices(self.weights, state, moves)

    def points(self, state: State, seat: int) -> float:
        """The expert's worth of the estate, which leaves the network less to learn."""
        assert isinstance(state, Position)
        return Valuation(state, self.weights).worth(state.estates[seat])

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        assert isinstance(state, Position)
        me = state.estates[seat]
        out.count(state.players - 1, 5)
        out.count(state.options.solo_years - state.year if state.options.solo else state.year, 9)
        out.kind(state.season, len(SEASONS))
        out.flag(state.last_year)
        out.flag(state.actor == seat)
        out.count(state.bonus_tokens, 4)
        for row in range(WAKE_UP_ROWS if state.options.solo else 0):
            out.flag(state.rows_used >> row & 1 == 1)
        out.count(me.row, WAKE_UP_ROWS)
        out.count((seat - state.first) % state.players, 5)
        out.flag(me.passed)
        out.count(me.idle, 5)
        out.flag(me.grande == NONE)
        out.count(size(me.harvested), 2)
        write_estate(Valuation(state, self.weights), me, out)
        _write_rivals(state, me, out)
        # How crowded each of this season's actions is.
        first = LIRA_ACTION // 2 if state.season == WINTER_SEASON else 0
        for action in range(first, first + LIRA_ACTION // 2):
            out.count(size(state.taken >> SPACES_PER_ACTION * action & ONE_ACTION), 3)


def _write_rivals(position: Position, me: Estate, out: Inputs) -> None:
    """What can be seen of the others, above all how near they are to ending the game."""
    best = threat = earlier = workers = 0
    for rival in position.estates:
        if rival is not me:
            best = max(best, rival.points)
            threat = max(threat, rival.points + 2 * min(size(rival.wines), 4))
            earlier += int(0 < rival.row < me.row)
            workers += rival.available()
    out.count(best, GOAL + 4)
    out.count(threat, GOAL + 8)
    out.lead((me.points - best) // 2, 5)
    out.count(earlier, 4)
    out.count(workers // 2, 10)
