"""The start of each round, when the dice set the prices of tin and copper."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import (
    COPPER,
    ORE_COUNT,
    ORES,
    ROUND_MODIFIER,
    TIN,
    WATER,
)
from insuto.games.tinners_trail.rules.developments import lay_out_display
from insuto.games.tinners_trail.rules.dice import Roll
from insuto.games.tinners_trail.rules.position import (
    ROLL_PRICE,
    Position,
    price_index,
)
from insuto.games.tinners_trail.rules.time_track import begin_actions


def begin_round(position: Position) -> None:
    if position.narrating:
        position.emit("round", "TT-16", round=position.round + 1)
    position.draw(ROLL_PRICE)


def last_price_modifier(position: Position, ore: int, round: int) -> int:
    """TT-18, TT-68: a price at either end of its table is pulled back in the next round."""
    if round == 0:
        return 0
    before, table = (
        position.prices[price_index(round - 1, ore)],
        position.board.price_tables[ore].prices,
    )
    return (1 if before == table[0] else 0) - (1 if before == table[-1] else 0)


class RollPrice(Roll):
    """TT-17 to TT-19. Once both ores have a price, the developments are laid out."""

    def make(self, position: Position, choice: int) -> None:
        ore, dice = len(position.prices) % ORE_COUNT, position.board.rolls[choice]
        modifier = ROUND_MODIFIER[position.round] + last_price_modifier(
            position, ore, position.round
        )
        total = dice[TIN] + dice[COPPER] + dice[WATER] + modifier
        price = position.board.price_tables[ore].price(total)
        position.price_rolls += ((dice[TIN], dice[COPPER], dice[WATER]),)
        position.prices += (price,)
        if position.narrating:
            name, roll = ORES[ore], dice.copy()
            position.emit(
                "price-rolled", "TT-17", ore=name, dice=roll, modifier=modifier, total=total
            )
            position.emit(
                "priced", "TT-17", ore=name, dice=roll, modifier=modifier, total=total, price=price
            )
        if len(position.prices) % ORE_COUNT == 0:
            lay_out_display(position)
            begin_actions(position)
