"""What two moves are compared by: the company as each would leave it."""

from __future__ import annotations

from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.rules import scoring, shipping
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, charge
from insuto.games.age_of_steam.rules.components import (
    BOX_COLUMN,
    BOXES,
    FIRST_BOX,
    FIRST_BUILD,
    FIRST_MOVE,
    INCOME_POINTS,
    NONE,
    SHARE_POINTS,
)
from insuto.games.age_of_steam.rules.goods import ACCEPT, city_of
from insuto.games.age_of_steam.rules.packing import hop_owner, hop_stop
from insuto.games.age_of_steam.rules.position import MAP_STEPS, Position
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.teaching import played_turns
from insuto.games.age_of_steam.teaching.bidding import budget
from insuto.games.age_of_steam.teaching.deliveries import contested, income_this_round, incomes
from insuto.games.age_of_steam.view.build_results import copy_of
from insuto.kernel.interfaces.coach import Measure


def measures(position: Position, move: int) -> list[Measure]:
    step = position.pending()
    of_step = _map_step if position.step >= MAP_STEPS else STEPS[step.name]
    return of_step(position, move - step.first)


def _company(after: Position, earned: int) -> list[Measure]:
    """The actor's network and accounts, if the round's deliveries bring `earned`."""
    company, valuation = after.company(), Valuation(after)
    future = min(1.0, valuation.rounds_left / 2)
    left = company.cash + company.income - after.expenses(company)
    track = scoring.points_by_source(after, company)["track"]
    return [
        Measure("income", "AS-48", earned, INCOME_POINTS),
        Measure("waiting", "AS-46", sum(incomes(after, 1)), 0.7 * future),
        Measure("chain", "AS-46", _longest_run(after), valuation.rounds_left),
        Measure("track", "AS-57", track, 1.0),
        Measure("engine", "AS-45", company.engine, 4.0 * future),
        Measure("tokens", "SC-24", valuation.tokens, after.map_rules.token_points),
        Measure("cash", "AS-50", max(0, left), valuation.dollar_prices[1]),
        Measure("short", "AS-50", max(0, -left - earned), -INCOME_POINTS - 1.0),
    ]


def _built(turn: played_turns.PlayedTurn) -> list[Measure]:
    found = _company(turn.after, income_this_round(turn.after))
    if begun := turn.unfinished():
        hoped = turn.once_finished()
        opened = sum(incomes(hoped, 1)) - sum(incomes(turn.after, 1))
        found += [
            Measure("begun-income", "AS-40", opened, 0.5),
            Measure("begun-chain", "AS-40", _longest_run(hoped) - _longest_run(turn.after), 2.0),
            Measure("begun-track", "AS-40", sum(line.plan.pieces for line in begun), 0.6),
            Measure("begun-cost", "AS-40", sum(line.plan.cost - line.cost for line in begun), -0.3),
        ]
    return found


def _longest_run(position: Position) -> int:
    valuation = Valuation(position)
    valuation.hauls.find(valuation.links, valuation.cubes, valuation.coming)
    return valuation.hauls.span


def _shares(position: Position, count: int) -> list[Measure]:
    return [
        *_built(played_turns.after_shares(position, count)),
        Measure("share-points", "AS-57", SHARE_POINTS * count, -1.0),
        Measure("interest", "AS-50", interest(position, count) * rounds_to_pay(position), -0.3),
    ]


def interest(position: Position, count: int) -> int:
    """What some new shares add to each round's expenses."""
    company = position.company()
    more = position.map_rules.expenses(position, company.shares + count, company.engine)
    return more - position.expenses(company)


def rounds_to_pay(position: Position) -> int:
    return position.options.rounds - position.round + 1


