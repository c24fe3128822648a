"""What Crossroads adds to the inputs of the master's networks. A seat sees only its own cards."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot.master_inputs import TokaidoEncoder
from insuto.games.tokaido.bot.master_moves import StopChoices, Walks
from insuto.games.tokaido.rules.move_table import NO_MEAL
from insuto.games.tokaido.rules.position import EAT, MOVE_NEUTRAL, WALK, Position
from insuto.games.tokaido.variants.crossroads.bot.move_ratings import CrossroadsStops
from insuto.games.tokaido.variants.crossroads.bot.values import Values
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.forecast import calligraphy_so_far
from insuto.games.tokaido.variants.crossroads.rules.position import CHOOSE_ACTION, OFFER_WAGER
from insuto.kernel.bit_sets import members, size
from insuto.kernel.interfaces.encoder import Choices, Inputs
from insuto.kernel.state import State


class CrossroadsEncoder(TokaidoEncoder):
    def choices(self, state: State, moves: list[int]) -> Choices:
        assert isinstance(state, Position)
        weights, ratings = self.ratings.weights, self.ratings.rate(state, moves)
        if state.step not in (WALK, MOVE_NEUTRAL):
            return CrossroadsChoices(state, moves, ratings)
        own = Values(weights, self.ratings.crossroads, state, state.pawns[state.actor], True)
        return CrossroadsWalks(weights, CrossroadsStops(own), state, moves, ratings)

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        assert isinstance(state, Position)
        super().write_seat(state, seat, out)
        pawn, crossroads = state.pawns[seat], state.crossroads
        written = crossroads.calligraphy.hands[seat]
        for card in range(c.STACK_SIZE):
            out.flag(crossroads.amulets.hands[seat] >> card & 1 == 1)
            out.flag(written >> card & 1 == 1)
        so_far = [calligraphy_so_far(state, pawn, card, False) for card in members(written)]
        out.count(sum(so_far), 24)
        for sort in range(len(c.SORTS)):
            out.count(len([x for x in pawn.extras.legends if c.LEGEND_SORT[x] == sort]), 2)
            out.count(len([x for x in members(crossroads.legends) if c.LEGEND_SORT[x] == sort]), 2)
        out.count(len(pawn.souvenirs), 8)
        out.count(crossroads.cherry_trees, c.STACK_SIZE)
        out.count(crossroads.bathhouses, c.STACK_SIZE)
        out.count(size(crossroads.amulets.left), c.STACK_SIZE)
        out.count(size(crossroads.calligraphy.left), c.STACK_SIZE)
        step = state.step - CHOOSE_ACTION if state.pawn is pawn else -1
        out.kind(step, OFFER_WAGER - CHOOSE_ACTION + 1)


class CrossroadsWalks(Walks):
    def write(self, index: int, out: Inputs) -> None:
        """Showing Fortune is described as the best walk, which it comes before."""
        use = self.position.moves.crossroads.use
        walks = [number for number, move in enumerate(self.moves) if not use.has(move)]
        out.flag(index not in walks)
        if index not in walks:
            index = max([(self.ratings[number], number) for number in walks])[1]
        self.write_space(self.moves[index] - self.position.pending().first, out)


class CrossroadsChoices(StopChoices):
    def __init__(self, position: Position, moves: list[int], ratings: list[float]) -> None:
        super().__init__(position, moves, ratings)
        self.table: Final = position.moves.crossroads

    def write(self, index: int, out: Inputs) -> None:
        position, table, move = self.position, self.table, self.moves[index]
        out.kind(move - table.use.first, table.use.count)
        if self.kind == "other":
            out.kind(move - table.choose.first, table.choose.count)
            out.kind(move - table.take.first, table.take.count)
            out.amount(self.ratings[index], 0.0, 12.0, 12)
        elif table.use.has(move):
            self.write_choice(NO_MEAL if position.step == EAT else 0, out)
        else:
            self.write_choice(move - position.pending().first, out)
