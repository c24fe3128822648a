"""The summer visitors (VT-101 to VT-138)."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    IRRIGATION,
    ORDER,
    SUMMER,
    TRELLIS,
    VINE,
    VISITOR_DECKS,
    WINTER,
    YOKE,
)
from insuto.games.viticulture.rules.effects.basic import All, Extra, Lira, Per, Points, Residual
from insuto.games.viticulture.rules.effects.building import FREE, Build
from insuto.games.viticulture.rules.effects.cards import Discard, DrawCards
from insuto.games.viticulture.rules.effects.cellar import Make, Spend
from insuto.games.viticulture.rules.effects.choices import Either, EitherOrBoth, TwoLinked, TwoOf
from insuto.games.viticulture.rules.effects.fields import Harvest, Plant, Uproot
from insuto.games.viticulture.rules.effects.opponents import (
    Everyone,
    NameOpponents,
    Opponents,
    PayVisitorSeat,
    offers_accepted,
    offers_declined,
)
from insuto.games.viticulture.rules.effects.workers import Recall
from insuto.games.viticulture.rules.position import Effect
from insuto.games.viticulture.rules.visitors import counts
from insuto.games.viticulture.rules.visitors import summer_effects as special

CHEAP: Final = 1 << TRELLIS | 1 << IRRIGATION | 1 << YOKE


def uproot_and_discard(vines: int, points: int) -> Effect:
    """VT-93."""
    return All(Uproot(vines), Discard(vines, 1 << VINE), Points(points))


SUMMER_EFFECTS: Final[dict[str, Effect]] = {
    "surveyor": Either(Per(counts.empty_fields, lira=2), Per(counts.planted_fields, points=1)),
    "broker": Either(All(Lira(-9), Points(3)), All(Points(-2), Lira(6))),
    "wine_critic": Either(DrawCards(WINTER, WINTER), All(Spend(wine=7), Points(4))),
    "blacksmith": All(Build(2), Extra(counts.built_for_five_or_more, points=1)),
    "contractor": TwoOf(Points(1), Build(), Plant()),
    "tour_guide": Either(Lira(4), Harvest()),
    "novice_guide": Either(Lira(3), Make(2)),
    "uncertified_broker": Either(All(Points(-3), Lira(9)), All(Lira(-6), Points(2))),
    "planter": Either(All(Plant(2), Lira(1)), uproot_and_discard(1, points=2)),
    "buyer": Either(All(Lira(-2), special.BuyGrape()), All(Spend(grape=True), Lira(2), Points(1))),
    "landscaper": Either(All(DrawCards(VINE), Plant(optional=True)), special.Swap()),
    "architect": Either(Build(3), Per(counts.four_lira_structures, points=1)),
    "uncertified_architect": Either(
        All(Points(-1), Build(FREE, CHEAP)), All(Points(-2), Build(FREE))
    ),
    "patron": Either(Lira(4), DrawCards(ORDER, WINTER)),
    "auctioneer": Either(All(Discard(2), Lira(4)), All(Discard(4), Points(3))),
    "entertainer": Either(
        All(Lira(-4), DrawCards(WINTER, WINTER, WINTER)),
        All(Spend(wine=1), Discard(3, VISITOR_DECKS), Points(3)),
    ),
    "vendor": All(DrawCards(VINE, ORDER, WINTER), Opponents(DrawCards(SUMMER))),
    "handyman": All(Everyone(Build(2)), Extra(offers_accepted, points=1)),
    "horticulturist": Either(Plant(ignores_structures=True), uproot_and_discard(2, points=3)),
    "peddler": All(Discard(2), DrawCards(VINE, SUMMER, ORDER, WINTER)),
    "banker": All(Lira(5), Opponents(All(Points(-1), Lira(3)))),
    "overseer": TwoLinked(Build(), All(Plant(), Extra(counts.planted_a_four, points=1))),
    "importer": special.Import(),
    "sharecropper": Either(Plant(ignores_structures=True), uproot_and_discard(1, points=2)),
    "grower": All(Plant(), Extra(counts.six_vines, points=2)),
    "negotiator": Either(All(Spend(grape=True), Residual(1)), All(Spend(wine=1), Residual(2))),
    "cultivator": Plant(ignores_capacity=True),
    "homesteader": EitherOrBoth(Build(3), Plant(2)),
    "planner": special.Plan(),
    "agriculturist": All(Plant(), Extra(counts.three_varieties, points=2)),
    "swindler": All(Opponents(PayVisitorSeat(2)), Extra(offers_declined, points=1)),
    "producer": All(Lira(-2), Recall()),
    "organizer": special.Organize(),
    "sponsor": EitherOrBoth(DrawCards(VINE, VINE), Lira(3)),
    "artisan": Either(Lira(3), Build(1), Plant(2)),
    "stonemason": All(Lira(-8), special.BuildTwo()),
    "volunteer_crew": All(Everyone(Plant()), Extra(offers_accepted, lira=2)),
    "wedding_party": NameOpponents(special.WeddingGift(), price=2),
}
