"""What the odd winter visitors do beyond the shared effects."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    FROM_VISITORS,
    MAX_WORKERS,
    ORDER,
    RED,
    SPARKLING,
    SUMMER,
    VINE,
    WHITE,
    deck_of,
)
from insuto.games.viticulture.rules.effects.basic import NOTHING_TO_COUNT, Lira
from insuto.games.viticulture.rules.effects.cards import Draw
from insuto.games.viticulture.rules.effects.fields import add_grape
from insuto.games.viticulture.rules.effects.opponents import Give
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import REVEAL, TAKE
from insuto.games.viticulture.rules.position import (
    EMPTY,
    FACE_UP,
    IN_DECK,
    Effect,
    Luck,
    Position,
    Question,
    Task,
)
from insuto.games.viticulture.rules.visitors.summer_hooks import BOTH_ONES, SLOT_ONE_TAKEN
from insuto.kernel.bit_sets import members, size
from insuto.kernel.events import EVERYONE, Refusal

NEIGHBOUR_UNABLE: Final = Refusal("neighbour-unable", "VT-211")
NEEDS_TWO_PILES: Final = Refusal("needs-two-piles", "VT-219")
NOT_ON_OFFER: Final = Refusal("not-on-offer", "VT-83")


def fully_staffed(state: Position, me: Estate) -> int:
    return int(me.workers == MAX_WORKERS)


def fully_staffed_opponents(state: Position, me: Estate) -> int:
    return sum([fully_staffed(state, other) for other in state.estates if other is not me])


def sparkling_made(state: Position, me: Estate) -> int:
    return size(state.outcome >> 9 * SPARKLING)


def colours_made(state: Position, me: Estate) -> int:
    return len({wine // 9 for wine in members(state.outcome)})


def harvested_three(state: Position, me: Estate) -> int:
    return int(state.outcome == 3)


def six_structures(state: Position, me: Estate) -> int:
    return int(size(me.built) >= 6)


def spent_the_finest(state: Position, me: Estate) -> int:
    values = [wine % 9 + 1 for estate in state.estates for wine in members(estate.wines)]
    return int(all(value < state.outcome for value in values))


class BothGrapes(Effect):
    """Merchant."""

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes & BOTH_ONES == BOTH_ONES else None

    def run(self, state: Position, me: Estate, task: Task) -> None:
        add_grape(state, me, RED, 1)
        add_grape(state, me, WHITE, 1)


class LiraPerCard(Effect):
    """Assessor."""

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if len(me.hand) > playing else NOTHING_TO_COUNT

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.earn(me, len(me.hand), self.rule)


class RightNeighbour(Effect):
    """Queen: the player on the right does something."""

    def __init__(self, effect: Effect) -> None:
        super().__init__("", (effect,))
        self.reads = 0

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        neighbour = state.estates[me.seat - 1]
        return None if self.parts[0].blocked(state, neighbour, 0) is None else NEIGHBOUR_UNABLE

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.push(self.parts[0], state.estates[me.seat - 1].seat)


def _take(state: Position, me: Estate, card: int, rule: str) -> None:
    state.into_hand(me, card, FACE_UP, EVERYONE)
    if state.narrating:
        state.tell_face_up("takes", rule, me.seat, card)


class TakeDiscards(Question):
    """Innkeeper. A task's `done` is the bit set of the piles taken from."""

    def __init__(self) -> None:
        super().__init__("take", TAKE)

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if len([pile for pile in state.discards if pile]) >= 2 else NEEDS_TWO_PILES

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return [pile[-1] for n, pile in enumerate(state.discards) if pile and ~task.done >> n & 1]

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in self.candidates(state, me, task) else NOT_ON_OFFER

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        deck = deck_of(choice)
        state.discards[deck] = state.discards[deck][:-1]
        _take(state, me, choice, self.rule)
        if not task.done:
            state.push(self, me.seat, 1 << deck)


class Politics(Effect):
    """Politician."""

    def __init__(self) -> None:
        super().__init__("", (Lira(6), Draw(VINE, SUMMER, ORDER)))

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.push(self.parts[0 if me.points < 0 else 1], me.seat)


class Tribute(Effect):
    """Governor: what each named opponent does."""

    def __init__(self) -> None:
        super().__init__("", (Give(1, 1 << SUMMER),))

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if me.holding(1 << SUMMER):
            state.push(self.parts[0], me.seat)
        else:
            state.score(state.estates[state.host], 1, FROM_VISITORS, self.rule)


class RevealEach(Luck):
    """Caravan: turn up a card of each deck that has one. A task's `done` is the deck."""

    def __init__(self) -> None:
        super().__init__("reveal", REVEAL)

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return state.restock(task.done)

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if task.done < 3:
            state.push(self, me.seat, task.done + 1)

    def bag(self, state: Position, task: Task) -> list[int]:
        return state.decks[task.done]

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.decks[task.done].remove(choice)
        state.track(choice, IN_DECK, FACE_UP, EVERYONE)
        state.shown = (*state.shown, choice)
        if state.narrating:
            state.tell_face_up("reveals", self.rule, me.seat, choice)
        self.run(state, me, task)


class KeepTwo(Question):
    """Caravan: keep two of the cards turned up, and discard the rest."""

    def __init__(self) -> None:
        super().__init__("take", TAKE)

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return task.done < 2 and len(state.shown) > 0

    def run(self, state: Position, me: Estate, task: Task) -> None:
        for card in state.shown:
            state.discard(card)
        state.shown = EMPTY

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return list(state.shown)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in state.shown else NOT_ON_OFFER

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.shown = tuple([card for card in state.shown if card != choice])
        _take(state, me, choice, self.rule)
        state.push(self, me.seat, task.done + 1)
