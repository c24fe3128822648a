"""The effects that only one winter visitor has."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    DECKS,
    FROM_VISITORS,
    ORDER,
    RED,
    SUMMER,
    VINE,
    WHITE,
    deck_of,
)
from insuto.games.viticulture.rules.effects.basic import NOTHING_TO_COUNT, Lira
from insuto.games.viticulture.rules.effects.cards import DrawCards
from insuto.games.viticulture.rules.effects.fields import add_grape
from insuto.games.viticulture.rules.effects.opponents import Give
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import REVEAL, TAKE
from insuto.games.viticulture.rules.position import (
    EMPTY,
    FACE_UP,
    IN_DECK,
    ChanceEffect,
    Effect,
    Position,
    Question,
    Task,
)
from insuto.games.viticulture.rules.visitors.summer_effects import BOTH_ONES, SLOT_ONE_TAKEN
from insuto.kernel.cards.pile import remove
from insuto.kernel.events import EVERYONE, Refusal

NEIGHBOUR_UNABLE: Final = Refusal("neighbour-unable", "VT-211")
NEEDS_TWO_PILES: Final = Refusal("needs-two-piles", "VT-219")
NOT_ON_OFFER: Final = Refusal("not-on-offer", "VT-83")


class BothGrapes(Effect):
    """Merchant."""

    kind = "both_grapes"

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes & BOTH_ONES == BOTH_ONES else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        add_grape(position, me, RED, 1)
        add_grape(position, me, WHITE, 1)


class LiraPerCard(Effect):
    """Assessor."""

    kind = "lira_per_card"

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if len(me.hand) > playing else NOTHING_TO_COUNT

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.earn(me, len(me.hand), self.rule)


class RightNeighbour(Effect):
    """Queen: the player on the right does something."""

    def __init__(self, effect: Effect) -> None:
        super().__init__("", (effect,))
        self.depends_on_decks = 0

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        neighbour = position.estates[me.seat - 1]
        return None if self.parts[0].blocked(position, neighbour, 0) is None else NEIGHBOUR_UNABLE

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.push(self.parts[0], position.estates[me.seat - 1].seat)


def _take(position: Position, me: Estate, card: int, rule: str) -> None:
    position.into_hand(me, card, FACE_UP, EVERYONE)
    if position.narrating:
        position.emit_shown_card("takes", rule, me.seat, card)


class TakeDiscards(Question):
    """Innkeeper. A task's `done` is the bit set of the piles taken from."""

    done_holds = "decks"

    def __init__(self) -> None:
        super().__init__("take", TAKE)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if len([pile for pile in position.discards if pile]) >= 2 else NEEDS_TWO_PILES

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return [
            pile[-1] for n, pile in enumerate(position.discards) if pile and ~task.done >> n & 1
        ]

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in self.candidates(position, me, task) else NOT_ON_OFFER

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        deck = deck_of(choice)
        position.discards[deck] = position.discards[deck][:-1]
        _take(position, me, choice, self.rule)
        if not task.done:
            position.push(self, me.seat, 1 << deck)


class Politics(Effect):
    """Politician."""

    def __init__(self) -> None:
        super().__init__("", (Lira(6), DrawCards(VINE, SUMMER, ORDER)))

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.push(self.parts[0 if me.points < 0 else 1], me.seat)


class GiveOrConcedePoint(Effect):
    """Governor: what each named opponent does."""

    kind = "tribute"

    def __init__(self) -> None:
        super().__init__("", (Give(1, 1 << SUMMER),))

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if me.holding(1 << SUMMER):
            position.push(self.parts[0], me.seat)
        else:
            position.score(position.estates[position.visitor_seat], 1, FROM_VISITORS, self.rule)


class RevealEach(ChanceEffect):
    """Caravan: turn up a card of each deck that has one. A task's `done` is the deck."""

    done_holds = "deck"

    def __init__(self) -> None:
        super().__init__("reveal", REVEAL)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return position.restock(task.done)

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if task.done + 1 < len(DECKS):
            position.push(self, me.seat, task.done + 1)

    def bag(self, position: Position, task: Task) -> list[int]:
        return position.decks[task.done]

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        remove(position.decks[task.done], choice)
        position.record_card_move(choice, IN_DECK, FACE_UP, EVERYONE)
        position.shown = (*position.shown, choice)
        if position.narrating:
            position.emit_shown_card("reveals", self.rule, me.seat, choice)
        self.run(position, me, task)


class KeepTwo(Question):
    """Caravan: keep two of the cards turned up, and discard the rest."""

    def __init__(self) -> None:
        super().__init__("take", TAKE)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return task.done < 2 and len(position.shown) > 0

    def run(self, position: Position, me: Estate, task: Task) -> None:
        for card in position.shown:
            position.discard(card)
        position.shown = EMPTY

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return list(position.shown)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in position.shown else NOT_ON_OFFER

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.shown = tuple([card for card in position.shown if card != choice])
        _take(position, me, choice, self.rule)
        position.push(self, me.seat, task.done + 1)
