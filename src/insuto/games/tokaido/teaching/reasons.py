"""The facts that speak for a move."""

from __future__ import annotations

from collections.abc import Iterator

from insuto.games.tokaido.rules import components as box
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.inn import meal_cost
from insuto.games.tokaido.rules.notation import ACCEPT, BASKETS, NO_MEAL, NO_VIEW
from insuto.games.tokaido.rules.panoramas import is_unclaimed
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import OPEN, bar
from insuto.games.tokaido.rules.temple import priest_bonus
from insuto.games.tokaido.rules.village import basket_cost, basket_points
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

Reasons = Iterator[Event]


def reasons(journey: Position, move: int) -> list[Event]:
    of_step = {
        steps.KEEP_TILE: _tile,
        steps.WALK: _walk,
        steps.LEAD_NEUTRAL: _lead,
        steps.SHOP: _shop,
        steps.GIVE: _give,
        steps.PICK_ENCOUNTER: _meet,
        steps.GUIDE_VIEW: _choose_view,
        steps.SKETCH: _choose_view,
        steps.ANSWER_OFFER: _answer,
        steps.DINE: _dine,
    }
    return list(of_step[journey.step](journey, move - journey.pending().first))


def _tile(journey: Position, tile: int) -> Reasons:
    yield reason("keep", "TK-11", traveller=box.TRAVELLERS[tile])
    yield reason("power", "TK-13", power=box.TRAVELLERS[tile], coins=box.STARTING_COINS[tile])


def _walk(journey: Position, space: int) -> Reasons:
    pawn, stop = journey.pawn, box.ROAD[space]
    yield reason("go", "TK-21", stop=box.STOPS[stop], steps=abs(space - pawn.space))
    if stop <= box.SEA:
        yield _view(journey, stop)
    elif stop == box.FARM:
        yield reason("farm", "TK-30", before=pawn.coins, after=pawn.coins + box.FARM_COINS)
    elif stop == box.HOT_SPRING:
        bonus = scoring.old_man_bonus(pawn)
        yield reason("spring", "TK-31", least=2 + bonus, most=3 + bonus)
        yield from _race(journey, box.BATHER, 1)
    elif stop == box.VILLAGE:
        best = max(basket_points(pawn, (card,)) for card in box.SOUVENIR_CARDS)
        yield reason("village", "TK-35", coins=pawn.coins, points=best)
    elif stop == box.TEMPLE:
        yield _ranking(journey, 1)
    elif stop == box.ENCOUNTER:
        yield reason("encounter", "TK-37")
        yield from _race(journey, box.CHATTERBOX, 1)
    else:
        yield reason("inn", "TK-42", order=journey.crowd(space) + 1, coins=pawn.coins)
    others = (other for other in journey.pawns if other is not pawn)
    if stop != box.INN and all((o.space - space) * journey.rules.heading >= 0 for o in others):
        yield reason("again", "TK-20")
    passed = range(pawn.space + journey.rules.heading, space, journey.rules.heading)
    if count := sum(bar(journey, pawn, each) == OPEN for each in passed):
        yield reason("skips", "TK-21", count=count)


def _lead(journey: Position, space: int) -> Reasons:
    stop, rival = box.ROAD[space], journey.pawns[1 - journey.actor]
    yield reason("lead", "TK-71", stop=box.STOPS[stop], steps=abs(space - journey.pawn.space))
    ahead = (space - rival.space) * journey.rules.heading > 0
    if stop == box.INN:
        yield reason("lead-inn", "TK-74")
    elif ahead and bar(journey, rival, space) == OPEN:
        yield reason("blocks", "TK-23", seat=rival.seat)
    else:
        yield reason("blocks-nobody", "TK-23", seat=rival.seat)
    if stop == box.TEMPLE:
        yield reason("lead-temple", "TK-73", total=journey.pawn.donated + 1)


