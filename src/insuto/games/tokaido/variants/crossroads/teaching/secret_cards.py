"""What face-down amulets and calligraphy are likely to bring. Scores leave them out."""

from __future__ import annotations

from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS
from insuto.games.tokaido.rules.position import ENDED, Pawn, Position
from insuto.games.tokaido.variants.crossroads.bot.values import Values
from insuto.games.tokaido.variants.crossroads.bot.weights import DEFAULT_CROSSROADS_WEIGHTS
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.kernel.bit_sets import members


def values_for(position: Position, pawn: Pawn) -> Values:
    return Values(DEFAULT_WEIGHTS, DEFAULT_CROSSROADS_WEIGHTS, position, pawn, True)


def own_worth(position: Position, pawn: Pawn) -> float:
    """As their owner can judge them."""
    if not position.options.crossroads or position.step == ENDED:
        return 0.0
    return values_for(position, pawn).secret_cards()


def public_worth(position: Position, pawn: Pawn) -> float:
    """As anyone can judge them: each card counts as the mean of its stack."""
    if not position.options.crossroads or position.step == ENDED:
        return 0.0
    values, cards, crossroads = (
        values_for(position, pawn),
        members(c.FULL_STACK),
        position.crossroads,
    )
    amulet = sum(values.amulet(pawn.space, card) for card in cards)
    calligraphy = sum(values.calligraphy(pawn.space, card, False) for card in cards)
    total = amulet * crossroads.amulets.count(pawn.seat)
    return (total + calligraphy * crossroads.calligraphy.count(pawn.seat)) / c.STACK_SIZE
