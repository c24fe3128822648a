"""The points and tallies that Crossroads adds."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import (
    BATHER,
    CHATTERBOX,
    COLLECTOR,
    KINDS,
    MEAL_PRICE,
    PANORAMAS,
    SET_POINTS,
    SOUVENIR_KIND,
    SOUVENIR_POINTS,
)
from insuto.games.tokaido.rules.position import ENDED, Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    BATHHOUSE_POINTS,
    CALLIGRAPHIES,
    CALLIGRAPHY_RULE,
    CHERRY_POINTS,
    CONTEMPLATION,
    FORESIGHT,
    LEGEND_SORT,
    MEALS_SERVED,
    NOSTALGIA,
    PATIENCE,
    PATIENCE_POINTS,
    PERFECTION,
    POINTS_PER_ACHIEVEMENT,
    POINTS_PER_COIN,
    POINTS_PER_LEGEND,
    POINTS_PER_MISSED_MEAL,
    POINTS_PER_PANORAMA,
    SCROLL,
    SWORD,
    SWORD_POINTS,
)
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import SHOW
from insuto.kernel.bit_sets import members

EXTRA_SOURCES: Final = ["cherry_trees", "bathhouses", "legends", "calligraphy"]


def legend_points(souvenirs: tuple[int, ...], legends: tuple[int, ...]) -> int:
    """TX-41 to TX-43: what some legendary objects add to the points of these souvenirs."""
    return sum(points_by_legend(souvenirs, legends))


def points_by_legend(souvenirs: tuple[int, ...], legends: tuple[int, ...]) -> list[int]:
    """What each object adds. The first offering joins the largest set, and the second the next."""
    points: list[int] = []
    offerings = 0
    for legend in legends:
        if LEGEND_SORT[legend] == SCROLL:
            points.append(len(souvenirs) + len(legends) - 1)
        elif LEGEND_SORT[legend] == SWORD:
            points.append(SWORD_POINTS)
        else:
            points.append(SOUVENIR_POINTS + SET_POINTS * _set_size(souvenirs, offerings))
            offerings += 1
    return points


def _set_size(souvenirs: tuple[int, ...], number: int) -> int:
    """How many souvenirs are in a set. The largest set is number 0."""
    held = [0] * len(KINDS)
    for card in souvenirs:
        held[SOUVENIR_KIND[card]] += 1
    return len([count for count in held if count > number])


def bathhouse_points(pawn: Pawn) -> int:
    """TX-21, TX-72: what each bathhouse is worth to this pawn."""
    return BATHHOUSE_POINTS + pawn.traveller.spring_points


def meal_bonus(pawn: Pawn, meal: int) -> int:
    """TX-62: the points that a meal scores beyond the usual."""
    return MEAL_PRICE[meal] if pawn.traveller.scores_meal_prices else 0


def calligraphy_points(position: Position, pawn: Pawn, card: int) -> int:
    """TX-52 to TX-57: what a card scores for this pawn once the game is over."""
    if card == FORESIGHT:
        return POINTS_PER_COIN * pawn.coins
    if card == CONTEMPLATION:
        finished = [each for each in range(len(PANORAMAS)) if pawn.has_finished(each)]
        return POINTS_PER_PANORAMA * len(finished) + pawn.extras.cherry_trees
    if card == NOSTALGIA:
        return POINTS_PER_LEGEND * len(pawn.extras.legends) + len(pawn.souvenirs)
    if card == PATIENCE:
        return PATIENCE_POINTS[position.options.pawns - 1 - pawn.slot]
    if card == PERFECTION:
        cards = position.crossroads.calligraphy.count(pawn.seat)
        return POINTS_PER_ACHIEVEMENT * len(pawn.achievements) + cards
    return POINTS_PER_MISSED_MEAL * (MEALS_SERVED - len(pawn.meals))


def extra_points(position: Position, pawn: Pawn) -> list[int]:
    """The points scored so far, in the order of `EXTRA_SOURCES`."""
    ended = position.step == ENDED
    waiting = position.options.souvenirs_at_end and not ended  # TX-83
    calligraphy = 0
    if ended:  # TX-51
        for card in members(position.crossroads.calligraphy.hands[pawn.seat]):
            calligraphy += calligraphy_points(position, pawn, card)
    return [
        pawn.extras.cherry_trees * CHERRY_POINTS,
        pawn.extras.bathhouses * bathhouse_points(pawn),
        0 if waiting else legend_points(pawn.souvenirs, pawn.extras.legends),
        calligraphy,
    ]


def extra_tally(position: Position, pawn: Pawn, achievement: int) -> int:
    """TX-21, TX-44, TX-50: the expansion's cards that count for an achievement."""
    if achievement == COLLECTOR:
        return len(pawn.extras.legends)
    if achievement == BATHER:
        return pawn.extras.bathhouses
    return position.crossroads.calligraphy.count(pawn.seat) if achievement == CHATTERBOX else 0


def show_calligraphy(position: Position) -> None:
    """TX-51: after the last awards, every calligraphy card is shown and scored."""
    stack = position.crossroads.calligraphy
    for pawn in position.player_pawns():
        for card in members(stack.hands[pawn.seat]):
            stack.apply(SHOW, pawn.seat, card)
            if position.narrating:
                position.emit(
                    "calligraphy-scored",
                    CALLIGRAPHY_RULE[card],
                    seat=pawn.seat,
                    calligraphy=CALLIGRAPHIES[card],
                    points=calligraphy_points(position, pawn, card),
                )
