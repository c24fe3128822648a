"""The facts that speak for a move."""

from __future__ import annotations

from collections.abc import Iterator

from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules.move_table import ACCEPT, NO_MEAL, NO_PANORAMA, PURCHASES
from insuto.games.tokaido.rules.panoramas import is_unclaimed
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import OPEN, capacity, obstacle
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.rules.village import purchase_points
from insuto.games.tokaido.teaching.standing import stops_ahead
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason, unexplained

Reasons = Iterator[Event]

# Blocking a rival is worth a word if they have this few coins, or would score this much.
FEW_COINS, GOOD_CARD = 2, 3


def reasons(position: Position, move: int) -> list[Event]:
    of_step = {
        steps.KEEP_TILE: _tile,
        steps.WALK: _walk,
        steps.MOVE_NEUTRAL: _move_neutral,
        steps.BUY_SOUVENIRS: _buy,
        steps.DONATE: _donate,
        steps.PICK_ENCOUNTER: _meet,
        steps.GUIDE_PANORAMA: _choose_panorama,
        steps.INN_PANORAMA: _choose_panorama,
        steps.ANSWER_OFFER: _answer,
        steps.EAT: _eat,
    }
    if position.step not in of_step:
        return unexplained(position, move)
    return list(of_step[position.step](position, move - position.pending().first))


def _tile(position: Position, choice: int) -> Reasons:
    traveller = traveller_kept(position, choice)
    yield reason("keep", "TK-11", traveller=traveller.id)
    yield reason("power", "TK-13", power=traveller.id, coins=traveller.coins)


def _walk(position: Position, space: int) -> Reasons:
    pawn, stop = position.pawn, components.ROAD[space]
    yield reason("go", "TK-21", stop=components.STOPS[stop], steps=abs(space - pawn.space))
    yield from of_stop(position, space)
    yield from _denies(position, space)
    yield from of_distance(position, space)


def of_stop(position: Position, space: int) -> Reasons:
    """What a space's usual action would bring."""
    pawn, stop = position.pawn, components.ROAD[space]
    if stop <= components.SEA:
        yield _panorama(position, stop)
        missing = components.PANORAMA_LENGTH[stop] - pawn.panoramas[stop] - 1
        if missing and (ahead := stops_ahead(position, space).count(stop)):
            yield reason("panorama-ahead", "TK-36", count=ahead)
    elif stop == components.FARM:
        yield reason("farm", "TK-30", before=pawn.coins, after=pawn.coins + components.FARM_COINS)
    elif stop == components.HOT_SPRING:
        bonus = pawn.traveller.spring_points
        yield reason("spring", "TK-31", least=2 + bonus, most=3 + bonus)
        yield from achievement_race(position, components.BATHER, 1)
    elif stop == components.VILLAGE:
        best = max(purchase_points(pawn, (card,)) for card in components.SOUVENIR_CARDS)
        yield reason("village", "TK-35", coins=pawn.coins, points=best)
    elif stop == components.TEMPLE:
        most = min(pawn.coins, components.MAX_DONATION)
        yield reason("temple", "TK-32", coins=pawn.coins)
        yield ranking(position, max(range(1, most + 1), key=lambda n: _rank_points(position, n)))
    elif stop == components.ENCOUNTER:
        yield reason("encounter", "TK-37")
        yield from achievement_race(position, components.CHATTERBOX, 1)
    else:
        options, order = position.options, position.pawns_on(space) + 1
        yield reason("inn", "TK-42", order=order, coins=pawn.coins)
        if space != options.goal:
            leaving = order if options.leave_in_arrival_order else options.pawns + 1 - order
            yield reason("leaves", "TK-46", order=leaving, count=options.pawns)


def _denies(position: Position, space: int) -> Reasons:
    """The rival who has most need of a farm or a panorama whose last place the move takes."""
    stop = components.ROAD[space]
    if position.pawns_on(space) + 1 < capacity(position, space):
        return
    rivals = [
        each
        for each in position.player_pawns()
        if each is not position.pawn and (space - each.space) * position.options.direction > 0
    ]
    if stop == components.FARM and rivals:
        poorest = min(rivals, key=lambda each: each.coins)
        if poorest.coins <= FEW_COINS:
            yield reason("denies-farm", "TK-23", seat=poorest.seat, coins=poorest.coins)
    elif stop <= components.SEA:
        cards = {it.seat: it.panoramas[stop] + 1 for it in rivals if not it.has_finished(stop)}
        if (points := max(cards.values(), default=0)) >= GOOD_CARD:
            keenest = max(cards, key=lambda seat: cards[seat])
            yield reason("denies-panorama", "TK-23", seat=keenest, points=points)


def of_distance(position: Position, space: int) -> Reasons:
    """What walking so far does to the order of turns."""
    pawn, stop = position.pawn, components.ROAD[space]
    others = (other for other in position.pawns if other is not pawn)
    if stop != components.INN and all(
        (o.space - space) * position.options.direction >= 0 for o in others
    ):
        yield reason("again", "TK-20")
    passed = range(pawn.space + position.options.direction, space, position.options.direction)
    if count := sum(obstacle(position, pawn, each) == OPEN for each in passed):
        yield reason("skips", "TK-21", count=count)


