"""Piles and decks in a snapshot, with every card and place written by its id.

The top of a pile is never written. It is all the cards that the snapshot puts nowhere else, so a
card that is added to a game joins the draw pile of every stored table.
"""

from __future__ import annotations

from collections import Counter
from typing import Any, Final

from insuto.kernel.cards.deck import BLANK, BURY, LOOK, MERGE, MOVE, OUT, PILE, Deck, Operation
from insuto.kernel.cards.pile import Pile
from insuto.kernel.events import EVERYONE, NOBODY, only, sees
from insuto.kernel.snapshot import Names


def dump_pile(pile: Pile, cards: Names) -> list[list[str]]:
    """The batches that were put under a pile, oldest first."""
    return [cards.names(batch) for batch in pile.under]


def load_pile(under: list[list[str]], cards: Names, left: list[int]) -> Pile:
    """The pile that holds the cards `left`, of which `dump_pile` listed those underneath."""
    batches = [cards.numbers(batch) for batch in under]
    pile = Pile(without(left, [card for batch in batches for card in batch]))
    for batch in batches:
        pile.bury(batch)
    return pile


def without(cards: list[int], taken: list[int]) -> list[int]:
    """The cards that remain, sorted, when one copy is removed for each that is taken."""
    return sorted((Counter(cards) - Counter(taken)).elements())


class DeckFormat:
    """Writes a deck as its history, from which all else follows. An operation is one of these:

        ["move", CARD, SOURCE, TARGET, AUDIENCE]
        ["look", HAND, AUDIENCE]
        ["bury", HAND]
        ["merge"]

    An audience is a list of seats, or "all".
    """

    def __init__(self, cards: Names, hands: dict[int, str]) -> None:
        self._cards: Final = cards
        self._place_names: Final = {PILE: "pile", OUT: "out", **hands}
        self._hands: Final = {name: hand for hand, name in hands.items()}
        self._sources: Final = {"pile": PILE, **self._hands}
        self._targets: Final = {"out": OUT, **self._hands}

    def dump(self, deck: Deck, players: int) -> list[list[object]]:
        return [self._write(operation, players) for operation in deck.history]

    def load(self, deck: Deck, history: list[list[Any]], players: int) -> None:
        """Repeat a dumped history on a new deck."""
        for written in history:
            operation = self._read(written, players)
            if operation.kind == MOVE and operation.source == PILE:
                # If the game has gained a card, it is still on top when the history draws from
                # the next batch. It joins that batch.
                while operation.card not in deck.pile.top and deck.pile.under:
                    deck.apply(_merge())
            deck.apply(operation)

    def _write(self, operation: Operation, players: int) -> list[object]:
        if operation.kind == MERGE:
            return ["merge"]
        source = self._place_names[operation.source]
        if operation.kind == BURY:
            return ["bury", source]
        audience = _write_audience(operation.audience, players)
        if operation.kind == LOOK:
            return ["look", source, audience]
        card, target = self._cards.name(operation.card), self._place_names[operation.target]
        return ["move", card, source, target, audience]

    def _read(self, written: list[Any], players: int) -> Operation:
        kind = written[0]
        if kind == "merge":
            return _merge()
        if kind == "bury":
            return Operation(BURY, BLANK, self._hands[written[1]], PILE, NOBODY)
        audience = _read_audience(written[-1], players)
        if kind == "look":
            hand = self._hands[written[1]]
            return Operation(LOOK, BLANK, hand, hand, audience)
        if kind == "move":
            source, target = self._sources[written[2]], self._targets[written[3]]
            return Operation(MOVE, self._cards.number(written[1]), source, target, audience)
        raise ValueError(f"there is no operation {kind!r}")


def _merge() -> Operation:
    return Operation(MERGE, BLANK, PILE, PILE, NOBODY)


def _write_audience(audience: int, players: int) -> object:
    if audience == EVERYONE:
        return "all"
    return [seat for seat in range(players) if sees(audience, seat)]


def _read_audience(seats: Any, players: int) -> int:
    if seats == "all":
        return EVERYONE
    audience = NOBODY
    for seat in seats:
        if not 0 <= seat < players:
            raise ValueError(f"there is no seat {seat!r}")
        audience |= only(seat)
    return audience
