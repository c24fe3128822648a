"""SC-7 to SC-10: the support tokens, which are Southern China's own state."""

from __future__ import annotations

from typing import Any, Final, cast

from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.map_rules import BOOST, EXTRA_BUILD, MapState
from insuto.games.age_of_steam.rules.position import Position

BENEFITS: Final = {"extra-build": EXTRA_BUILD, "boost": BOOST}


class SupportTokens(MapState):
    """The fields are tuples so that a clone need not copy them."""

    def __init__(self, held: tuple[int, ...], bought: tuple[int, ...]) -> None:
        self.held = held
        """By seat, the number of unspent tokens."""
        self.bought = bought
        """By seat, the set of benefits that tokens have bought in this round."""

    def gain(self, seat: int, count: int = 1) -> None:
        self.held = _replaced(self.held, seat, self.held[seat] + count)

    def spend(self, seat: int, benefit: int) -> None:
        self.gain(seat, -1)
        self.bought = _replaced(self.bought, seat, self.bought[seat] | benefit)

    def clone(self) -> SupportTokens:
        return SupportTokens(self.held, self.bought)

    def dump(self, map: Map) -> dict[str, Any]:
        bought = [[name for name, bit in BENEFITS.items() if each & bit] for each in self.bought]
        return {"tokens": list(self.held), "bought": bought}

    def load(self, map: Map, data: dict[str, Any]) -> None:
        self.held = tuple([int(count) for count in data["tokens"]])
        self.bought = tuple([sum({BENEFITS[name] for name in each}) for each in data["bought"]])


def support_tokens(position: Position) -> SupportTokens:
    return cast(SupportTokens, position.map_state)


def _replaced(by_seat: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    values = list(by_seat)
    values[seat] = value
    return tuple(values)
