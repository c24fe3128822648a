"""The options of one game, in the form that the rules read."""

from __future__ import annotations

from typing import Final

from insuto.kernel.game import Setup


class Options:
    def __init__(self, setup: Setup, rounds: int) -> None:
        self.rounds: Final = rounds
        self.urbanize_any_time: Final[bool] = setup.options["urbanize_timing"] == "any_time"
        self.special_link_each: Final[bool] = setup.options["special_link_limit"] == "player"
        self.printed_simple: Final[bool] = setup.options["printed_cost_first_tile"] == "simple"
