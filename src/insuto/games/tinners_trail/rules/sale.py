"""The sale of all the ore that was dug in a round."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import COPPER, TIN
from insuto.games.tinners_trail.rules.position import INVEST, Position


def ore_worth(position: Position, tin: int, copper: int) -> int:
    return tin * position.price(TIN) + copper * position.price(COPPER)


def sell_ore(position: Position) -> None:
    """TT-57, and then the first investor's turn."""
    position.stacks = ()  # TT-52
    for seat in position.order:
        player = position.seats[seat]
        money = ore_worth(position, player.tin, player.copper)
        if position.narrating and money:
            position.emit(
                "sold",
                "TT-57",
                seat=seat,
                tin=player.tin,
                copper=player.copper,
                prices=[position.price(TIN), position.price(COPPER)],
                money=money,
            )
        player.earn(money)
        position.ground.ore_sold += player.tin + player.copper
        player.tin = player.copper = 0
        player.passed = False  # TT-86
    position.ask(INVEST, position.order[0])
