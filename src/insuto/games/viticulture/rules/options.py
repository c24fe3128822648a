"""The options, as the rules read them."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import DECKS, EXPANSION_VISITORS, GOAL, full_deck
from insuto.kernel.game import Setup

_EXPANSIONS: Final = list({each.expansion: None for each in EXPANSION_VISITORS})
_FULL_DECKS: Final[dict[tuple[bool, tuple[str, ...]], list[list[int]]]] = {}


class Options:
    def __init__(self, setup: Setup) -> None:
        level = str(setup.options["automa"])
        self.solo: Final = setup.players == 1
        self.spaces: Final = (setup.players + 1) // 2
        self.sparkling_reds: Final = 2 if setup.options["sparkling_recipe"] == "published" else 1
        self.draft: Final = setup.options["parents_draft"] is True
        self.aggressive: Final = level.startswith("aggressive")
        self.solo_years: Final = 8 if level == "very_easy" else 7
        self.head_start: Final = 3 if level in ("easy", "aggressive_easy") else 0
        self.automa_places_two: Final = level.endswith("hard")
        self.automa_points: Final = 23 if level == "very_hard" else GOAL
        self.expansions: Final = tuple([name for name in _EXPANSIONS if setup.options[name]])
        """The options that are on and bring components of their own."""
        self.full_decks: Final = _full_decks(self.solo, self.expansions)
        """Every card in the game, by deck. Games share these lists, so nothing may change them."""


def _full_decks(solo: bool, expansions: tuple[str, ...]) -> list[list[int]]:
    key = (solo, expansions)
    if key not in _FULL_DECKS:
        _FULL_DECKS[key] = [full_deck(deck, solo, expansions) for deck in range(len(DECKS))]
    return _FULL_DECKS[key]
