"""The facts of a position that speak for or against a move."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache

from insuto.games.tinners_trail.bot.move_ratings import Judge
from insuto.games.tinners_trail.bot.position_value import mean
from insuto.games.tinners_trail.bot.pruning import strands
from insuto.games.tinners_trail.bot.weights import Weights
from insuto.games.tinners_trail.rules import investment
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
from insuto.games.tinners_trail.rules.position import NOBODY, Position
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.kernel.events import Event
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights, reason

Facts = Iterator[Event]


def reasons(game: Position, move: int) -> list[Event]:
    """A move's name, and then what it would do."""
    verb, *words = game.text(move).split()
    ids = [area.id for area in game.board.areas]
    things = [ids.index(w) if w in ids else int(w) for w in words if w != "nothing"]
    if verb in DEVELOPMENTS:
        return list(_development(game, move, verb, things))
    if verb == "pump" and things:
        return [reason("pump", "TT-51", place=_place(game, *things)), *_effects(game, move)]
    if verb == "invest" and things:
        return list(_invest(game, *things))
    return list(FACTS[verb](game, *things))


def _place(game: Position, *areas: int) -> dict[str, str]:
    """Names come from the data file, so no message can word them."""
    named = [game.board.areas[area] for area in areas]
    return {
        "en": " – ".join(area.name for area in named),
        "ja": " – ".join(area.name_ja for area in named),
    }


def _auction(game: Position, area: int) -> Facts:
    yield reason("auction", "TT-29", place=_place(game, area))
    yield from _site(game, area)
    yield from _top_bid(game, area)
    purses = [p.money for p in game.seats if p.seat != game.actor and p.may_bid()]
    if max(purses, default=0) <= 1:
        yield reason("no-rival-bidder", "TT-30")
    else:
        yield reason("rivals-money", "TT-32", most=max(purses), money=game.seats[game.actor].money)


def _site(game: Position, area: int) -> Facts:
    ground = game.ground
    if ground.is_empty(area):
        dice, changes = game.board.dice, roll_changes(game, area)
        ore = mean(dice[TIN]) + mean(dice[COPPER]) + changes[TIN] + changes[COPPER]
        water = mean([max(0, face + changes[2]) for face in dice[2]])
        yield reason("unknown-site", "TT-64", ore=round(ore, 1), water=round(water, 1))
    else:
        tin, copper = ground.tin[area], ground.copper[area]
        worth = investment.worth(game, tin, copper)
        yield reason("site", "TT-57", tin=tin, copper=copper, worth=worth, water=ground.water[area])


@cache
def _expert(rules: Game) -> Weights:
    return Weights(expert_weights(rules))


def _top_bid(game: Position, area: int) -> Facts:
    """The expert's limit before it searches, so the advice may stop a little above or below."""
    top = Judge(game, _expert(game.setup.game)).top_bid(area)
    while top and strands(game, top):
        top -= 1
    if top:
        yield reason("top-bid", "TT-31", bid=top)


def _bid(game: Position, bid: int) -> Facts:
    yield reason("bid", "TT-31", bid=bid, place=_place(game, game.area))
    yield from _site(game, game.area)
    yield from _top_bid(game, game.area)
    yield reason("left-to-dig", "TT-79", money=game.seats[game.actor].money - bid)


def _drop(game: Position) -> Facts:
    yield reason("drop", "TT-73")
    money = game.seats[game.actor].money
    yield reason("keeps-money", "TT-33", money=money, bid=game.high_bid + 1)
    yield from _top_bid(game, game.area)
    yield reason("other-sites", "TT-29", count=game.ground.owner.count(NOBODY) - 1)


def _dig(game: Position, area: int, tin: int, copper: int) -> Facts:
    water, worth = game.ground.water[area], investment.worth(game, tin, copper)
    cost = (tin + copper) * water
    yield reason("dig", "TT-39", place=_place(game, area), tin=tin, copper=copper)
    key = "dig-profit" if worth >= cost else "dig-loss"
    yield reason(key, "TT-40", cost=cost, worth=worth, gap=abs(worth - cost))
    for ore, count in ((TIN, tin), (COPPER, copper)):
        price, usual = game.price(ore), mean(game.board.price_tables[ore].prices)
        if count and abs(price - usual) >= 1 and game.round < ROUNDS - 1:
            key = "dear" if price > usual else "cheap"
            yield reason(key, "TT-19", ore=ORES[ore], price=price)
    left = game.ground.tin[area] + game.ground.copper[area] - tin - copper
    if left:
        yield reason("seepage", "TT-41", left=left, water=water + 1)
    else:
        yield reason("worked-out", "TT-39")


