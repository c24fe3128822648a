"""Tokaido with Crossroads as the kernel sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS
from insuto.games.tokaido.rules.position import EAT, ENDED, Pawn
from insuto.games.tokaido.rules.setup import begin
from insuto.games.tokaido.state import TokaidoState
from insuto.games.tokaido.state import start as start_plain
from insuto.games.tokaido.variants.crossroads import saving
from insuto.games.tokaido.variants.crossroads.bot import move_ratings
from insuto.games.tokaido.variants.crossroads.bot.weights import DEFAULT_CROSSROADS_WEIGHTS
from insuto.games.tokaido.variants.crossroads.rules import audit
from insuto.games.tokaido.variants.crossroads.rules.components import NO_AMULET
from insuto.games.tokaido.variants.crossroads.rules.move_table import (
    FIRST_CALLIGRAPHY,
    TAKE_NOTHING,
)
from insuto.games.tokaido.variants.crossroads.rules.position import Extras, full_stacks
from insuto.games.tokaido.variants.crossroads.rules.purchases import meals_with
from insuto.games.tokaido.variants.crossroads.rules.steps import crossroads_steps
from insuto.games.tokaido.variants.crossroads.view import previews, table_view
from insuto.kernel.cards.deck import Deck
from insuto.kernel.cards.pile import Pile
from insuto.kernel.game import Setup
from insuto.kernel.rng import Rng

if TYPE_CHECKING:
    from insuto.games.tokaido.view.types import Preview, View


class CrossroadsState(TokaidoState):
    def clone(self) -> TokaidoState:
        copy = super().clone()
        copy.crossroads = self.crossroads.clone()
        for pawn in self.pawns:
            copy.pawns[pawn.seat].extras = pawn.extras.clone()
        return copy

    def with_pieces(
        self, pawns: list[Pawn], souvenirs: Pile, springs: Pile, encounters: Deck, meals: Deck
    ) -> TokaidoState:
        return CrossroadsState(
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
        world = super().determinize(seat, rng)
        crossroads = world.crossroads
        crossroads.amulets = crossroads.amulets.resample(seat, rng)
        crossroads.calligraphy = crossroads.calligraphy.resample(seat, rng)
        if self.step == EAT and crossroads.paying_with != NO_AMULET:
            # Showing the amulet told everyone that the menu has a dish to use it on.
            while not meals_with(world, crossroads.paying_with):
                world.meals = self.meals.resample(seat, rng)
        return world

    def disclosed(self, move: int) -> bool:
        """All see an amulet used and a stack left alone, and at the end the calligraphy."""
        moves = self.moves.crossroads
        if moves.take.has(move):
            card = move - moves.take.first
            return card == TAKE_NOTHING or (card >= FIRST_CALLIGRAPHY and self.step == ENDED)
        return moves.use.has(move) or super().disclosed(move)

    def plainly_forced(self) -> bool:
        if self.step == EAT and self.crossroads.amulets.count(self.pawn.seat):
            return False  # One of the amulets could be Hospitality.
        return super().plainly_forced()

    def starts_turn(self) -> bool:
        return super().starts_turn() and not self.crossroads.used_fortune

    def show(self, seat: int | None) -> View:
        return table_view.view(self, seat)

    def preview(self, move: int) -> Preview:
        return previews.preview(self, move)

    def ratings(self, moves: list[int]) -> list[float]:
        return move_ratings.rate(DEFAULT_WEIGHTS, DEFAULT_CROSSROADS_WEIGHTS, self, moves)

    def dump(self) -> dict[str, Any]:
        data = super().dump()
        data["crossroads"] = saving.dump(self)
        return data

    def load(self, data: dict[str, Any]) -> None:
        super().load(data)
        saving.load(self, data["crossroads"])

    def audit(self) -> None:
        super().audit()
        audit.audit(self)


def start(setup: Setup) -> CrossroadsState:
    """TX-2, TX-3: the base game's setup, with five full stacks beside it."""
    plain = start_plain(setup)
    state = CrossroadsState(
        setup,
        crossroads_steps(plain.moves),
        plain.options,
        plain.moves,
        plain.pawns,
        plain.souvenirs,
        plain.springs,
        plain.encounters,
        plain.meals,
    )
    state.crossroads = full_stacks(state.options.pawns)
    for pawn in state.pawns:
        pawn.extras = Extras()
    begin(state)
    return state