def _bid(position: Position, choice: int) -> list[Measure]:
    plan, bid, last = budget(position), position.company().bid, len(position.queue) - 1
    paid = choice - BIDS if choice >= BIDS else bid
    if choice == DROP:
        paid = charge(bid, last, len(position.order))
    return [
        Measure("place", "AS-19", last + 1 if choice == DROP else 1, -2.0),
        Measure("paid", "AS-19", paid, -0.5),
        Measure("from-track", "AS-35", max(0, paid - max(0, plan.spare)), -2.0),
    ]


def _action(position: Position, action: int) -> list[Measure]:
    turn = played_turns.after_action(position, action)
    found = _built(turn)
    for first, key, rule in ((FIRST_BUILD, "builds", "AS-22"), (FIRST_MOVE, "ships", "AS-21")):
        place = turn.after.order_with_first(first).index(position.actor) + 1
        found.append(Measure(key, rule, place, -0.5))
    return found


def _build(position: Position, choice: int) -> list[Measure]:
    return _built(played_turns.after_build(position, choice))


def best_way(position: Position, choice: int) -> Delivery:
    """The route that pays the actor most for a choice of a cube to ship."""
    map, cube = position.map, choice - shipping.SHIP
    return Routes(position, map.cube_colour[cube]).onward((map.cube_stop[cube],), ())[0]


def way_onward(position: Position, choice: int) -> Delivery:
    stops = (*position.route, hop_stop(choice))
    carriers = (*position.carriers, hop_owner(choice))
    return Routes(position, position.held[0]).onward(stops, carriers)[0]


def _move(position: Position, choice: int) -> list[Measure]:
    """The income is that of this turn and of the actor's turns to come in the round."""
    after, seat = copy_of(position), position.actor
    turns, gains = position.queue.count(seat) - 1, [0] * position.players
    if choice == shipping.SPEND_TOKEN:
        after.pending().make(after, choice)
        turns += 1
    elif choice == shipping.IMPROVE:
        after.company().engine += 1
    elif choice >= shipping.SHIP:
        cube, gains = choice - shipping.SHIP, best_way(position, choice).gains
        after.cubes[cube] -= 1
    exposed = contested(after, set(position.queue)).values() if turns else []
    company = _company(after, gains[seat] + sum(incomes(after)[:turns]))
    return [
        *(each for each in company if each.key != "waiting"),  # Shipping a cube is no loss.
        Measure("rivals", "AS-48", sum(gains) - gains[seat], -1.2),
        Measure("exposed", "AS-46", max((way.gains[seat] for way in exposed), default=0), -0.5),
    ]


def _route(position: Position, choice: int) -> list[Measure]:
    gains = way_onward(position, choice).gains
    return [
        Measure("income", "AS-48", gains[position.actor], INCOME_POINTS),
        Measure("rivals", "AS-48", sum(gains) - gains[position.actor], -1.2),
    ]


def _produce(position: Position, choice: int) -> list[Measure]:
    return [Measure("produces", "AS-53", int(choice == ACCEPT), 1.0)]


def _place(position: Position, choice: int) -> list[Measure]:
    colour, box = divmod(choice, BOXES)
    after, column = copy_of(position), BOX_COLUMN[box]
    if (city := city_of(position, column)) != NONE:
        after.add_cube(city, colour)
    ahead = sum(cube != NONE for cube in position.display[FIRST_BOX[column] : box])
    return [
        Measure("waiting", "AS-46", sum(incomes(after, 1)), 1.0),
        Measure("rolls", "AS-55", ahead + 1, -0.3),
    ]


def _map_step(position: Position, choice: int) -> list[Measure]:
    """Any step of a map's own is compared by the company that it leaves."""
    after = copy_of(position)
    after.queue = (position.actor, *position.queue)  # So that the phase does not end.
    after.pending().make(after, choice)
    after.queue, after.actor = (position.actor,), position.actor
    return _company(after, income_this_round(after))


STEPS = {
    "shares": _shares,
    "bid": _bid,
    "action": _action,
    "build": _build,
    "lay": _build,
    "move": _move,
    "route": _route,
    "produce": _produce,
    "place": _place,
}
