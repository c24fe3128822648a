"""Cards that some seats see and others do not, and random deals that fit what one seat saw."""

from __future__ import annotations

from typing import Final

from insuto.kernel.cards.pile import Pile, insert, remove
from insuto.kernel.events import NOBODY, only, sees
from insuto.kernel.rng import Rng

# A card is in the pile, in a hand (numbered from 0), or out: face up and gone from the deck.
PILE: Final = -1
OUT: Final = -2

# The kinds of operation.
MOVE: Final = 0
LOOK: Final = 1
BURY: Final = 2
MERGE: Final = 3
"""Shuffles the top of the pile into the batch under it. Only loading a snapshot needs this."""

BLANK: Final = -1
MAX_REDEALS: Final = 100_000


class Operation:
    """One thing done to a deck, and who saw the faces involved."""

    def __init__(self, kind: int, card: int, source: int, target: int, audience: int) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.source: Final = source
        self.target: Final = target
        self.audience: Final = audience


class Deck:
    """A pile, some face-down hands, and the history of operations that led here.

    Everyone sees each operation happen, but only its audience sees the faces. The history lets
    `resample` keep all that a seat knows, however often the cards have been through the pile.
    """

    def __init__(
        self, cards: tuple[int, ...], pile: Pile, hands: list[list[int]], history: list[Operation]
    ) -> None:
        self.cards: Final = cards
        self.pile: Final = pile
        self.hands: Final = hands
        self.history: Final = history

    def clone(self) -> Deck:
        hands = [hand.copy() for hand in self.hands]
        return Deck(self.cards, self.pile.clone(), hands, self.history.copy())

    def at(self, source: int) -> list[int]:
        """The cards that could be taken from the pile or a hand, sorted."""
        return self.pile.top if source == PILE else self.hands[source]

    def move(self, card: int, source: int, target: int, audience: int) -> None:
        self.apply(Operation(MOVE, card, source, target, audience))

    def look(self, hand: int, seat: int) -> None:
        """Show a whole hand to a seat."""
        self.apply(Operation(LOOK, BLANK, hand, hand, only(seat)))

    def bury(self, hand: int) -> None:
        """Put a whole hand under the pile, shuffled and unseen."""
        self.apply(Operation(BURY, BLANK, hand, PILE, NOBODY))

    def face_down(self) -> list[int]:
        return self.pile.cards() + [card for hand in self.hands for card in hand]

    def remembered(self, hand: int, seat: int | None) -> list[int] | None:
        """What a seat saw in a hand, less what it has seen leave. `None` if it has not looked."""
        cards = self.hands[hand].copy()
        arrived_unseen: list[int] = []
        for operation in reversed(self.history):
            if operation.kind == BURY and operation.source == hand:
                break
            if sees(operation.audience, seat):
                if operation.kind == LOOK and operation.source == hand:
                    for card in arrived_unseen:
                        if card in cards:
                            cards.remove(card)
                    return sorted(cards)
            elif operation.kind == MOVE and operation.source == hand:
                cards.append(operation.card)
            elif operation.kind == MOVE and operation.target == hand:
                arrived_unseen.append(operation.card)
        return None

    def resample(self, seat: int | None, rng: Rng) -> Deck:
        """A deck with a made-up history that shows `seat` exactly what the real one did."""
        seen = self._seen_by(seat)
        for _ in range(MAX_REDEALS):
            redeal = _Redeal(self)
            if redeal.follow(self.history, seen, rng):
                return redeal.finish(rng)
        raise AssertionError("no deal fits what this seat has seen")

    def apply(self, operation: Operation) -> None:
        self.history.append(operation)
        if operation.kind == BURY:
            self.pile.bury(self.hands[operation.source])
            self.hands[operation.source] = []
        elif operation.kind == MOVE:
            if operation.source == PILE:
                self.pile.draw(operation.card)
            else:
                remove(self.hands[operation.source], operation.card)
            if operation.target != OUT:
                insert(self.hands[operation.target], operation.card)
        elif operation.kind == MERGE:
            self.pile.merge_next_batch()

    def _seen_by(self, seat: int | None) -> list[list[int]]:
        """For each operation, the faces that it showed this seat."""
        replayed = new_deck(self.cards, len(self.hands))
        seen: list[list[int]] = []
        for operation in self.history:
            replayed.apply(operation)
            if not sees(operation.audience, seat):
                seen.append([])
            elif operation.kind == LOOK:
                seen.append(replayed.hands[operation.source].copy())
            else:
                seen.append([operation.card])
        return seen


def new_deck(cards: tuple[int, ...], hands: int) -> Deck:
    """A shuffled deck of these cards, given in sorted order."""
    return Deck(cards, Pile(list(cards)), [[] for _ in range(hands)], [])


class _Redeal:
    """Replays a history with blank cards, writing a face on one only when the seat saw it.

    It never reads an operation's card. It fails when an unseen draw takes a card whose face is
    written and the seat later sees that face elsewhere. The caller then tries again.
    """

    def __init__(self, real: Deck) -> None:
        self.cards = real.cards
        self.blank_deck = new_deck(tuple(range(len(real.cards))), len(real.hands))
        self.faces = [BLANK] * len(real.cards)
        self.unused = list(real.cards)

    def follow(self, history: list[Operation], seen: list[list[int]], rng: Rng) -> bool:
        for number, operation in enumerate(history):
            candidates = self.blank_deck.at(operation.source).copy()
            card = BLANK
            for face in seen[number]:
                card = self._find(face, candidates)
                if card == BLANK:
                    return False
                remove(candidates, card)
            if operation.kind != MOVE:
                self.blank_deck.apply(operation)
            else:
                moved = rng.choice(candidates) if card == BLANK else card
                self.blank_deck.move(moved, operation.source, operation.target, operation.audience)
        return True

    def finish(self, rng: Rng) -> Deck:
        """Write the remaining faces at random, and make the deck that results."""
        faces = [rng.take(self.unused) if face == BLANK else face for face in self.faces]
        deck = new_deck(self.cards, len(self.blank_deck.hands))
        for operation in self.blank_deck.history:
            if operation.kind == MOVE:
                deck.move(
                    faces[operation.card], operation.source, operation.target, operation.audience
                )
            else:
                deck.apply(operation)
        return deck

    def _find(self, face: int, candidates: list[int]) -> int:
        """One of these cards that has this face, or else a blank one that can be given it."""
        for card in candidates:
            if self.faces[card] == face:
                return card
        if face in self.unused:
            for card in candidates:
                if self.faces[card] == BLANK:
                    self.unused.remove(face)
                    self.faces[card] = face
                    return card
        return BLANK
