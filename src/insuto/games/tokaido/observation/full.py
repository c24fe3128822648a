"""The full observation: the basic blocks, and then all else that a seat knows."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.tokaido.observation.basic import BasicObserver, pawn_place
from insuto.games.tokaido.rules.components import (
    EDO,
    ENCOUNTERS,
    GOURMET,
    KINDS,
    MEALS,
    SOUVENIR_KIND,
    SOUVENIRS,
    SPRING_VALUES,
    TEMPLE_RANK_POINTS,
)
from insuto.games.tokaido.rules.hot_springs import LOWEST_SPRING
from insuto.games.tokaido.rules.position import MENU, Pawn, Position
from insuto.games.tokaido.rules.scoring import tally, temple_points
from insuto.games.tokaido.variants.crossroads.observation import PossibleCards
from insuto.kernel.cards.deck import BURY, LOOK, MOVE, Deck
from insuto.kernel.cards.pile import remove
from insuto.kernel.events import sees
from insuto.kernel.interfaces.observer import Block, Layout, Rows
from insuto.kernel.state import State

PAWN_SCALES: Final = {"progress": EDO, "temple_points": max(1, *TEMPLE_RANK_POINTS)}


class CardBlocks:
    """A player's cards by kind. An encounter that is kept in hand was shown when it was met."""

    def __init__(self, layout: Layout, name: str) -> None:
        self.met: Final = layout.add(f"{name}.met", len(ENCOUNTERS), 3)
        self.springs: Final = layout.add(f"{name}.spring_cards", len(SPRING_VALUES), 6)
        self.kinds: Final = layout.add(f"{name}.souvenir_kinds", len(KINDS), 6)
        self.gourmet: Final = layout.add(f"{name}.gourmet", 1, 12)
        self.tiles: Final = layout.add(f"{name}.tiles_held", 1, 2)

    def write(self, position: Position, pawn: Pawn, out: Rows) -> None:
        out.count_tuple(self.met, pawn.encounters)
        for card in pawn.springs:
            out.count(self.springs, card - LOWEST_SPRING)
        for card in pawn.souvenirs:
            out.count(self.kinds, SOUVENIR_KIND[card])
        out.number(self.gourmet, tally(position, pawn, GOURMET))
        out.number(self.tiles, len(pawn.tiles))


class FullObserver(BasicObserver):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout = self.layout
        self.any_step: Final = layout.add("any_step", len(origin.steps))
        self.menu_seen: Final = layout.add("menu_seen")
        self.tops: Final = layout.add("piles.top", 3, 25)
        self.souvenir_batches: Final = layout.add("souvenirs.batch", len(SOUVENIRS), 8)
        self.unmet: Final = layout.add("encounters.unmet", len(ENCOUNTERS), 3)
        self.encounters_under: Final = layout.add("encounters.under", len(ENCOUNTERS), 3)
        self.meals_under: Final = layout.add("meals.under", len(MEALS), 3)
        self.standings: Final = [
            layout.add_numbers(f"pawn{n}", PAWN_SCALES) for n in range(len(origin.pawns))
        ]
        self.cards: Final = [CardBlocks(layout, f"player{n}") for n in range(origin.players)]
        stacks = ["amulets", "calligraphy"] if origin.options.crossroads else []
        self.possible: Final = [PossibleCards(layout, name, origin.players) for name in stacks]

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        super().write(state, seat, out)
        position = cast(Position, state)
        out.mark(self.any_step, position.step)
        out.number(self.menu_seen, position.meals.remembered(MENU, seat) is not None)
        self._write_piles(position, seat, out)
        if position.options.crossroads:
            self.possible[0].write(position.crossroads.amulets, seat, out)
            self.possible[1].write(position.crossroads.calligraphy, seat, out)
        for pawn in position.pawns:
            place, walked = pawn_place(position, pawn, out), pawn.space - position.options.start
            out.numbers(self.standings[place], [abs(walked), temple_points(position, pawn.donated)])
            if not position.is_neutral(pawn):
                self.cards[place].write(position, pawn, out)

    def _write_piles(self, position: Position, seat: int | None, out: Rows) -> None:
        out.put(self.tops, 0, len(position.meals.pile.top))
        out.put(self.tops, 1, len(position.souvenirs.top))
        out.put(self.tops, 2, len(position.encounters.pile.top))
        # Every souvenir is shown as it is drawn, so all know which batch each card is in.
        for card in position.souvenirs.top:
            out.mark(self.souvenir_batches, card)
        for depth, batch in enumerate(position.souvenirs.under):
            for card in batch:
                out.put(self.souvenir_batches, card, depth + 2)
        out.count_list(self.unmet, position.encounters.pile.top)
        for cards in position.encounters.pile.under:
            out.count_tuple(self.unmet, cards)
        for hand in position.encounters.hands:
            out.count_list(self.unmet, hand)
        _count_seen_under(position.encounters, seat, self.encounters_under, out)
        _count_seen_under(position.meals, seat, self.meals_under, out)


def _count_seen_under(deck: Deck, seat: int | None, block: Block, out: Rows) -> None:
    """Count the cards that the seat saw in a hand, and did not see leave before it went under."""
    hands: list[list[int]] = [[] for _ in deck.hands]
    seen: list[list[int]] = [[] for _ in deck.hands]
    for operation in deck.history:
        card, source, target = operation.card, operation.source, operation.target
        watching = sees(operation.audience, seat)
        if operation.kind == BURY:
            out.count_list(block, seen[source])
            hands[source], seen[source] = [], []
        elif operation.kind == LOOK and watching:
            seen[source] = hands[source].copy()
        elif operation.kind == MOVE:
            if source >= 0:
                remove(hands[source], card)
                if watching and card in seen[source]:
                    remove(seen[source], card)
            if target >= 0:
                hands[target].append(card)
                if watching:
                    seen[target].append(card)
