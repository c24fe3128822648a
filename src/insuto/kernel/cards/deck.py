"""Cards that some seats see and others do not, and worlds that fit what one seat has seen."""

from __future__ import annotations

from typing import Final

from insuto.kernel.cards.pile import Pile, insert, remove
from insuto.kernel.events import NOBODY, only, sees
from insuto.kernel.rng import Rng

# A card is in the pile, in a hand (numbered from 0), or out: face up and gone from the deck.
PILE: Final = -1
OUT: Final = -2

MOVE: Final = 0
LOOK: Final = 1
BURY: Final = 2

BLANK: Final = -1
MAX_GUESSES: Final = 100_000


class Step:
    """One thing done to a deck, and who saw the faces involved."""

    def __init__(self, action: int, card: int, source: int, target: int, audience: int) -> None:
        self.action: Final = action
        self.card: Final = card
        self.source: Final = source
        self.target: Final = target
        self.audience: Final = audience


class Deck:
    """A pile, some face-down hands, and the trail of steps that led here.

    Everyone sees every step happen, but only a step's audience sees the faces. The trail is
    what lets `resample` keep a seat's whole knowledge, however often the cards have gone round.
    """

    def __init__(
        self, cards: tuple[int, ...], pile: Pile, hands: list[list[int]], trail: list[Step]
    ) -> None:
        self.cards: Final = cards
        self.pile: Final = pile
        self.hands: Final = hands
        self.trail: Final = trail

    def clone(self) -> Deck:
        hands = [hand.copy() for hand in self.hands]
        return Deck(self.cards, self.pile.clone(), hands, self.trail.copy())

    def at(self, source: int) -> list[int]:
        """The cards that could be taken from the pile or a hand, sorted."""
        return self.pile.top if source == PILE else self.hands[source]

    def move(self, card: int, source: int, target: int, audience: int) -> None:
        self._do(Step(MOVE, card, source, target, audience))

    def look(self, hand: int, seat: int) -> None:
        """Show a whole hand to a seat."""
        self._do(Step(LOOK, BLANK, hand, hand, only(seat)))

    def bury(self, hand: int) -> None:
        """Put a whole hand under the pile, shuffled and unseen."""
        self._do(Step(BURY, BLANK, hand, PILE, NOBODY))

    def face_down(self) -> list[int]:
        return self.pile.cards() + [card for hand in self.hands for card in hand]

    def remembered(self, hand: int, seat: int | None) -> list[int] | None:
        """What a seat saw in a hand, less what it has seen leave. `None` if it has not looked."""
        cards = self.hands[hand].copy()
        for step in reversed(self.trail):
            if step.action == BURY and step.source == hand:
                break
            if sees(step.audience, seat):
                if step.action == LOOK and step.source == hand:
                    return sorted(cards)
            elif step.action == MOVE and step.source == hand:
                cards.append(step.card)
            elif step.action == MOVE and step.target == hand and step.card in cards:
                cards.remove(step.card)
        return None

    def resample(self, seat: int | None, rng: Rng) -> Deck:
        """A deck with a made-up trail that shows `seat` exactly what the real one did."""
        seen = self._seen_by(seat)
        for _ in range(MAX_GUESSES):
            guess = _Guess(self)
            if guess.follow(self.trail, seen, rng):
                return guess.finish(rng)
        raise AssertionError("no deal fits what this seat has seen")

    def dump(self) -> list[list[int]]:
        return [[s.action, s.card, s.source, s.target, s.audience] for s in self.trail]

    def load(self, steps: list[list[int]]) -> None:
        """Repeat dumped steps on a new deck."""
        for action, card, source, target, audience in steps:
            self._do(Step(action, card, source, target, audience))

    def _do(self, step: Step) -> None:
        self.trail.append(step)
        if step.action == BURY:
            self.pile.bury(self.hands[step.source])
            self.hands[step.source] = []
        elif step.action == MOVE:
            if step.source == PILE:
                self.pile.draw(step.card)
            else:
                remove(self.hands[step.source], step.card)
            if step.target != OUT:
                insert(self.hands[step.target], step.card)

    def _seen_by(self, seat: int | None) -> list[list[int]]:
        """For each step, the faces that it showed this seat."""
        again = new_deck(self.cards, len(self.hands))
        seen: list[list[int]] = []
        for step in self.trail:
            again._do(step)
            if not sees(step.audience, seat):
                seen.append([])
            elif step.action == LOOK:
                seen.append(again.hands[step.source].copy())
            else:
                seen.append([step.card])
        return seen


def new_deck(cards: tuple[int, ...], hands: int) -> Deck:
    """A shuffled deck of these cards, given in sorted order."""
    return Deck(cards, Pile(list(cards)), [[] for _ in range(hands)], [])


class _Guess:
    """Retraces a trail with blank cards, writing a face on one only when the seat saw it.

    It never reads a step's card. A guess fails when an unseen draw takes a card whose face is
    written and a later sight disagrees; the caller then tries again.
    """

    def __init__(self, real: Deck) -> None:
        self.cards = real.cards
        self.blanks = new_deck(tuple(range(len(real.cards))), len(real.hands))
        self.faces = [BLANK] * len(real.cards)
        self.unused = list(real.cards)

    def follow(self, trail: list[Step], seen: list[list[int]], rng: Rng) -> bool:
        for number, step in enumerate(trail):
            among = self.blanks.at(step.source).copy()
            card = BLANK
            for face in seen[number]:
                card = self._find(face, among)
                if card == BLANK:
                    return False
                remove(among, card)
            if step.action != MOVE:
                self.blanks._do(step)
            else:
                moved = rng.choice(among) if card == BLANK else card
                self.blanks.move(moved, step.source, step.target, step.audience)
        return True

    def finish(self, rng: Rng) -> Deck:
        """Write the remaining faces at random, and make the deck that results."""
        faces = [rng.take(self.unused) if face == BLANK else face for face in self.faces]
        deck = new_deck(self.cards, len(self.blanks.hands))
        for step in self.blanks.trail:
            if step.action == MOVE:
                deck.move(faces[step.card], step.source, step.target, step.audience)
            else:
                deck._do(step)
        return deck

    def _find(self, face: int, among: list[int]) -> int:
        """One of these cards that has this face, or else a blank one that can be given it."""
        for card in among:
            if self.faces[card] == face:
                return card
        if face in self.unused:
            for card in among:
                if self.faces[card] == BLANK:
                    self.unused.remove(face)
                    self.faces[card] = face
                    return card
        return BLANK
