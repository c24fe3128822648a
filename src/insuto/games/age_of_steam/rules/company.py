"""One player's railway company."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import NONE, STARTING_CASH, STARTING_SHARES


class Company:
    """AS-11 gives the starting figures."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat
        self.cash = STARTING_CASH
        self.shares = STARTING_SHARES
        self.income = 0
        self.engine = 1
        self.bid = 0
        self.action = NONE
        self.may_pass = False
        """Whether it still has the pass that Turn Order gives in the auction."""
        self.improved = False
        """Whether it has improved its engine as often as it may in this round."""
        self.has_laid = False
        """Whether it has laid its first tile."""
        self.bankrupt = False

    def clone(self) -> Company:
        copy = Company(self.seat)
        copy.cash = self.cash
        copy.shares = self.shares
        copy.income = self.income
        copy.engine = self.engine
        copy.bid = self.bid
        copy.action = self.action
        copy.may_pass = self.may_pass
        copy.improved = self.improved
        copy.has_laid = self.has_laid
        copy.bankrupt = self.bankrupt
        return copy
