"""Rules of thumb for the bots: what each choice is worth, in points, without looking ahead.

The figures are estimates, set by hand and checked in the arena. None uses a hidden card.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.components import (
    ARTISAN,
    BATHER,
    CHATTERBOX,
    COLLECTOR,
    EDO,
    ENCOUNTER,
    FARM,
    FARM_COINS,
    GOURMET,
    HOT_SPRING,
    INN,
    KINKO,
    MEAL_POINTS,
    MEAL_PRICE,
    MOST_DONATION,
    NOBLE,
    NOBLE_COINS,
    PANORAMA_LENGTH,
    ROAD,
    SAMURAI,
    SAMURAI_POINTS,
    SASAYAKKO,
    SATSUKI,
    SEA,
    SOUVENIR_KIND,
    TEMPLE,
    UMEGAE,
    VILLAGE,
    YOSHIYASU,
    ZENEMON,
)
from insuto.games.tokaido.inn import meal_cost
from insuto.games.tokaido.journey import (
    ANSWER_OFFER,
    DINE,
    GIVE,
    KEEP_TILE,
    LEAD_NEUTRAL,
    PICK_ENCOUNTER,
    SHOP,
    WALK,
    Journey,
    Pawn,
)
from insuto.games.tokaido.notation import ACCEPT, BASKETS, NO_MEAL, NO_VIEW
from insuto.games.tokaido.panoramas import is_unclaimed, unfinished
from insuto.games.tokaido.road import OPEN, bar, room
from insuto.games.tokaido.scoring import old_man_bonus, tally, temple_points
from insuto.games.tokaido.stops import priest_bonus
from insuto.games.tokaido.village import basket_cost, basket_points

# Each traveller's mean score in ranked online games, less 70.
TRAVELLER_WORTH: Final = [3.7, 7.8, 9.0, 6.5, 3.1, 3.4, 1.2, 7.0, 5.9, 4.1]
# A souvenir of each kind, with the kind's mean price.
TYPICAL_SOUVENIR: Final = [(SOUVENIR_KIND.index(k), p) for k, p in enumerate([1.0, 1.5, 2.0, 2.5])]
# The odds of being able to eat at the next inn with 0, 1, 2 and 3 coins.
ODDS_OF_A_MEAL: Final = [0.0, 0.5, 0.85, 1.0]
SPARE_COIN: Final = 1.25
TURN: Final = 3.6


def rate(journey: Journey, choice: int) -> float:
    """What a legal choice of the pending decision is worth to the actor."""
    pawn = journey.pawn
    step = journey.step
    if step == WALK:
        return _stop(journey, pawn, choice) - _passed(journey, pawn, choice)
    if step == LEAD_NEUTRAL:
        return _block(journey, choice)
    if step == KEEP_TILE:
        return TRAVELLER_WORTH[choice]
    if step == SHOP:
        return _basket(journey, pawn, BASKETS[choice])
    if step == GIVE:
        return _donation(journey, pawn, pawn.space, choice)
    if step == PICK_ENCOUNTER:
        return _encounter(journey, pawn, choice)
    if step == ANSWER_OFFER:
        return float(MEAL_POINTS if choice == ACCEPT else 0)
    if step == DINE:
        return 0.0 if choice == NO_MEAL else _meal(journey, pawn, choice)
    return 0.0 if choice == NO_VIEW else _view(journey, pawn, choice)


def _road_left(journey: Journey, space: int) -> float:
    return abs(journey.rules.goal - space) / EDO


def _purse(journey: Journey, pawn: Pawn, space: int, coins: int) -> float:
    """What holding some coins at a space is worth: first the next meal, then shopping."""
    if space == journey.rules.goal:
        return 0.0
    spare = SPARE_COIN * min(1.0, _road_left(journey, space) * 6.0)
    for_meal = min(coins + (1 if pawn.traveller == KINKO else 0), len(ODDS_OF_A_MEAL) - 1)
    hunger = 0.15 if pawn.traveller == SATSUKI else 0.6
    usable = min(float(coins), 4.0 + 30.0 * _road_left(journey, space))
    return MEAL_POINTS * hunger * ODDS_OF_A_MEAL[for_meal] + spare * usable


def _coins(journey: Journey, pawn: Pawn, space: int, change: int) -> float:
    before = _purse(journey, pawn, space, pawn.coins)
    return _purse(journey, pawn, space, pawn.coins + change) - before


def _race(journey: Journey, pawn: Pawn, achievement: int, gain: int) -> float:
    """What adding to a tally does for the chances of its achievement."""
    rivals = [tally(journey, other, achievement) for other in journey.pawns if other is not pawn]
    lead = tally(journey, pawn, achievement) - max(rivals)
    doubt = 0.5 + 5.0 * _road_left(journey, pawn.space)
    before = max(-1.0, min(1.0, (lead + 0.5) / doubt))
    after = max(-1.0, min(1.0, (lead + gain + 0.5) / doubt))
    return (after - before) * 1.5


def _view(journey: Journey, pawn: Pawn, panorama: int) -> float:
    card = pawn.panoramas[panorama] + 1
    missing = PANORAMA_LENGTH[panorama] - card
    first = 3.0 if is_unclaimed(journey, panorama) else 0.0
    if missing == 0:
        return card + first
    # Every later card of this panorama will score one more.
    later = min(float(missing), 3.0 * _road_left(journey, pawn.space))
    return card + 0.6 * later + first * later / missing / (missing + 2)


def _meal(journey: Journey, pawn: Pawn, meal: int) -> float:
    cost = meal_cost(pawn, meal)
    counted = cost if journey.rules.gourmet_by_paid else MEAL_PRICE[meal]
    price = _coins(journey, pawn, pawn.space, -cost)
    # There are farms before the next inn, so an empty purse is not yet a lost meal.
    return MEAL_POINTS + 0.6 * price + _race(journey, pawn, GOURMET, counted) + 0.01 * counted


def _basket(journey: Journey, pawn: Pawn, basket: tuple[int, ...]) -> float:
    promise = 1.6 * len(basket) * _road_left(journey, pawn.space)
    return (
        basket_points(pawn, basket)
        + promise
        + _race(journey, pawn, COLLECTOR, len(basket))
        + _coins(journey, pawn, pawn.space, -basket_cost(pawn, basket))
    )


def _village(journey: Journey, pawn: Pawn, space: int) -> float:
    """The likely profit of a village stop: each kind is on show about six times in ten."""
    discount = 0.7 if pawn.traveller in (ZENEMON, SASAYAKKO) else 1.0
    coin = -_coins(journey, pawn, space, -min(pawn.coins, 2)) / min(pawn.coins, 2)
    profit = 0.0
    for card, price in TYPICAL_SOUVENIR:
        worth = basket_points(pawn, (card,)) + 1.0 + 1.6 * _road_left(journey, space)
        if price * discount <= pawn.coins:
            profit += 0.6 * max(0.0, worth - coin * price * discount)
    stocked = min(journey.souvenirs.size(), 3) / 3.0
    return profit * min(1.0, pawn.coins / 4.0) * stocked


def _temple_gain(journey: Journey, pawn: Pawn, gift: int) -> float:
    """The points for a gift, and for the climb in the ranking, which is surer late on."""
    climb = temple_points(journey, pawn.donated + gift) - temple_points(journey, pawn.donated)
    sure = 1.0 - 0.8 * _road_left(journey, pawn.space)
    first_gift = 2.0 if pawn.donated == 0 and gift > 0 else 0.0
    return gift * (1.0 + 0.7 * (1.0 - sure)) + first_gift + 0.7 * sure * (climb - first_gift)


def _donation(journey: Journey, pawn: Pawn, space: int, coins: int) -> float:
    gain = _temple_gain(journey, pawn, coins + priest_bonus(pawn))
    return gain + _coins(journey, pawn, space, -coins)


def _encounter(journey: Journey, pawn: Pawn, card: int) -> float:
    if card <= SEA:
        panoramas = unfinished(pawn) if pawn.has_finished(card) else [card]
        return max([0.0] + [_view(journey, pawn, panorama) for panorama in panoramas])
    if card == ARTISAN:
        return 1.0 + sum([basket_points(pawn, (gift,)) for gift, _ in TYPICAL_SOUVENIR]) / 4.0
    if card == SAMURAI:
        return float(SAMURAI_POINTS)
    if card == NOBLE:
        return _coins(journey, pawn, pawn.space, NOBLE_COINS)
    return _temple_gain(journey, pawn, 1)


def _stop(journey: Journey, pawn: Pawn, space: int) -> float:
    stop = ROAD[space]
    if stop <= SEA:
        return _view(journey, pawn, stop)
    if stop == FARM:
        return _coins(journey, pawn, space, FARM_COINS)
    if stop == HOT_SPRING:
        return 2.5 + old_man_bonus(pawn) + _race(journey, pawn, BATHER, 1)
    if stop == VILLAGE:
        return _village(journey, pawn, space)
    if stop == TEMPLE:
        gifts = range(1, min(pawn.coins, MOST_DONATION) + 1)
        return max([_donation(journey, pawn, space, coins) for coins in gifts])
    if stop == ENCOUNTER:
        power = 2.2 if pawn.traveller == UMEGAE else 0.9 if pawn.traveller == YOSHIYASU else 0.0
        return 3.4 + power + _race(journey, pawn, CHATTERBOX, 1)
    # The inn comes in any case, so going there now gains only the pick of the menu.
    return 1.0 if journey.crowd(space) == 0 and pawn.coins < 3 else 0.0


def _passed(journey: Journey, pawn: Pawn, target: int) -> float:
    """What it costs to walk past open places: each is a share of a turn that is never taken."""
    cost = 0.0
    behind = 0
    for space in range(pawn.space + journey.rules.heading, target, journey.rules.heading):
        behind += journey.crowd(space)
        if bar(journey, pawn, space) != OPEN:
            continue
        if behind == 0:  # Stopping here, the pawn would move again at once: a free turn.
            cost += max(0.0, _stop(journey, pawn, space))
        else:
            cost += TURN * (room(journey, space) - journey.crowd(space)) / journey.rules.pawns
    return cost


def _block(journey: Journey, space: int) -> float:
    """The neutral pawn is best put where the rival would like to go, and not far off."""
    own, rival = journey.pawns[journey.actor], journey.pawns[1 - journey.actor]
    denied = 0.0
    for pawn, weight in ((rival, 1.0), (own, -0.7)):
        ahead = (space - pawn.space) * journey.rules.heading
        if ahead > 0 and ROAD[space] != INN and bar(journey, pawn, space) == OPEN:
            denied += weight * _stop(journey, pawn, space) / ahead
    return denied - 0.1 * abs(space - journey.pawn.space)
