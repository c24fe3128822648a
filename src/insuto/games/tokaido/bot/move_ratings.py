"""Rules of thumb for the bots: what each choice is worth, in points, without looking ahead.

None uses a hidden card.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules.components import (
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
    MAX_DONATION,
    MEAL_POINTS,
    MEAL_PRICE,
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
from insuto.games.tokaido.rules.inn import meal_cost
from insuto.games.tokaido.rules.notation import ACCEPT, BASKETS, NO_MEAL, NO_VIEW
from insuto.games.tokaido.rules.panoramas import is_unclaimed, unfinished
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    DINE,
    GIVE,
    KEEP_TILE,
    LEAD_NEUTRAL,
    PICK_ENCOUNTER,
    SHOP,
    WALK,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import OPEN, bar, room
from insuto.games.tokaido.rules.scoring import old_man_bonus, tally, temple_points
from insuto.games.tokaido.rules.temple import priest_bonus
from insuto.games.tokaido.rules.village import basket_cost, basket_points

# A souvenir of each kind, with the kind's mean price.
TYPICAL_SOUVENIR: Final = [(SOUVENIR_KIND.index(k), p) for k, p in enumerate([1.0, 1.5, 2.0, 2.5])]


def rate(w: Weights, journey: Position, moves: list[int]) -> list[float]:
    """What some legal moves are worth to the actor."""
    step = journey.pending()
    if journey.step != WALK:
        return [_choice(w, journey, move - step.first) for move in moves]
    spaces = step.choices(journey)
    walks = _walks(w, journey, spaces)
    if len(moves) == len(spaces):
        return walks
    return [walks[spaces.index(move - step.first)] for move in moves]


def _choice(w: Weights, journey: Position, choice: int) -> float:
    pawn = journey.pawn
    step = journey.step
    if step == LEAD_NEUTRAL:
        return _block(w, journey, choice)
    if step == KEEP_TILE:
        return w.traveller[choice]
    if step == SHOP:
        return _basket(w, journey, pawn, BASKETS[choice])
    if step == GIVE:
        return _donation(w, journey, pawn, pawn.space, choice)
    if step == PICK_ENCOUNTER:
        return _encounter(w, journey, pawn, choice)
    if step == ANSWER_OFFER:
        return float(MEAL_POINTS if choice == ACCEPT else 0)
    if step == DINE:
        return 0.0 if choice == NO_MEAL else _meal(w, journey, pawn, choice)
    return 0.0 if choice == NO_VIEW else _view(w, journey, pawn, choice)


def _road_left(journey: Position, space: int) -> float:
    return abs(journey.rules.goal - space) / EDO


def _purse(w: Weights, journey: Position, pawn: Pawn, space: int, coins: int) -> float:
    """What holding some coins at a space is worth: first the next meal, then shopping."""
    if space == journey.rules.goal:
        return 0.0
    spare = w.spare_coin * min(1.0, _road_left(journey, space) * w.coins_fade)
    for_meal = min(coins + (1 if pawn.traveller == KINKO else 0), len(w.meal_odds) - 1)
    hunger = w.satsukis_hunger if pawn.traveller == SATSUKI else w.hunger
    usable = min(float(coins), w.usable_coins + w.usable_early * _road_left(journey, space))
    return MEAL_POINTS * hunger * w.meal_odds[for_meal] + spare * usable


def _coins(w: Weights, journey: Position, pawn: Pawn, space: int, change: int) -> float:
    before = _purse(w, journey, pawn, space, pawn.coins)
    return _purse(w, journey, pawn, space, pawn.coins + change) - before


def _race(w: Weights, journey: Position, pawn: Pawn, achievement: int, gain: int) -> float:
    """What adding to a tally does for the chances of its achievement."""
    best = 0
    for other in journey.pawns:
        if other is not pawn:
            best = max(best, tally(journey, other, achievement))
    lead = tally(journey, pawn, achievement) - best
    doubt = 0.5 + 5.0 * _road_left(journey, pawn.space)
    before = max(-1.0, min(1.0, (lead + 0.5) / doubt))
    after = max(-1.0, min(1.0, (lead + gain + 0.5) / doubt))
    return (after - before) * w.race


def _view(w: Weights, journey: Position, pawn: Pawn, panorama: int) -> float:
    card = pawn.panoramas[panorama] + 1
    missing = PANORAMA_LENGTH[panorama] - card
    first = 3.0 if is_unclaimed(journey, panorama) else 0.0
    if missing == 0:
        return card + first
    # Every later card of this panorama will score one more.
    later = min(float(missing), w.views_to_come * _road_left(journey, pawn.space))
    return (
        card
        + w.later_view * later
        + (w.first_to_finish if first else 0.0) * later / missing / (missing + 2)
    )


def _meal(w: Weights, journey: Position, pawn: Pawn, meal: int) -> float:
    cost = meal_cost(pawn, meal)
    counted = cost if journey.rules.gourmet_by_paid else MEAL_PRICE[meal]
    price = _coins(w, journey, pawn, pawn.space, -cost)
    # There are farms before the next inn, so an empty purse is not yet a lost meal.
    return (
        MEAL_POINTS
        + w.meal_price * price
        + _race(w, journey, pawn, GOURMET, counted)
        + 0.01 * counted
    )


def _basket(w: Weights, journey: Position, pawn: Pawn, basket: tuple[int, ...]) -> float:
    promise = w.souvenir_promise * len(basket) * _road_left(journey, pawn.space)
    promise += w.souvenir * len(basket)
    return (
        basket_points(pawn, basket)
        + promise
        + _race(w, journey, pawn, COLLECTOR, len(basket))
        + _coins(w, journey, pawn, pawn.space, -basket_cost(pawn, basket))
    )


def _village(w: Weights, journey: Position, pawn: Pawn, space: int) -> float:
    """The likely profit of a village stop: each kind is on show about six times in ten."""
    discount = 0.7 if pawn.traveller in (ZENEMON, SASAYAKKO) else 1.0
    coin = -_coins(w, journey, pawn, space, -min(pawn.coins, 2)) / min(pawn.coins, 2)
    profit = 0.0
    for card, price in TYPICAL_SOUVENIR:
        worth = basket_points(pawn, (card,)) + 1.0 + w.souvenir_promise * _road_left(journey, space)
        if price * discount <= pawn.coins:
            profit += w.on_show * max(0.0, worth - coin * price * discount)
    stocked = min(journey.souvenirs.size(), 3) / 3.0
    return profit * min(1.0, pawn.coins / 4.0) * stocked


def _temple_gain(w: Weights, journey: Position, pawn: Pawn, gift: int) -> float:
    """The points for a gift, and for the climb in the ranking, which is surer late on."""
    climb = temple_points(journey, pawn.donated + gift) - temple_points(journey, pawn.donated)
    sure = 1.0 - w.ranking_doubt * _road_left(journey, pawn.space)
    first_gift = w.first_gift if pawn.donated == 0 and gift > 0 else 0.0
    return (
        gift * (1.0 + w.early_gift * (1.0 - sure))
        + first_gift
        + w.climb * sure * (climb - first_gift)
    )


def _donation(w: Weights, journey: Position, pawn: Pawn, space: int, coins: int) -> float:
    gain = _temple_gain(w, journey, pawn, coins + priest_bonus(pawn))
    return gain + _coins(w, journey, pawn, space, -coins)


def _encounter(w: Weights, journey: Position, pawn: Pawn, card: int) -> float:
    if card <= SEA:
        panoramas = unfinished(pawn) if pawn.has_finished(card) else [card]
        return max([0.0] + [_view(w, journey, pawn, panorama) for panorama in panoramas])
    if card == ARTISAN:
        return 1.0 + sum([basket_points(pawn, (gift,)) for gift, _ in TYPICAL_SOUVENIR]) / 4.0
    if card == SAMURAI:
        return float(SAMURAI_POINTS)
    if card == NOBLE:
        return _coins(w, journey, pawn, pawn.space, NOBLE_COINS)
    return _temple_gain(w, journey, pawn, 1)


def _stop(w: Weights, journey: Position, pawn: Pawn, space: int) -> float:
    liking = w.stop[ROAD[space]] + w.early_stop[ROAD[space]] * _road_left(journey, space)
    return _visit(w, journey, pawn, space) + liking


def _visit(w: Weights, journey: Position, pawn: Pawn, space: int) -> float:
    stop = ROAD[space]
    if stop <= SEA:
        return _view(w, journey, pawn, stop)
    if stop == FARM:
        return _coins(w, journey, pawn, space, FARM_COINS)
    if stop == HOT_SPRING:
        return 2.5 + old_man_bonus(pawn) + _race(w, journey, pawn, BATHER, 1)
    if stop == VILLAGE:
        return _village(w, journey, pawn, space)
    if stop == TEMPLE:
        gifts = range(1, min(pawn.coins, MAX_DONATION) + 1)
        return max([_donation(w, journey, pawn, space, coins) for coins in gifts])
    if stop == ENCOUNTER:
        power = w.umegae if pawn.traveller == UMEGAE else 0.0
        power += w.yoshiyasu if pawn.traveller == YOSHIYASU else 0.0
        return 3.4 + power + _race(w, journey, pawn, CHATTERBOX, 1)
    # The inn comes in any case, so going there now gains only the pick of the menu.
    guests = journey.crowd(space)
    return (w.first_at_inn if guests == 0 and pawn.coins < 3 else 0.0) + w.late_at_inn * guests


def _walks(w: Weights, journey: Position, targets: list[int]) -> list[float]:
    """Each stop, less the cost of walking past open places: turns that are never taken."""
    pawn, heading = journey.pawn, journey.rules.heading
    follower = pawn
    for other in journey.travellers():
        if other is not pawn and (follower is pawn or journey.is_behind(other, follower)):
            follower = other
    ratings: list[float] = []
    cost = 0.0
    behind = 0
    space = pawn.space
    for target in targets if heading > 0 else targets[::-1]:
        while space != target:
            space += heading
            behind += journey.crowd(space)
        free = room(journey, space) - journey.crowd(space)
        worth = _stop(w, journey, pawn, space)
        blocks = w.blocking != 0.0 and free == 1 and (space - follower.space) * heading > 0
        if blocks and ROAD[space] != INN and bar(journey, follower, space) == OPEN:
            ratings.append(worth - cost + w.blocking * _stop(w, journey, follower, space))
        else:
            ratings.append(worth - cost)
        if behind == 0:  # Stopping here, the pawn would move again at once: a free turn.
            cost += w.free_turn * max(0.0, worth)
        else:
            cost += w.turn * free / journey.rules.pawns
    return ratings if heading > 0 else ratings[::-1]


def _block(w: Weights, journey: Position, space: int) -> float:
    """The neutral pawn is best put where the rival would like to go, and not far off."""
    own, rival = journey.pawns[journey.actor], journey.pawns[1 - journey.actor]
    denied = 0.0
    for pawn, weight in ((rival, 1.0), (own, -0.7)):
        ahead = (space - pawn.space) * journey.rules.heading
        if ahead > 0 and ROAD[space] != INN and bar(journey, pawn, space) == OPEN:
            denied += weight * _stop(w, journey, pawn, space) / ahead
    return denied - 0.1 * abs(space - journey.pawn.space)
