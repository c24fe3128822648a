"""Drawing, discarding and playing cards."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ALL_DECKS,
    CARDS,
    DECKS,
    FIRST_SUMMER,
    FIRST_WINTER,
    SUMMER,
    VINE,
    VISITOR_DECKS,
    deck_of,
)
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import DISCARD, DRAW, PICK, PLAY
from insuto.games.viticulture.rules.position import (
    IN_DECK,
    Effect,
    Luck,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.events import Refusal, only

NOT_IN_HAND: Final = Refusal("not-in-hand", "VT-81")
WRONG_KIND: Final = Refusal("wrong-kind", "VT-94")
DECK_EMPTY: Final = Refusal("deck-empty", "VT-8")
NOT_YET: Final = Refusal("not-yet", "VT-84")
NO_VISITOR: Final = Refusal("no-visitor", "VT-36")
NO_PLAYABLE_VISITOR: Final = Refusal("no-playable-visitor", "VT-83")

NO_CARD: Final = 121
"""The choice `done`, which follows the cards in a verb."""


class Draw(Luck):
    """One card from each deck named. A draw that comes up short counts as done (VT-83)."""

    def __init__(self, *decks: int) -> None:
        super().__init__("draw", DRAW)
        self.decks: Final = decks

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return state.restock(self.decks[task.done])

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if task.done + 1 < len(self.decks):
            state.push(self, me.seat, task.done + 1)

    def bag(self, state: Position, task: Task) -> list[int]:
        return state.decks[self.decks[task.done]]

    def audience(self, state: Position, task: Task) -> int:
        return only(task.seat)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.decks[self.decks[task.done]].remove(choice)
        state.into_hand(me, choice, IN_DECK, only(me.seat))
        if state.narrating:
            state.tell_card(only(me.seat), "draws", self.rule, me.seat, choice)
        self.run(state, me, task)


class DrawAction(Draw):
    """VT-36: as an action, a draw needs a card to draw."""

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if state.drawable(self.decks[0]) else DECK_EMPTY


DRAW_ONE: Final = [named(f"draw_{name}", "VT-8", Draw(deck)) for deck, name in enumerate(DECKS)]


class DrawEither(Question):
    """One card from whichever of two decks the player picks (VT-420)."""

    def __init__(self, one: int, other: int) -> None:
        super().__init__("pick", PICK)
        self.one: Final = one
        self.other: Final = other

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return state.drawable(self.one) + state.drawable(self.other) > 0

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice != self.one and choice != self.other:
            return WRONG_KIND
        return None if state.drawable(choice) else DECK_EMPTY

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.push(DRAW_ONE[choice], me.seat)


def why_not_from_hand(me: Estate, card: int, decks: int) -> Refusal | None:
    if not decks >> deck_of(card) & 1:
        return WRONG_KIND
    for held in me.hand:
        if held == card:
            return None
    return NOT_IN_HAND


class Discard(Question):
    """Discard `count` cards of some decks, one at a time."""

    def __init__(self, count: int, decks: int = ALL_DECKS) -> None:
        super().__init__("discard", DISCARD)
        self.count: Final = count
        self.reads = decks
        self.too_few: Final = (
            Refusal("needs-visitors", "VT-82", count=count)
            if decks == VISITOR_DECKS
            else Refusal("needs-cards", "VT-82", count=count)
        )

    def left(self, me: Estate, task: Task) -> int:
        return self.count - task.done

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        if self.reads == 1 << VINE:  # Vines are discarded only after as many were uprooted.
            return None
        return self.too_few if me.holding(self.reads) - playing < self.count else None

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return self.left(me, task) > 0

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return me.kinds(self.reads)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return why_not_from_hand(me, choice, self.reads)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.show_from_hand(me, choice)
        state.discard(choice)
        if state.narrating:
            state.tell_face_up("discards", self.rule, me.seat, choice)
        state.push(self, me.seat, task.done + 1)


class DiscardDownTo(Discard):
    """Discard until `limit` cards are left. As a cost, it needs at least one to discard."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit + 1)
        self.limit: Final = limit

    def left(self, me: Estate, task: Task) -> int:
        return len(me.hand) - self.limit


class Farewell(Effect):
    """VT-82: the visitor in a task's `note` is discarded only when its effect is over."""

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.discard(task.note)


FAREWELL: Final = named("farewell", "VT-82", Farewell())

VISITS: Final[list[Effect]] = [Effect()] * len(CARDS)
"""What each visitor does, by card. It is filled in late, since visitors can play visitors."""


def rule_of(card: int) -> str:
    number = 101 + card - FIRST_SUMMER if deck_of(card) == SUMMER else 201 + card - FIRST_WINTER
    return f"VT-{number}"


def visitor(name: str, effect: Effect) -> None:
    card = CARDS.index(name)
    VISITS[card] = named(name, rule_of(card), effect)


class Play(Question):
    """Play a visitor, and then perhaps more, up to `most` (VT-88)."""

    def __init__(self, deck: int, most: int) -> None:
        super().__init__("play", PLAY)
        self.deck: Final = deck
        self.most: Final = most
        self.reads = 1 << deck

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        refusal = NO_VISITOR
        for card in me.hand:
            if deck_of(card) == self.deck:
                if VISITS[card].blocked(state, me, playing + 1) is None:
                    return None
                refusal = NO_PLAYABLE_VISITOR
        return refusal

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return me.holding(self.reads) > 0

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        cards = me.kinds(self.reads)
        cards.append(NO_CARD)
        return cards

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == NO_CARD:
            return None if task.done else NOT_YET
        refusal = why_not_from_hand(me, choice, self.reads)
        return VISITS[choice].blocked(state, me, 1) if refusal is None else refusal

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == NO_CARD:
            return
        state.show_from_hand(me, choice)
        state.host = me.seat
        if state.narrating:
            state.emit("plays", rule_of(choice), seat=me.seat, card=CARDS[choice])
        if task.done + 1 < self.most:
            state.push(self, me.seat, task.done + 1)
        state.push(FAREWELL, me.seat, 0, choice)
        state.push(VISITS[choice], me.seat)
