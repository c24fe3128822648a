"""A game as a set of steps, each a player's decision or a draw.

A step holds no state. `SteppedState.step` says which is pending, and it works on the state given.
"""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from insuto.kernel.events import EVERYONE, Refusal
from insuto.kernel.game import Setup
from insuto.kernel.notation import Notation, Verb
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State, require

S = TypeVar("S", bound=State)


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Generic[S]):
    """A choice among the moves of one verb, or of several in a row that end with `last`.

    A `choice` is a move less the number of the first of them.
    """

    def __init__(self, name: str, verb: Verb, rule: str, last: Verb | None = None) -> None:
        self.name: Final = name
        self.first: Final = verb.first
        self.count: Final = (last or verb).first + (last or verb).count - verb.first
        self.rule: Final = rule

    def choices(self, state: S, /) -> list[int]:
        """The legal choices, sorted, in a new list. The battery holds them equal to `why_not`."""
        raise NotImplementedError

    def why_not(self, state: S, choice: int, /) -> Refusal | None:
        raise NotImplementedError

    def make(self, state: S, choice: int, /) -> None:
        raise NotImplementedError

    def bag(self, state: S, /) -> list[int]:
        """What a random move is picked from."""
        return self.choices(state)

    def pick(self, state: S, rng: Rng, /) -> int:
        """One from the `bag`, at random. A busy step may find it without listing them."""
        return rng.choice(self.bag(state))

    def audience(self, state: S, /) -> int:
        return EVERYONE

    def is_private(self, state: S, /) -> bool:
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Draw(Decision[S]):
    """Chance picks a card from a bag, or a face of a die."""

    def bag(self, state: S, /) -> list[int]:
        """What could come, sorted, with a repeat for each copy. The caller must not change it."""
        raise NotImplementedError

    def choices(self, state: S, /) -> list[int]:
        kinds: list[int] = []
        last = -1
        for card in self.bag(state):
            if card != last:
                kinds.append(card)
                last = card
        return kinds

    def why_not(self, state: S, choice: int, /) -> Refusal | None:
        for card in self.bag(state):
            if card == choice:
                return None
        return Refusal("cannot-be-drawn", self.rule)


@mypyc_attr(allow_interpreted_subclasses=True)
class Ended(Decision[S]):
    """The step of a game that is over."""

    def choices(self, state: S, /) -> list[int]:
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class SteppedState(State):
    """Answers all that is asked about the pending decision from a table of steps."""

    def __init__(
        self, setup: Setup, players: int, notation: Notation, steps: list[Decision[Any]]
    ) -> None:
        super().__init__(setup, players, len(notation.texts))
        self.notation: Final = notation
        self.steps: Final = steps
        self.step = 0

    def pending(self) -> Decision[Any]:
        return self.steps[self.step]

    def draw(self, step: int) -> None:
        """Wait for chance."""
        self.step = step
        self.actor = CHANCE

    def resume_at(self, name: str, actor: int) -> None:
        """Go to the step that a snapshot names."""
        self.step = [step.name for step in self.steps].index(name)
        self.actor = actor

    def audit_actor(self) -> None:
        """The part of an audit that checks who is to act at the pending step."""
        step = self.pending()
        if isinstance(step, Ended):
            require(self.actor == OVER, "nobody acts after the end")
            return
        drawn = isinstance(step, Draw)
        require(
            self.actor == CHANCE if drawn else 0 <= self.actor < self.players, "the right actor"
        )
        require(len(step.choices(self)) > 0, "a move to make")

    def legal_moves(self) -> list[int]:
        step = self.steps[self.step]
        moves = step.choices(self)
        if step.first:
            for index in range(len(moves)):
                moves[index] = moves[index] + step.first  # Compiled, `+=` on an item is slower.
        return moves

    def why_not(self, move: int) -> Refusal | None:
        step = self.steps[self.step]
        if not 0 <= move - step.first < step.count:
            return Refusal("not-now", step.rule, given=self.move_text(move))
        return step.why_not(self, move - step.first)

    def apply_unchecked(self, move: int) -> None:
        step = self.steps[self.step]
        step.make(self, move - step.first)

    def chances(self) -> list[tuple[int, float]]:
        step = self.steps[self.step]
        if not isinstance(step, Draw):
            return []
        bag = step.bag(self)
        outcomes: list[tuple[int, float]] = []
        start = 0
        for end in range(1, len(bag) + 1):
            if end == len(bag) or bag[end] != bag[start]:
                outcomes.append((step.first + bag[start], float(end - start) / len(bag)))
                start = end
        return outcomes

    def random_move(self, rng: Rng) -> int:
        step = self.steps[self.step]
        return step.first + step.pick(self, rng)

    def play_out(self, rng: Rng) -> int:
        made = 0
        while self.actor != OVER:
            step = self.steps[self.step]
            step.make(self, step.pick(self, rng))
            made += 1
        return made

    def move_text(self, move: int) -> str:
        return self.notation.texts[move]

    def parse(self, text: str) -> int:
        return self.notation.parse(text)

    def rule(self) -> str:
        return self.steps[self.step].rule

    def audience(self) -> int:
        return self.steps[self.step].audience(self)

    def is_private(self) -> bool:
        return self.steps[self.step].is_private(self)
