"""Tokaido as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tokaido.bot import move_ratings
from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS
from insuto.games.tokaido.rules import audit, scoring
from insuto.games.tokaido.rules.components import (
    ENCOUNTER_CARDS,
    MEAL_CARDS,
    PANORAMAS,
    SOUVENIR_CARDS,
    SPRING_CARDS,
)
from insuto.games.tokaido.rules.move_table import move_table, sort_purchase
from insuto.games.tokaido.rules.options import Options
from insuto.games.tokaido.rules.position import DRAW_OFFER, EAT, MOVE_NEUTRAL, WALK, Pawn, Position
from insuto.games.tokaido.rules.setup import begin, redeal_tiles
from insuto.games.tokaido.rules.steps import steps_for
from insuto.games.tokaido.snapshots import saving
from insuto.games.tokaido.view import previews, table_view
from insuto.kernel.cards.deck import Deck, new_deck
from insuto.kernel.cards.pile import Pile
from insuto.kernel.game import Setup
from insuto.kernel.rng import Rng

if TYPE_CHECKING:
    from insuto.games.tokaido.view.types import Preview, View


class TokaidoState(Position):
    def chance_source(self) -> str:
        if self.step == DRAW_OFFER and self.options.offer_from_menu:
            return "offer"
        return super().chance_source()

    def parse(self, text: str) -> int:
        return super().parse(sort_purchase(text))

    def clone(self) -> TokaidoState:
        copy = self.with_pieces(
            [pawn.clone() for pawn in self.pawns],
            self.souvenirs.clone(),
            self.springs.clone(),
            self.encounters.clone(),
            self.meals.clone(),
        )
        copy.actor = self.actor
        copy.step = self.step
        copy.pawn = copy.pawns[self.pawn.seat]
        copy.wares = self.wares
        return copy

    def with_pieces(
        self, pawns: list[Pawn], souvenirs: Pile, springs: Pile, encounters: Deck, meals: Deck
    ) -> TokaidoState:
        """A new state of the same class and rules. Compiled, calling `type(self)` is slow."""
        return TokaidoState(
            self.setup,
            self.steps,
            self.options,
            self.moves,
            pawns,
            souvenirs,
            springs,
            encounters,
            meals,
        )

    def determinize(self, seat: int | None, rng: Rng) -> TokaidoState:
        world = self.clone()
        if self.tiles_are_secret():
            redeal_tiles(world, seat, rng)
        world.encounters = self.encounters.resample(seat, rng)
        world.meals = self.meals.resample(seat, rng)
        return world

    def disclosed(self, move: int) -> bool:
        if self.tiles_are_secret():
            return False
        kept = [pawn.traveller for pawn in self.pawns]
        return any(
            move in (self.moves.keep.move(tile), self.moves.deal.move(tile))
            for tile, traveller in enumerate(self.options.travellers)
            if traveller in kept
        )

    def shows_last_draw(self, move: int) -> bool:
        return self.move_text(move) == "accept"  # TK-54

    def plainly_forced(self) -> bool:
        if self.step == EAT:  # Whatever is on the menu, it cannot be bought without coins.
            return self.pawn.coins == 0 and self.pawn.traveller.meal_discount == 0
        return super().plainly_forced()

    def starts_turn(self) -> bool:
        """TK-20, TK-71: a turn is one pawn's walk, with all that is done at its stop."""
        return self.step in (WALK, MOVE_NEUTRAL)

    def show(self, seat: int | None) -> View:
        return table_view.view(self, seat)

    def preview(self, move: int) -> Preview:
        return previews.preview(self, move)

    def scores(self) -> list[int]:
        return scoring.scores(self)

    def places(self) -> list[int]:
        return scoring.places(self)

    def ratings(self, moves: list[int]) -> list[float]:
        return move_ratings.rate(DEFAULT_WEIGHTS, self, moves)

    def dump(self) -> dict[str, Any]:
        return saving.dump(self)

    def load(self, data: dict[str, Any]) -> None:
        saving.load(self, data)

    def audit(self) -> None:
        audit.audit(self)


def start(setup: Setup) -> TokaidoState:
    """TK-10: four shuffled piles, and every pawn at the first inn."""
    options = Options(setup)
    moves = move_table(options)
    state = TokaidoState(
        setup,
        steps_for(moves),
        options,
        moves,
        [Pawn(seat, options.start, [0] * len(PANORAMAS)) for seat in range(options.pawns)],
        Pile(list(SOUVENIR_CARDS)),
        Pile(list(SPRING_CARDS)),
        new_deck(ENCOUNTER_CARDS, hands=1),
        new_deck(MEAL_CARDS, hands=2),
    )
    begin(state)
    return state
