"""A stack whose cards are picked in secret: the amulets, or the calligraphy."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.variants.crossroads.rules.components import FULL_STACK
from insuto.kernel.bit_sets import members, size
from insuto.kernel.rng import Rng

# The kinds of operation. Only its own seat sees the cards of the first two.
LOOK: Final = 0
TAKE: Final = 1
SHOW: Final = 2
"""The seat shows everyone that it holds the card."""
RETURN: Final = 3
"""The seat shows the card and puts it back in the stack."""

NO_CARD: Final = -1


class StackOperation:
    def __init__(self, kind: int, seat: int, card: int) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.card: Final = card


class SecretStack:
    """Six different cards, who holds each, and the history that says what each seat knows."""

    def __init__(self, left: int, hands: list[int], history: tuple[StackOperation, ...]) -> None:
        self.left = left
        """A bit for each card in the stack."""
        self.hands: Final = hands
        """By pawn, a bit for each card held."""
        self.history = history

    def clone(self) -> SecretStack:
        return SecretStack(self.left, self.hands.copy(), self.history)

    def holds(self, seat: int, card: int) -> bool:
        return self.hands[seat] >> card & 1 == 1

    def count(self, seat: int) -> int:
        return size(self.hands[seat])

    def apply(self, kind: int, seat: int, card: int = NO_CARD) -> None:
        self.history += (StackOperation(kind, seat, card),)
        if kind in (TAKE, RETURN):
            self.left ^= 1 << card
            self.hands[seat] ^= 1 << card

    def allows(self, kind: int, seat: int, card: int) -> bool:
        """Whether the card is where an operation needs it to be."""
        if kind == LOOK:
            return True
        return self.left >> card & 1 == 1 if kind == TAKE else self.holds(seat, card)

    def last_taken(self) -> int:
        return self.history[self._last_take()].card

    def show_as_older(self, seat: int, card: int) -> None:
        """Record that everyone knows the seat to have held a card before the last one was taken."""
        take = self._last_take()
        shown = StackOperation(SHOW, seat, card)
        self.history = (*self.history[:take], shown, *self.history[take:])

    def resample(self, seat: int | None, rng: Rng) -> SecretStack:
        """A stack with a made-up history that shows `seat` exactly what the real one did."""
        if not any(each.kind == TAKE and each.seat != seat for each in self.history):
            return self.clone()
        found = _Redeal(self, seat, rng).follow(new_stack(len(self.hands)))
        assert found is not None, "the real history fits"
        return found

    def _last_take(self) -> int:
        return max([number for number, each in enumerate(self.history) if each.kind == TAKE])


def new_stack(pawns: int) -> SecretStack:
    return SecretStack(FULL_STACK, [0] * pawns, ())


class _Redeal:
    """Follows a history, trying the cards in a random order at each pick that the seat missed."""

    def __init__(self, real: SecretStack, seat: int | None, rng: Rng) -> None:
        self.history: Final = real.history
        self.seat: Final = seat
        self.rng: Final = rng
        self.dead_ends: Final[set[tuple[int, ...]]] = set()
        self.seen: Final[dict[int, int]] = {}
        """By its place in the history, what each of the seat's own looks showed."""
        left = FULL_STACK
        for number, operation in enumerate(real.history):
            if operation.kind in (TAKE, RETURN):
                left ^= 1 << operation.card
            elif operation.kind == LOOK and operation.seat == seat:
                self.seen[number] = left

    def follow(self, stack: SecretStack) -> SecretStack | None:
        """Take a stack to the end of the history, or return `None` if it cannot get there."""
        for number in range(len(stack.history), len(self.history)):
            kind, seat = self.history[number].kind, self.history[number].seat
            if kind == TAKE and seat != self.seat:
                return self._guess(stack, seat)
            card = self.history[number].card
            if (
                not stack.allows(kind, seat, card)
                or self.seen.get(number, stack.left) != stack.left
            ):
                return None
            stack.apply(kind, seat, card)
        return stack

    def _guess(self, stack: SecretStack, buyer: int) -> SecretStack | None:
        place: tuple[int, ...] = (len(stack.history), *stack.hands)
        cards: list[int] = [] if place in self.dead_ends else members(stack.left)
        while cards:
            guess = stack.clone()
            guess.apply(TAKE, buyer, self.rng.take(cards))
            found = self.follow(guess)
            if found is not None:
                return found
        self.dead_ends.add(place)
        return None
