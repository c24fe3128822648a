"""The audit that accounts for every card and worker."""

from __future__ import annotations

from insuto.games.viticulture.rules.components import (
    BESIDE,
    DECKS,
    FEWEST_POINTS,
    GRAPE_SLOTS,
    LARGE_CELLAR,
    LIRA_SPOT,
    LOWEST_WINE,
    MAX_RESIDUAL,
    MAX_WORKERS,
    MAX_YEARS,
    MEDIUM_CELLAR,
    YOKE_SPOT,
)
from insuto.games.viticulture.rules.estate import NONE, Estate, vines_on
from insuto.games.viticulture.rules.packing import (
    pledge_card,
    spot_space,
    token_colour,
    token_value,
)
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import members, size
from insuto.kernel.state import require


def audit(position: Position) -> None:
    cards = [
        *position.cards_in_play(),
        *position.shown,
        *[pledge_card(pledge) for pledge in position.pledges],
    ]
    for deck in range(len(DECKS)):
        cards += position.decks[deck]
        cards += position.discards[deck]
    taken = position.automa_spots
    for me in position.estates:
        cards += me.hand
        cards += [vine for field in me.fields if field for vine in vines_on(field)]
        spots = me.spots
        require(me.grande <= YOKE_SPOT, "the grande is on a space")
        if me.grande != NONE and spot_space(me.grande) != BESIDE:
            spots |= 1 << me.grande
        spots &= (1 << LIRA_SPOT) - 1
        require(not taken & spots, "a space holds one worker")
        taken |= spots
        _audit_estate(position, me)
    every_card = [card for deck in position.options.full_decks for card in deck]
    require(sorted(cards) == sorted(every_card), "every card is in one place")
    require(taken == position.taken, "the taken spaces are those with workers")
    rows = [me.row for me in position.estates if me.row]
    require(len(set(rows)) == len(rows), "a row holds one rooster")
    require(
        0 <= position.year <= MAX_YEARS and position.bonus_tokens >= 0, "the counters are in range"
    )
    position.audit_actor()


def _audit_estate(position: Position, me: Estate) -> None:
    counted = 1 + me.idle + me.trainees + me.earning + size(me.spots)
    require(
        counted == me.workers + int(position.temporary == me.seat), "every worker is in one place"
    )
    require(me.idle >= 0 and me.workers <= MAX_WORKERS, "workers are within their limits")
    require(me.lira >= 0 and 0 <= me.residual <= MAX_RESIDUAL, "lira and residual are in range")
    require(FEWEST_POINTS <= me.points == sum(me.sources), "every point has a source")
    require(me.hand == sorted(me.hand), "a hand is sorted")
    require(me.has(MEDIUM_CELLAR) or not me.has(LARGE_CELLAR), "the medium cellar comes first")
    require(not any(me.fields[field] for field in members(me.sold)), "a sold field is bare")
    require(0 <= me.grapes < 1 << GRAPE_SLOTS and me.wines >= 0, "tokens are in their slots")
    for wine in members(me.wines):
        require(
            token_value(wine) >= LOWEST_WINE[token_colour(wine)],
            "a wine is in a slot of the cellar",
        )