def _development(game: Position, move: int, piece: str, areas: list[int]) -> Facts:
    kind = DEVELOPMENTS.index(piece)
    yield reason(piece, DEVELOPMENT_RULE[kind], place=_place(game, *areas))
    yield from _effects(game, move)
    if game.display[kind] == 1:
        yield reason("last-piece", "TT-42", piece=piece)


def _effects(game: Position, move: int) -> Facts:
    """What a move does to the mines that it touches, the actor's own first."""
    ground, touched = game.ground, game.preview(move)["areas"]
    areas = [area for area in game.board.everywhere if game.area_id(area) in touched]
    own = [area for area in areas if ground.owner[area] == game.actor]
    for area in own:
        after, place = touched[game.area_id(area)], _place(game, area)
        tin, copper, water = after["cubes"]
        if after["capacity"] > ground.capacity(area):
            yield reason("capacity", "TT-38", place=place, capacity=after["capacity"])
        if tin > ground.tin[area]:
            yield reason("more-ore", "TT-49", place=place, worth=investment.worth(game, 1, 1))
        if water < ground.water[area]:
            before = ground.water[area]
            yield reason("drains", "TT-40", place=place, was=before, now=water, ore=tin + copper)
    if not own:
        yield reason("not-yours", "TT-82")
    for area in areas:
        if ground.owner[area] not in (NOBODY, game.actor):
            yield reason("helps-rival", "TT-82", place=_place(game, area), seat=ground.owner[area])


def _pumps(game: Position, count: int) -> Facts:
    yield reason("pumps", "TT-51", count=count)
    ground = game.ground
    ore = [tin + copper for tin, copper in zip(ground.tin, ground.copper, strict=True)]
    wet = [n for n, owner in enumerate(ground.owner) if owner == game.actor and ground.water[n]]
    if wet:
        area = max(wet, key=lambda area: ore[area])
        was = ground.water[area]
        now = max(0, was - count)
        yield reason(
            "could-drain", "TT-40", place=_place(game, area), was=was, now=now, ore=ore[area]
        )
    else:
        yield reason("nothing-to-drain", "TT-82")


def _stop_pumping(game: Position) -> Facts:
    yield reason("stop-pumping", "TT-84")
    yield reason("pumps-lost", "TT-52", count=game.pumps)


def _pasties(game: Position) -> Facts:
    player = game.seats[game.actor]
    yield reason("pasties", "TT-53")
    yield reason("one-pound", "TT-53", money=player.money + 1, time=MAX_TIME - player.time - 1)


def _pass(game: Position) -> Facts:
    order = len(game.order) + 1
    yield reason("pass", "TT-54")
    yield reason("new-order", "TT-54", order=order)
    if order <= PROSPECTORS and game.round < ROUNDS - 1:
        yield reason("will-prospect", "TT-63")
    yield reason("time-unused", "TT-24", time=MAX_TIME - game.seats[game.actor].time)


def _invest(game: Position, cost: int) -> Facts:
    points = game.board.points[game.board.costs.index(cost)]
    left = game.seats[game.actor].money - cost
    yield reason("invest", "TT-59", cost=cost, points=points[game.round])
    if game.round < ROUNDS - 1:
        yield reason("less-later", "TT-58", points=points[game.round + 1])
        yield reason("left-for-later", "TT-65", money=left)
    else:
        yield reason("left-at-the-end", "TT-66", money=left)


def _stop_investing(game: Position) -> Facts:
    money = game.seats[game.actor].money
    yield reason("stop-investing", "TT-60")
    if game.round < ROUNDS - 1:
        yield reason("left-for-later", "TT-65", money=money)
    else:
        yield reason("left-at-the-end", "TT-66", money=money)


def _prospect(game: Position, area: int) -> Facts:
    yield reason("prospect", "TT-63", place=_place(game, area))
    yield from _site(game, area)
    yield reason("no-claim", "TT-63", order=game.order.index(game.actor) + 1)


FACTS: dict[str, Callable[..., Facts]] = {
    "auction": _auction,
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
