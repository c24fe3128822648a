"""What each choice is worth to a bot, in points, without looking ahead.

No rating reads a card that the player cannot see.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENT_POINTS,
    ARTISAN,
    BATHER,
    CHATTERBOX,
    COLLECTOR,
    EDO,
    ENCOUNTER,
    ENCOUNTER_CARDS,
    FARM,
    FARM_COINS,
    GOURMET,
    HOT_SPRING,
    INN,
    KINDS,
    MAX_DONATION,
    MEAL_POINTS,
    MEAL_PRICE,
    NOBLE,
    NOBLE_COINS,
    NOT_A_GUIDE,
    PANORAMA_LENGTH,
    PANORAMA_OF_GUIDE,
    ROAD,
    SAMURAI,
    SAMURAI_POINTS,
    SEA,
    SOUVENIR_KIND,
    SOUVENIR_PRICE,
    SPRING_CARDS,
    TEMPLE,
    VILLAGE,
)
from insuto.games.tokaido.rules.move_table import ACCEPT, NO_MEAL, NO_PANORAMA, PURCHASES
from insuto.games.tokaido.rules.panoramas import is_unclaimed, unfinished
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    BUY_SOUVENIRS,
    DONATE,
    EAT,
    KEEP_TILE,
    MOVE_NEUTRAL,
    PICK_ENCOUNTER,
    WALK,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import OPEN, capacity, obstacle
from insuto.games.tokaido.rules.scoring import tally, temple_points
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.rules.village import purchase_points


def _mean_price(kind: int) -> float:
    prices = [price for card, price in enumerate(SOUVENIR_PRICE) if SOUVENIR_KIND[card] == kind]
    return sum(prices) / len(prices)


# A souvenir of each kind, with the kind's mean price.
TYPICAL_SOUVENIR: Final = [(SOUVENIR_KIND.index(k), _mean_price(k)) for k in range(len(KINDS))]
MEAN_SPRING: Final[float] = sum(SPRING_CARDS) / len(SPRING_CARDS)
# An encounter is worth 3.4 with the printed cards. A coin counts as a point.
MEAN_ENCOUNTER: Final[float] = 3.4 + (
    (SAMURAI_POINTS - 3) * ENCOUNTER_CARDS.count(SAMURAI)
    + (NOBLE_COINS - 3) * ENCOUNTER_CARDS.count(NOBLE)
) / len(ENCOUNTER_CARDS)
RACE_STAKES: Final[float] = ACHIEVEMENT_POINTS / 3.0
"""The weights were trained with achievements of 3 points."""


class Stops:
    """Says what stopping on a space is worth. An expansion that changes the stops has its own."""

    def worth(self, weights: Weights, position: Position, pawn: Pawn, space: int) -> float:
        return _visit(weights, position, pawn, space) + stop_preference(weights, position, space)


PLAIN_STOPS: Final = Stops()


def rate(weights: Weights, position: Position, moves: list[int]) -> list[float]:
    """What some legal moves are worth to the actor."""
    step = position.pending()
    if position.step != WALK:
        return [choice_worth(weights, position, move - step.first) for move in moves]
    spaces = step.choices(position)
    ratings = walks(weights, position, spaces, PLAIN_STOPS)
    if len(moves) == len(spaces):
        return ratings
    return [ratings[spaces.index(move - step.first)] for move in moves]


def choice_worth(weights: Weights, position: Position, choice: int) -> float:
    pawn = position.pawn
    step = position.step
    if step == MOVE_NEUTRAL:
        return neutral_move(weights, position, choice, PLAIN_STOPS)
    if step == KEEP_TILE:
        return weights.traveller(traveller_kept(position, choice))
    if step == BUY_SOUVENIRS:
        return souvenir_purchase(weights, position, pawn, PURCHASES[choice])
    if step == DONATE:
        return _donation(weights, position, pawn, pawn.space, choice)
    if step == PICK_ENCOUNTER:
        return _encounter(weights, position, pawn, choice)
    if step == ANSWER_OFFER:
        return float(MEAL_POINTS if choice == ACCEPT else 0)
    if step == EAT:
        if choice == NO_MEAL:
            return 0.0
        return meal_at_cost(weights, position, pawn, choice, pawn.traveller.meal_cost(choice))
    return 0.0 if choice == NO_PANORAMA else panorama_card(weights, position, pawn, choice)


def road_left(position: Position, space: int) -> float:
    return abs(position.options.goal - space) / EDO


def _coins_value(weights: Weights, position: Position, pawn: Pawn, space: int, coins: int) -> float:
    """What holding some coins at a space is worth: first the next meal, then shopping."""
    if space == position.options.goal:
        return 0.0
    spare = weights.spare_coin * min(1.0, road_left(position, space) * weights.coins_fade)
    for_meal = min(coins + pawn.traveller.meal_discount, len(weights.meal_odds) - 1)
    hunger = weights.hunger_with_free_meal if pawn.traveller.is_offered_a_meal else weights.hunger
    usable = min(
        float(coins), weights.usable_coins + weights.usable_early * road_left(position, space)
    )
    return MEAL_POINTS * hunger * weights.meal_odds[for_meal] + spare * usable


def coin_change(weights: Weights, position: Position, pawn: Pawn, space: int, change: int) -> float:
    before = _coins_value(weights, position, pawn, space, pawn.coins)
    return _coins_value(weights, position, pawn, space, pawn.coins + change) - before


def achievement_race(
    weights: Weights, position: Position, pawn: Pawn, achievement: int, gain: int
) -> float:
    """What adding to a tally does for the chances of its achievement."""
    best = 0
    for other in position.pawns:
        if other is not pawn:
            best = max(best, tally(position, other, achievement))
    lead = tally(position, pawn, achievement) - best
    uncertainty = 0.5 + 5.0 * road_left(position, pawn.space)
    before = max(-1.0, min(1.0, (lead + 0.5) / uncertainty))
    after = max(-1.0, min(1.0, (lead + gain + 0.5) / uncertainty))
    return (after - before) * weights.race * RACE_STAKES


def panorama_card(weights: Weights, position: Position, pawn: Pawn, panorama: int) -> float:
    card = pawn.panoramas[panorama] + 1
    missing = PANORAMA_LENGTH[panorama] - card
    first = float(ACHIEVEMENT_POINTS) if is_unclaimed(position, panorama) else 0.0
    if missing == 0:
        return card + first
    # Every later card of this panorama will score one more.
    later = min(float(missing), weights.panorama_cards_to_come * road_left(position, pawn.space))
    return (
        card
        + weights.later_panorama_card * later
        + (weights.first_to_finish if first else 0.0) * later / missing / (missing + 2)
    )


def meal_at_cost(weights: Weights, position: Position, pawn: Pawn, meal: int, cost: int) -> float:
    counted = cost if position.options.gourmet_by_paid else MEAL_PRICE[meal]
    price = coin_change(weights, position, pawn, pawn.space, -cost)
    # There are farms before the next inn, so spending every coin need not cost the next meal.
    return (
        MEAL_POINTS
        + weights.meal_price * price
        + achievement_race(weights, position, pawn, GOURMET, counted)
        + 0.01 * counted
    )


def souvenir_purchase(
    weights: Weights, position: Position, pawn: Pawn, purchase: tuple[int, ...]
) -> float:
    potential = weights.souvenir_potential * len(purchase) * road_left(position, pawn.space)
    potential += weights.souvenir * len(purchase)
    return (
        purchase_points(pawn, purchase)
        + potential
        + achievement_race(weights, position, pawn, COLLECTOR, len(purchase))
        + coin_change(weights, position, pawn, pawn.space, -pawn.traveller.purchase_cost(purchase))
    )


def village_visit(weights: Weights, position: Position, pawn: Pawn, space: int) -> float:
    """The likely profit of a village stop: each kind is on show about six times in ten."""
    discount = 0.7 if pawn.traveller.has_souvenir_discount() else 1.0
    coin = -coin_change(weights, position, pawn, space, -min(pawn.coins, 2)) / min(pawn.coins, 2)
    profit = 0.0
    for card, price in TYPICAL_SOUVENIR:
        worth = (
            purchase_points(pawn, (card,))
            + 1.0
            + weights.souvenir_potential * road_left(position, space)
        )
        if price * discount <= pawn.coins:
            profit += weights.on_show * max(0.0, worth - coin * price * discount)
    stocked = min(position.souvenirs.size(), 3) / 3.0
    return profit * min(1.0, pawn.coins / 4.0) * stocked


def temple_gain(weights: Weights, position: Position, pawn: Pawn, donation: int) -> float:
    """The points for a donation, and for the rise in the ranking, which is surer late on."""
    before = temple_points(position, pawn.donated)
    rank_gain = temple_points(position, pawn.donated + donation) - before
    sure = 1.0 - weights.ranking_uncertainty * road_left(position, pawn.space)
    first_donation = weights.first_donation if pawn.donated == 0 and donation > 0 else 0.0
    return (
        donation * (1.0 + weights.early_donation * (1.0 - sure))
        + first_donation
        + weights.rank_gain * sure * (rank_gain - first_donation)
    )


def _donation(weights: Weights, position: Position, pawn: Pawn, space: int, coins: int) -> float:
    gain = temple_gain(weights, position, pawn, coins + pawn.traveller.temple_coins)
    return gain + coin_change(weights, position, pawn, space, -coins)


def _encounter(weights: Weights, position: Position, pawn: Pawn, card: int) -> float:
    guided = PANORAMA_OF_GUIDE[card]
    if guided != NOT_A_GUIDE:
        panoramas = unfinished(pawn) if pawn.has_finished(guided) else [guided]
        return max(
            [0.0] + [panorama_card(weights, position, pawn, panorama) for panorama in panoramas]
        )
    if card == ARTISAN:
        return 1.0 + sum([purchase_points(pawn, (gift,)) for gift, _ in TYPICAL_SOUVENIR]) / 4.0
    if card == SAMURAI:
        return float(SAMURAI_POINTS)
    if card == NOBLE:
        return coin_change(weights, position, pawn, pawn.space, NOBLE_COINS)
    return temple_gain(weights, position, pawn, 1)


def stop_preference(weights: Weights, position: Position, space: int) -> float:
    stop = ROAD[space]
    return weights.stop[stop] + weights.early_stop[stop] * road_left(position, space)


def _visit(weights: Weights, position: Position, pawn: Pawn, space: int) -> float:
    stop = ROAD[space]
    if stop <= SEA:
        return panorama_card(weights, position, pawn, stop)
    if stop == FARM:
        return coin_change(weights, position, pawn, space, FARM_COINS)
    if stop == HOT_SPRING:
        points = MEAN_SPRING + pawn.traveller.spring_points
        return points + achievement_race(weights, position, pawn, BATHER, 1)
    if stop == VILLAGE:
        return village_visit(weights, position, pawn, space)
    if stop == TEMPLE:
        donations = range(1, min(pawn.coins, MAX_DONATION) + 1)
        return max([_donation(weights, position, pawn, space, coins) for coins in donations])
    if stop == ENCOUNTER:
        power = weights.encounter_bonus if pawn.traveller.encounter_points else 0.0
        power += weights.encounter_choice if pawn.traveller.encounters_drawn > 1 else 0.0
        return MEAN_ENCOUNTER + power + achievement_race(weights, position, pawn, CHATTERBOX, 1)
    # The inn comes in any case, so going there now gains only the pick of the menu.
    guests = position.pawns_on(space)
    first = weights.first_at_inn if guests == 0 and pawn.coins < 3 else 0.0
    return first + weights.late_at_inn * guests


def walks(weights: Weights, position: Position, targets: list[int], stops: Stops) -> list[float]:
    """What each stop is worth, less the turns that are lost by walking past open spaces."""
    pawn, direction = position.pawn, position.options.direction
    follower = pawn
    for other in position.player_pawns():
        if other is not pawn and (follower is pawn or position.is_behind(other, follower)):
            follower = other
    ratings: list[float] = []
    cost = 0.0
    behind = 0
    space = pawn.space
    for target in targets if direction > 0 else targets[::-1]:
        while space != target:
            space += direction
            behind += position.pawns_on(space)
        free = capacity(position, space) - position.pawns_on(space)
        worth = stops.worth(weights, position, pawn, space)
        blocks = weights.blocking != 0.0 and free == 1 and (space - follower.space) * direction > 0
        if blocks and ROAD[space] != INN and obstacle(position, follower, space) == OPEN:
            ratings.append(
                worth - cost + weights.blocking * stops.worth(weights, position, follower, space)
            )
        else:
            ratings.append(worth - cost)
        if behind == 0:  # Stopping here, the pawn would move again at once: a free turn.
            cost += weights.free_turn * max(0.0, worth)
        else:
            cost += weights.turn * free / position.options.pawns
    return ratings if direction > 0 else ratings[::-1]


def neutral_move(weights: Weights, position: Position, space: int, stops: Stops) -> float:
    """The neutral pawn is best put where the rival would like to go, and not far off."""
    own, rival = position.pawns[position.actor], position.pawns[1 - position.actor]
    denied = 0.0
    for pawn, weight in ((rival, 1.0), (own, -0.7)):
        ahead = (space - pawn.space) * position.options.direction
        if ahead > 0 and ROAD[space] != INN and obstacle(position, pawn, space) == OPEN:
            denied += weight * stops.worth(weights, position, pawn, space) / ahead
    return denied - 0.1 * abs(space - position.pawn.space)
