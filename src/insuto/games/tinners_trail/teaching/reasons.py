"""The facts of a position that speak for or against a move."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from insuto.games.tinners_trail.bot.position_value import mean
from insuto.games.tinners_trail.bot.pruning import leaves_too_little
from insuto.games.tinners_trail.rules.components import (
    COPPER,
    DEVELOPMENT_RULE,
    DEVELOPMENTS,
    MAX_TIME,
    ORES,
    PROSPECTORS,
    ROUNDS,
    TIN,
)
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, NOBODY, PUMP, Position
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.teaching import outlook
from insuto.games.tinners_trail.teaching.measures import WORKING_MONEY, investments
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason, unexplained

Reasons = Iterator[Event]

LOW_CEILING = 3
"""A ceiling needs explaining if the mine would clear this many times as much."""
NEARLY = 0.7
"""The share of one site's profit at which another is nearly as good."""


def reasons(position: Position, move: int) -> list[Event]:
    """A move's name, and then what it would do."""
    verb, *words = position.text(move).split()
    if verb not in (*DEVELOPMENTS, *REASONS):
        return unexplained(position, move)
    ids = [area.id for area in position.board.areas]
    things = [
        ids.index(weights) if weights in ids else int(weights)
        for weights in words
        if weights != "nothing"
    ]
    if verb in DEVELOPMENTS:
        return list(_development(position, move, verb, things))
    if verb == "pump" and things:
        return [reason("pump", "TT-51", place=_place(position, *things)), *_effects(position, move)]
    if verb == "invest" and things:
        return list(_invest(position, *things))
    return list(REASONS[verb](position, *things))


def context(position: Position) -> list[Event]:
    """The site on sale, or what a pound buys now and later."""
    if position.step == BID:
        return list(_site(position, position.area))
    if position.step not in (ACT, INVEST, PUMP):
        return []
    if position.round == ROUNDS - 1:
        return [reason("last-round", "TT-66")]
    now, then = position.board.points[-1][position.round : position.round + 2]
    found = [reason("rates", "TT-58", cost=position.board.costs[-1], now=now, then=then)]
    if position.step == INVEST:
        found.append(reason("working-money", "TT-65", money=WORKING_MONEY))
    return found


def top_bid(price: int) -> Event:
    return reason("top-bid", "TT-31", bid=price) if price else reason("no-bid", "TT-31")


def why_low(position: Position, price: int) -> Reasons:
    """What keeps a ceiling down, if it is far below what the mine on sale would clear."""
    area = position.area
    profit = outlook.clears(position, area, max(1, price))
    if price * LOW_CEILING > profit or profit <= 0:
        return
    other = outlook.best_other_site(position, area)
    if leaves_too_little(position, price + 1):
        yield reason("ceiling-for-digging", "TT-79")
    elif other is not None and outlook.clears(position, other, max(1, price)) >= NEARLY * profit:
        yield reason("ceiling-for-other-site", "TT-31", place=_place(position, other))


def _place(position: Position, *areas: int) -> dict[str, str]:
    """Names come from the data file, so no message can word them."""
    named = [position.board.areas[area] for area in areas]
    return {
        "en": " – ".join(area.name for area in named),
        "ja": " – ".join(area.name_ja for area in named),
    }


def auction(position: Position, area: int, price: int | None = None) -> Reasons:
    yield reason("auction", "TT-29", place=_place(position, area))
    yield from _site(position, area)
    yield _clears(position, "clears", area, price or outlook.likely_price(position, area))
    rivals_money = [p.money for p in position.seats if p.seat != position.actor and p.may_bid()]
    if max(rivals_money, default=0) <= 1:
        yield reason("no-rival-bidder", "TT-30")
    else:
        yield reason(
            "rivals-money",
            "TT-32",
            most=max(rivals_money),
            money=position.seats[position.actor].money,
        )


def _site(position: Position, area: int) -> Reasons:
    ground = position.ground
    if ground.is_empty(area):
        mine = outlook.site(position, area)
        ore, water = mine.tin + mine.copper, mine.water
        yield reason("unknown-site", "TT-64", ore=round(ore, 1), water=round(water, 1))
    else:
        tin, copper = ground.tin[area], ground.copper[area]
        worth = ore_worth(position, tin, copper)
        yield reason("site", "TT-57", tin=tin, copper=copper, worth=worth, water=ground.water[area])


def _clears(position: Position, key: str, area: int, price: int) -> Event:
    pounds = outlook.clears(position, area, price)
    key += "" if pounds >= 0 else "-loss"
    return reason(key, "TT-31", place=_place(position, area), price=price, pounds=abs(pounds))


def _bid(position: Position, bid: int) -> Reasons:
    yield reason("bid", "TT-31", bid=bid, place=_place(position, position.area))
    if bid > position.high_bid + 1:
        yield reason("jumps", "TT-31", least=position.high_bid + 1)
    yield _clears(position, "clears", position.area, bid)
    yield reason("left-to-dig", "TT-79", money=position.seats[position.actor].money - bid)


def _drop(position: Position) -> Reasons:
    yield reason("drop", "TT-73")
    money = position.seats[position.actor].money
    yield reason("keeps-money", "TT-33", money=money, bid=position.high_bid + 1)
    if (other := outlook.best_other_site(position, position.area)) is not None:
        yield _clears(position, "other-site", other, outlook.likely_price(position, other))


