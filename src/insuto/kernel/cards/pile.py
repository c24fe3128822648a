"""A face-down pile. It has no order: the card is decided when it is drawn."""

from __future__ import annotations


def holds(cards: list[int], card: int) -> bool:
    """`in`, but compiled it compares the numbers without calling Python."""
    for each in cards:  # noqa: SIM110
        if each == card:
            return True
    return False


def remove(cards: list[int], card: int) -> None:
    """`list.remove`, but compiled it compares the numbers without calling Python."""
    for index in range(len(cards)):
        if cards[index] == card:
            cards.pop(index)
            return
    raise ValueError(f"card {card} is not there")


def insert(cards: list[int], card: int) -> None:
    """Add a card to a sorted list, and keep it sorted."""
    index = len(cards)
    while index and cards[index - 1] > card:
        index -= 1
    cards.insert(index, card)


class Pile:
    """A bag of cards, with the batches that were put under it waiting beneath, oldest first.

    A card is the number of its kind. `top` is sorted, and is empty only if the whole pile is.
    """

    def __init__(self, top: list[int], under: tuple[tuple[int, ...], ...] = ()) -> None:
        self.top = top
        self.under = under

    def clone(self) -> Pile:
        return Pile(self.top.copy(), self.under)

    def size(self) -> int:
        size = len(self.top)
        for batch in self.under:
            size += len(batch)
        return size

    def draw(self, card: int) -> None:
        remove(self.top, card)
        if not self.top and self.under:
            self.top = list(self.under[0])
            self.under = self.under[1:]

    def bury(self, cards: list[int]) -> None:
        """Shuffle some cards among themselves and put them under the pile."""
        if cards:
            batch = cards.copy()
            batch.sort()
            if self.top:
                self.under += (tuple(batch),)
            else:
                self.top = batch

    def merge_next_batch(self) -> None:
        """Shuffle the top cards together with the batch that is next under them."""
        self.top = sorted([*self.top, *self.under[0]])
        self.under = self.under[1:]

    def cards(self) -> list[int]:
        return self.top + [card for batch in self.under for card in batch]
