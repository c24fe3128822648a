"""Viticulture's moves as the master's networks see them: by the estate that the turn ends with."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot import pruning
from insuto.games.viticulture.bot.move_ratings import MoveRater, rate_with
from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.bot.weights import Weights
from insuto.games.viticulture.rules.actions import TURN
from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BASE_CARDS,
    BLUSH,
    DECKS,
    ORDERS,
    STRUCTURE_COUNT,
    WAKE_UP_ROWS,
    deck_of,
)
from insuto.games.viticulture.rules.estate import (
    Estate,
    can_fill,
    field_total,
    red_yield,
    total_value,
    white_yield,
)
from insuto.games.viticulture.rules.move_table import PASS, PLACEMENTS
from insuto.games.viticulture.rules.packing import SLOTS_PER_COLOUR, SPACES_PER_ACTION
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.encoder import Choices, Inputs, best_rated

MARGIN: Final = 1.6
"""A move that is rated this many points below the best is not shortlisted."""
TIE_GAP: Final = 0.015
ONE_COLOUR: Final = (1 << SLOTS_PER_COLOUR) - 1
CARD_STEPS: Final = ("play", "discard", "give", "take", "pledge")


def write_estate(valuation: Valuation, me: Estate, out: Inputs) -> None:
    out.count(me.points + 2, 28)
    out.count(me.lira, 16)
    out.count(me.residual, 5)
    out.count(me.workers - 2, 4)
    for structure in range(STRUCTURE_COUNT):
        out.flag(me.has(structure))
    out.count(size(me.sold), 2)
    totals = sorted([field_total(field) for field in me.fields])
    out.count(totals[-1], 7)
    out.count(totals[-2], 7)
    out.count(
        min([sum([red_yield(f) for f in me.fields]), sum([white_yield(f) for f in me.fields])]), 5
    )
    out.count(len([f for f in me.fields if red_yield(f) and white_yield(f)]), 2)
    out.count(size(me.grapes), 6)
    out.count(total_value(me.grapes) // 2, 12)
    out.count(min(size(me.grapes & ONE_COLOUR), size(me.grapes >> SLOTS_PER_COLOUR)), 2)
    out.count(size(me.wines), 6)
    out.count(total_value(me.wines) // 2, 15)
    out.count(size(me.wines >> BLUSH * SLOTS_PER_COLOUR), 2)
    held = [0] * len(DECKS)
    for card in me.hand:
        held[deck_of(card)] += 1
    for count in held:
        out.count(count, 5)
    ready = [ORDERS[order].points for order in me.orders() if can_fill(me.wines, ORDERS[order])]
    out.count(len(ready), 2)
    out.count(max([0, *ready]), 6)
    out.amount(valuation.known_vineyard(me), 0.0, 12.0)
    out.amount(valuation.known_stock(me), 0.0, 12.0, 24)


class ViticultureChoices(Choices):
    def __init__(self, weights: Weights, position: Position, moves: list[int]) -> None:
        rater, effect = MoveRater(position, weights), position.task.effect
        kind = "other"
        if effect is TURN:
            kind = "place"
        elif effect.step in CARD_STEPS:
            kind = "card"
        elif effect.step == "wake":
            kind = "wake"
        super().__init__(kind, moves, rate_with(rater, position, moves))
        self.position: Final = position
        self.rater: Final = rater

    def shortlist(self) -> list[int]:
        position, moves, ratings = self.position, self.moves, self.ratings
        wasted = pruning.wasted(self.rater.weights, position, moves)
        among = [index for index, move in enumerate(moves) if move not in wasted]
        among = among or list(range(len(moves)))
        if self.kind == "wake":
            return among
        if self.kind == "card":  # The ratings take all visitors in hand to be worth the same.
            return best_rated(ratings, among, 5, MARGIN, -1.0)
        if self.kind == "other":
            return best_rated(ratings, among, 4, MARGIN, TIE_GAP)
        # Of the ways to take one action, only the best is kept.
        best: dict[int, int] = {}
        for index in among:
            choice = moves[index] - position.pending().first
            action = len(ACTIONS) if choice == PASS else PLACEMENTS[choice].action
            if action not in best or ratings[index] > ratings[best[action]]:
                best[action] = index
        return best_rated(ratings, list(best.values()), 6, MARGIN, -1.0)

    def write(self, index: int, out: Inputs) -> None:
        position = self.position
        choice, me = self.moves[index] - position.pending().first, position.estates[position.actor]
        if self.kind == "wake":
            rows = [each.row for each in position.estates if each.row]
            out.kind(choice, WAKE_UP_ROWS)
            out.count(len([row for row in rows if row <= choice]), 4)
            out.count(choice - len([row for row in rows if row <= choice]), 5)
            return
        if self.kind == "place":
            placement = PLACEMENTS[0 if choice == PASS else choice]
            crowd = position.taken >> SPACES_PER_ACTION * placement.action
            out.kind(-1 if choice == PASS else placement.action, len(ACTIONS))
            out.flag(placement.bonus)
            out.flag(placement.grande)
            out.count(0 if choice == PASS else size(crowd & (1 << SPACES_PER_ACTION) - 1), 3)
        elif self.kind == "card":
            out.kind(choice, len(BASE_CARDS))
            out.flag(position.task.effect.step == "play")
        else:
            out.kind(choice if position.task.effect.step == "invite" else -1, 5)
        after, valuation = self.rater.outcomes[index], self.rater.valuation
        out.lead(after.points - me.points, 6)
        out.lead(after.lira - me.lira, 8)
        out.lead(len(after.hand) - len(me.hand), 2)
        out.flag(after.workers > me.workers)
        for structure in range(STRUCTURE_COUNT):
            out.flag(after.has(structure) and not me.has(structure))
        out.lead(size(after.sold) - size(me.sold), 1)
        out.lead(size(after.grapes) - size(me.grapes), 4)
        out.lead(size(after.wines) - size(me.wines), 3)
        out.amount(valuation.known_vineyard(after) - valuation.known_vineyard(me), -2.0, 4.0, 12)
        out.amount(valuation.known_stock(after) - valuation.known_stock(me), -4.0, 4.0)
        out.count(after.points - 10, 14)
        out.count(after.lira, 10)
        out.flag(any(can_fill(after.wines, ORDERS[order]) for order in after.orders()))