def _dig(position: Position, area: int, tin: int, copper: int) -> Reasons:
    water, worth = position.ground.water[area], ore_worth(position, tin, copper)
    cost = (tin + copper) * water
    yield reason("dig", "TT-39", place=_place(position, area), tin=tin, copper=copper)
    key = "dig-profit" if worth >= cost else "dig-loss"
    yield reason(key, "TT-40", cost=cost, worth=worth, gap=abs(worth - cost))
    for ore, count in ((TIN, tin), (COPPER, copper)):
        price, usual = position.price(ore), mean(position.board.price_tables[ore].prices)
        if count and abs(price - usual) >= 1 and position.round < ROUNDS - 1:
            key = "dear" if price > usual else "cheap"
            yield reason(key, "TT-19", ore=ORES[ore], price=price)
    left = position.ground.tin[area] + position.ground.copper[area] - tin - copper
    if left:
        yield reason("seepage", "TT-41", left=left, water=water + 1)
    else:
        yield reason("worked-out", "TT-39")


def _development(position: Position, move: int, piece: str, areas: list[int]) -> Reasons:
    kind = DEVELOPMENTS.index(piece)
    yield reason(piece, DEVELOPMENT_RULE[kind], place=_place(position, *areas))
    yield from _effects(position, move)
    if position.display[kind] == 1:
        yield reason("last-piece", "TT-42", piece=piece)


def _effects(position: Position, move: int) -> Reasons:
    """What a move does to the mines that it touches, the actor's own first."""
    ground, touched = position.ground, position.preview(move)["areas"]
    areas = [area for area in position.board.all_areas if position.area_id(area) in touched]
    own = [area for area in areas if ground.owner[area] == position.actor]
    for area in own:
        after, place = touched[position.area_id(area)], _place(position, area)
        tin, copper, water = after["cubes"]
        if after["capacity"] > ground.capacity(area):
            yield reason("capacity", "TT-38", place=place, capacity=after["capacity"])
        if tin > ground.tin[area]:
            yield reason("more-ore", "TT-49", place=place, worth=ore_worth(position, 1, 1))
        if water < ground.water[area]:
            before = ground.water[area]
            yield reason("drains", "TT-40", place=place, was=before, now=water, ore=tin + copper)
    if not own:
        yield reason("not-yours", "TT-82")
    theirs = [area for area in areas if ground.owner[area] not in (NOBODY, position.actor)]
    if len(theirs) == 1:
        seat = ground.owner[theirs[0]]
        yield reason("helps-rival", "TT-82", place=_place(position, *theirs), seat=seat)
    elif theirs:
        yield reason("helps-rivals", "TT-82", place=[_place(position, area) for area in theirs])


def _pumps(position: Position, count: int) -> Reasons:
    yield reason("pumps", "TT-51", count=count)
    ground = position.ground
    ore = [tin + copper for tin, copper in zip(ground.tin, ground.copper, strict=True)]
    wet = [n for n, owner in enumerate(ground.owner) if owner == position.actor and ground.water[n]]
    if wet:
        area = max(wet, key=lambda area: ore[area])
        was = ground.water[area]
        now = max(0, was - count)
        yield reason(
            "could-drain", "TT-40", place=_place(position, area), was=was, now=now, ore=ore[area]
        )
    else:
        yield reason("nothing-to-drain", "TT-82")


def _stop_pumping(position: Position) -> Reasons:
    yield reason("stop-pumping", "TT-84")
    yield reason("pumps-lost", "TT-52", count=position.pumps)


def _pasties(position: Position) -> Reasons:
    player = position.seats[position.actor]
    yield reason("pasties", "TT-53")
    yield reason("one-pound", "TT-53", money=player.money + 1, time=MAX_TIME - player.time - 1)


def _pass(position: Position) -> Reasons:
    order = len(position.order) + 1
    yield reason("pass", "TT-54")
    yield reason("new-order", "TT-54", order=order)
    if order <= PROSPECTORS and position.round < ROUNDS - 1:
        yield reason("will-prospect", "TT-63")
    yield reason("time-unused", "TT-24", time=MAX_TIME - position.seats[position.actor].time)


def _invest(position: Position, cost: int) -> Reasons:
    points = position.board.points[position.board.costs.index(cost)]
    left = position.seats[position.actor].money - cost
    yield reason("invest", "TT-59", cost=cost, points=points[position.round])
    if more := investments(position, position.board.costs.index(cost))[1:]:
        extra = sum(position.board.costs[row] for row in more)
        bought = sum(position.board.points[row][position.round] for row in more)
        left -= extra
        yield reason("then-invest", "TT-60", count=len(more), cost=extra, points=bought)
    if position.round < ROUNDS - 1:
        yield reason("left-for-later", "TT-65", money=left)
    else:
        yield reason("left-at-the-end", "TT-66", money=left)


def _stop_investing(position: Position) -> Reasons:
    money = position.seats[position.actor].money
    yield reason("stop-investing", "TT-60")
    if position.round < ROUNDS - 1:
        yield reason("left-for-later", "TT-65", money=money)
    else:
        yield reason("left-at-the-end", "TT-66", money=money)


def _prospect(position: Position, area: int) -> Reasons:
    yield reason("prospect", "TT-63", place=_place(position, area))
    yield from _site(position, area)
    yield reason("no-claim", "TT-63", order=position.order.index(position.actor) + 1)


REASONS: dict[str, Callable[..., Reasons]] = {
    "auction": auction,
    "bid": _bid,
    "drop": _drop,
    "dig": _dig,
    "pumps": _pumps,
    "pump": _stop_pumping,
    "pasties": _pasties,
    "pass": _pass,
    "invest": _stop_investing,
    "prospect": _prospect,
}
