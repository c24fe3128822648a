"""Drawing, discarding and playing cards."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ALL_DECKS,
    CARDS,
    DECKS,
    VINE,
    VISITOR_DECKS,
    deck_of,
    rule_of,
)
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import DISCARD, DRAW, PICK, PLAY
from insuto.games.viticulture.rules.position import (
    IN_DECK,
    ChanceEffect,
    Effect,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.cards.pile import remove
from insuto.kernel.events import Refusal, only

NOT_IN_HAND: Final = Refusal("not-in-hand", "VT-81")
WRONG_KIND: Final = Refusal("wrong-kind", "VT-94")
DECK_EMPTY: Final = Refusal("deck-empty", "VT-8")
NOT_YET: Final = Refusal("not-yet", "VT-84")
NO_VISITOR: Final = Refusal("no-visitor", "VT-36")
NO_PLAYABLE_VISITOR: Final = Refusal("no-playable-visitor", "VT-83")

NO_CARD: Final = len(CARDS)
"""The choice `done`, which follows the cards in a kind of move."""


class DrawCards(ChanceEffect):
    """One card from each deck named. A draw that comes up short counts as done (VT-83)."""

    def __init__(self, *decks: int) -> None:
        super().__init__("draw", DRAW)
        self.decks: Final = decks

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return position.restock(self.decks[task.done])

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if task.done + 1 < len(self.decks):
            position.push(self, me.seat, task.done + 1)

    def bag(self, position: Position, task: Task) -> list[int]:
        return position.decks[self.decks[task.done]]

    def audience(self, position: Position, task: Task) -> int:
        return only(task.seat)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        remove(position.decks[self.decks[task.done]], choice)
        position.into_hand(me, choice, IN_DECK, only(me.seat))
        if position.narrating:
            position.emit_hidden_card(only(me.seat), "draws", self.rule, me.seat, choice)
        self.run(position, me, task)


class DrawAction(DrawCards):
    """VT-36: as an action, a draw needs a card to draw."""

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if position.drawable(self.decks[0]) else DECK_EMPTY


DRAW_ONE: Final = [
    named(f"draw_{name}", "VT-8", DrawCards(deck)) for deck, name in enumerate(DECKS)
]


class DrawEither(Question):
    """One card from whichever of two decks the player picks (VT-420)."""

    def __init__(self, one: int, other: int) -> None:
        super().__init__("pick", PICK)
        self.one: Final = one
        self.other: Final = other

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return position.drawable(self.one) + position.drawable(self.other) > 0

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice != self.one and choice != self.other:
            return WRONG_KIND
        return None if position.drawable(choice) else DECK_EMPTY

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.push(DRAW_ONE[choice], me.seat)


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
        self.depends_on_decks = decks
        self.too_few: Final = (
            Refusal("needs-visitors", "VT-82", count=count)
            if decks == VISITOR_DECKS
            else Refusal("needs-cards", "VT-82", count=count)
        )

    def left(self, me: Estate, task: Task) -> int:
        return self.count - task.done

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if (
            self.depends_on_decks == 1 << VINE
        ):  # Vines are discarded only after as many were uprooted.
            return None
        return self.too_few if me.holding(self.depends_on_decks) - playing < self.count else None

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return self.left(me, task) > 0

    def choices(self, position: Position, me: Estate, task: Task) -> list[int]:
        return me.kinds(self.depends_on_decks)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return why_not_from_hand(me, choice, self.depends_on_decks)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.show_from_hand(me, choice)
        position.discard(choice)
        if position.narrating:
            position.emit_shown_card("discards", self.rule, me.seat, choice)
        position.push(self, me.seat, task.done + 1)


class DiscardDownTo(Discard):
    """Discard until `limit` cards are left. As a cost, it needs at least one to discard."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit + 1)
        self.limit: Final = limit

    def left(self, me: Estate, task: Task) -> int:
        return len(me.hand) - self.limit


class DiscardVisitor(Effect):
    """VT-82: the visitor in a task's `note` is discarded only when its effect is over."""

    note_holds = "card"

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.discard(task.note)

    def card_in_play(self, task: Task) -> int:
        return task.note


DISCARD_VISITOR: Final = named("farewell", "VT-82", DiscardVisitor())

VISITOR_EFFECTS: Final[list[Effect]] = [Effect()] * len(CARDS)
"""What each visitor does, by card. It is filled in late, since visitors can play visitors."""


def register_visitor(name: str, effect: Effect) -> None:
    card = CARDS.index(name)
    VISITOR_EFFECTS[card] = named(name, rule_of(card), effect)


class Play(Question):
    """Play a visitor, and then perhaps more, up to `most` (VT-88)."""

    def __init__(self, deck: int, most: int) -> None:
        super().__init__("play", PLAY)
        self.deck: Final = deck
        self.most: Final = most
        self.depends_on_decks = 1 << deck

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        refusal = NO_VISITOR
        for card in me.hand:
            if deck_of(card) == self.deck:
                if VISITOR_EFFECTS[card].blocked(position, me, playing + 1) is None:
                    return None
                refusal = NO_PLAYABLE_VISITOR
        return refusal

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return me.holding(self.depends_on_decks) > 0

    def choices(self, position: Position, me: Estate, task: Task) -> list[int]:
        cards = [
            card
            for card in me.kinds(self.depends_on_decks)
            if VISITOR_EFFECTS[card].blocked(position, me, 1) is None
        ]
        if task.done:
            cards.append(NO_CARD)
        return cards

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == NO_CARD:
            return None if task.done else NOT_YET
        refusal = why_not_from_hand(me, choice, self.depends_on_decks)
        return VISITOR_EFFECTS[choice].blocked(position, me, 1) if refusal is None else refusal

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == NO_CARD:
            return
        position.show_from_hand(me, choice)
        position.visitor_seat = me.seat
        if position.narrating:
            position.emit("plays", rule_of(choice), seat=me.seat, card=CARDS[choice])
        if task.done + 1 < self.most:
            position.push(self, me.seat, task.done + 1)
        position.push(DISCARD_VISITOR, me.seat, 0, choice)
        position.push(VISITOR_EFFECTS[choice], me.seat)
