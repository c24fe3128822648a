"""What a player holds, by which the trials of two moves are told apart."""

from __future__ import annotations

from insuto.games.tinners_trail.bot.position_value import Valuation, mines_of
from insuto.games.tinners_trail.rules.components import CUBES, MAX_TIME, ROUNDS
from insuto.games.tinners_trail.rules.position import ACT, PUMP, Position
from insuto.games.tinners_trail.teaching import outlook
from insuto.kernel.interfaces.coach import Measure


def holdings(position: Position, seat: int) -> list[Measure]:
    player, valuation = position.seats[seat], Valuation(position)
    acting = ACT <= position.step <= PUMP and not player.passed
    time, more_rounds = acting * (MAX_TIME - player.time), position.round < ROUNDS - 1
    ahead = outlook.dig_what_pays(position, seat, mines_of(position, seat), 0, time)
    order = position.order
    place = order.index(seat) + 1 if seat in order else (len(order) + 1 + position.players) / 2
    return [
        Measure("points", "TT-59", position.scores()[seat], 1.0),
        Measure("sale", "TT-57", ahead.sale, valuation.rate * (more_rounds or acting)),
        Measure("later", "TT-41", ahead.later, valuation.later_rate),
        Measure("time", "TT-24", time, 0.6),
        Measure("mines", "TT-33", player.mines, 1.5 * more_rounds),
        Measure("order", "TT-54", place, -0.7),
        Measure("cubes", "TT-62", CUBES - len(player.investments), 0.5 * more_rounds),
    ]