def _move_neutral(position: Position, space: int) -> Reasons:
    stop, rival = components.ROAD[space], position.pawns[1 - position.actor]
    yield reason(
        "lead", "TK-71", stop=components.STOPS[stop], steps=abs(space - position.pawn.space)
    )
    ahead = (space - rival.space) * position.options.direction > 0
    if stop == components.INN:
        yield reason("lead-inn", "TK-74")
    elif ahead and obstacle(position, rival, space) == OPEN:
        yield reason("blocks", "TK-23", seat=rival.seat)
    else:
        yield reason("blocks-nobody", "TK-23", seat=rival.seat)
    if stop == components.TEMPLE:
        yield reason("lead-temple", "TK-73", total=position.pawn.donated + 1)


def _buy(position: Position, choice: int) -> Reasons:
    pawn, purchase = position.pawn, PURCHASES[choice]
    if not purchase:
        yield reason("buy-nothing", "TK-33")
        yield reason("saves", "TK-44", coins=pawn.coins)
        return
    cost = pawn.traveller.purchase_cost(purchase)
    yield reason("buy", "TK-33", souvenir=[components.SOUVENIRS[card] for card in purchase])
    yield points_for_coins("TK-35", purchase_points(pawn, purchase), cost, pawn.coins)
    yield from achievement_race(position, components.COLLECTOR, len(purchase))


def _donate(position: Position, coins: int) -> Reasons:
    pawn = position.pawn
    yield reason("donate", "TK-32", count=coins)
    yield points_for_coins("TK-32", coins + _from_the_bank(position), coins, pawn.coins)
    yield ranking(position, coins)


def _meet(position: Position, card: int) -> Reasons:
    yield reason("meet", "TK-53", encounter=components.ENCOUNTERS[card])
    panorama = components.PANORAMA_OF_GUIDE[card]
    if panorama != components.NOT_A_GUIDE and not position.pawn.has_finished(panorama):
        yield _panorama(position, panorama)
    else:
        yield reason("effect", "TK-37", effect=components.ENCOUNTERS[card])


def _choose_panorama(position: Position, panorama: int) -> Reasons:
    if panorama == NO_PANORAMA:
        yield reason("view-nothing", "TK-37a")
        yield reason("no-points", "TK-37a")
    else:
        yield reason("view", "TK-36", panorama=components.PANORAMAS[panorama])
        yield _panorama(position, panorama)


def _answer(position: Position, answer: int) -> Reasons:
    if answer == ACCEPT:
        yield reason("accept", "TK-54")
        yield points_for_coins("TK-54", components.MEAL_POINTS, 0, position.pawn.coins)
    else:
        yield reason("refuse", "TK-54")
        yield reason("must-pay", "TK-44", coins=position.pawn.coins)


def _eat(position: Position, meal: int) -> Reasons:
    pawn = position.pawn
    if meal == NO_MEAL:
        yield reason("eat-nothing", "TK-44")
        yield reason("no-points", "TK-44")
        return
    cost = pawn.traveller.meal_cost(meal)
    yield reason("eat", "TK-42", meal=components.MEALS[meal])
    yield points_for_coins("TK-42", components.MEAL_POINTS, cost, pawn.coins)
    counted = cost if position.options.gourmet_by_paid else components.MEAL_PRICE[meal]
    yield from achievement_race(position, components.GOURMET, counted)


def points_for_coins(rule: str, points: int, cost: int, coins: int) -> Event:
    return reason("bargain", rule, points=points, cost=cost, left=coins - cost)


def _panorama(position: Position, panorama: int) -> Event:
    card, length = position.pawn.panoramas[panorama] + 1, components.PANORAMA_LENGTH[panorama]
    name = components.PANORAMAS[panorama]
    if card == length and is_unclaimed(position, panorama):
        bonus = scoring.achievement_points(position.pawn)
        return reason("finishes-first", "TK-61", panorama=name, points=card, bonus=bonus)
    return reason("panorama", "TK-36", panorama=name, points=card, length=length)


def _from_the_bank(position: Position) -> int:
    """TK-57. With Crossroads the bank's coin comes on stopping, before any choice (TX-70)."""
    still_to_come = position.step == steps.WALK or not position.options.crossroads
    return position.pawn.traveller.temple_coins if still_to_come else 0


def _rank_points(position: Position, coins: int) -> int:
    pawn = position.pawn
    return scoring.temple_points(position, pawn.donated + coins + _from_the_bank(position))


def ranking(position: Position, coins: int) -> Event:
    before = scoring.temple_points(position, position.pawn.donated)
    after = _rank_points(position, coins)
    key = "climbs" if after > before else "holds"
    return reason(key, "TK-64", count=coins, before=before, after=after)


def achievement_race(position: Position, achievement: int, gain: int) -> Reasons:
    """A reason if a gain takes or shares the lead for an achievement not yet led alone."""
    pawn = position.pawn
    own = scoring.tally(position, pawn, achievement)
    best = max(scoring.tally(position, p, achievement) for p in position.pawns if p is not pawn)
    if gain and own <= best <= own + gain:
        name = components.ACHIEVEMENTS[achievement]
        yield reason("leads", "TK-62", achievement=name, own=own + gain, best=best)
