"""The two kinds of step: a player's decision, and a draw.

They hold no state. `Journey.step` says which is pending, and they work on the journey given.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.journey import Journey
from insuto.games.tokaido.notation import Verb
from insuto.kernel.events import EVERYONE, Refusal


class Decision:
    """A choice among the objects of one verb. `choice` is a move less the verb's first number."""

    def __init__(self, name: str, verb: Verb, rule: str) -> None:
        self.name: Final = name
        self.first: Final = verb.first
        self.count: Final = verb.count
        self.rule: Final = rule

    def choices(self, journey: Journey) -> list[int]:
        """The legal choices, sorted. Kept equal to `why_not` by the conformance battery."""
        raise NotImplementedError

    def why_not(self, journey: Journey, choice: int) -> Refusal | None:
        raise NotImplementedError

    def make(self, journey: Journey, choice: int) -> None:
        raise NotImplementedError

    def audience(self, journey: Journey) -> int:
        return EVERYONE

    def is_private(self, journey: Journey) -> bool:
        return False


class Draw(Decision):
    """Chance picks one card from a bag."""

    def bag(self, journey: Journey) -> list[int]:
        """The cards that could come, sorted, with a repeat for each copy. Not to be changed."""
        raise NotImplementedError

    def choices(self, journey: Journey) -> list[int]:
        kinds: list[int] = []
        last = -1
        for card in self.bag(journey):
            if card != last:
                kinds.append(card)
                last = card
        return kinds

    def why_not(self, journey: Journey, choice: int) -> Refusal | None:
        for card in self.bag(journey):
            if card == choice:
                return None
        return Refusal("cannot-be-drawn", self.rule)