def _shop(journey: Position, choice: int) -> Reasons:
    pawn, basket = journey.pawn, BASKETS[choice]
    if not basket:
        yield reason("buy-nothing", "TK-33")
        yield reason("saves", "TK-44", coins=pawn.coins)
        return
    cost = basket_cost(pawn, basket)
    yield reason("buy", "TK-33", souvenir=[box.SOUVENIRS[card] for card in basket])
    yield _bargain("TK-35", basket_points(pawn, basket), cost, pawn.coins)
    yield from _race(journey, box.COLLECTOR, len(basket))


def _give(journey: Position, coins: int) -> Reasons:
    pawn = journey.pawn
    yield reason("donate", "TK-32", count=coins)
    yield _bargain("TK-32", coins + priest_bonus(pawn), coins, pawn.coins)
    yield _ranking(journey, coins)


def _meet(journey: Position, card: int) -> Reasons:
    yield reason("meet", "TK-53", encounter=box.ENCOUNTERS[card])
    if card <= box.SEA and not journey.pawn.has_finished(card):
        yield _view(journey, card)
    else:
        yield reason("effect", "TK-37", effect=box.ENCOUNTERS[card])


def _choose_view(journey: Position, panorama: int) -> Reasons:
    if panorama == NO_VIEW:
        yield reason("view-nothing", "TK-37a")
        yield reason("no-points", "TK-37a")
    else:
        yield reason("view", "TK-36", panorama=box.PANORAMAS[panorama])
        yield _view(journey, panorama)


def _answer(journey: Position, answer: int) -> Reasons:
    if answer == ACCEPT:
        yield reason("accept", "TK-54")
        yield _bargain("TK-54", box.MEAL_POINTS, 0, journey.pawn.coins)
    else:
        yield reason("refuse", "TK-54")
        yield reason("must-pay", "TK-44", coins=journey.pawn.coins)


def _dine(journey: Position, meal: int) -> Reasons:
    pawn = journey.pawn
    if meal == NO_MEAL:
        yield reason("eat-nothing", "TK-44")
        yield reason("no-points", "TK-44")
        return
    cost = meal_cost(pawn, meal)
    yield reason("eat", "TK-42", meal=box.MEALS[meal])
    yield _bargain("TK-42", box.MEAL_POINTS, cost, pawn.coins)
    counted = cost if journey.rules.gourmet_by_paid else box.MEAL_PRICE[meal]
    yield from _race(journey, box.GOURMET, counted)


def _bargain(rule: str, points: int, cost: int, coins: int) -> Event:
    return reason("bargain", rule, points=points, cost=cost, left=coins - cost)


def _view(journey: Position, panorama: int) -> Event:
    card, length = journey.pawn.panoramas[panorama] + 1, box.PANORAMA_LENGTH[panorama]
    name = box.PANORAMAS[panorama]
    if card == length and is_unclaimed(journey, panorama):
        bonus = box.ACHIEVEMENT_POINTS + scoring.old_man_bonus(journey.pawn)
        return reason("finishes-first", "TK-61", panorama=name, points=card, bonus=bonus)
    return reason("panorama", "TK-36", panorama=name, points=card, length=length)


def _ranking(journey: Position, coins: int) -> Event:
    pawn = journey.pawn
    before = scoring.temple_points(journey, pawn.donated)
    after = scoring.temple_points(journey, pawn.donated + coins + priest_bonus(pawn))
    key = "climbs" if after > before else "holds"
    return reason(key, "TK-64", count=coins, before=before, after=after)


def _race(journey: Position, achievement: int, gain: int) -> Reasons:
    """That a gain puts the pawn at the head of a count which it did not lead alone."""
    pawn = journey.pawn
    own = scoring.tally(journey, pawn, achievement)
    best = max(scoring.tally(journey, p, achievement) for p in journey.pawns if p is not pawn)
    if gain and own <= best <= own + gain:
        name = box.ACHIEVEMENTS[achievement]
        yield reason("leads", "TK-62", achievement=name, own=own + gain, best=best)
