"""The winter visitors (VT-201 to VT-238)."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.actions import PLAIN
from insuto.games.viticulture.rules.components import (
    FIRST_WINTER_ACTION,
    ORDER,
    SUMMER,
    VINE,
    VISITOR_DECKS,
    YOKE,
)
from insuto.games.viticulture.rules.effects.basic import All, Extra, Lira, Per, Points, Residual
from insuto.games.viticulture.rules.effects.building import FREE, Build, Upgrade
from insuto.games.viticulture.rules.effects.cards import (
    Discard,
    DiscardDownTo,
    DrawCards,
    DrawEither,
)
from insuto.games.viticulture.rules.effects.cellar import AgeOne, AgeTwice, Fill, Make, Spend
from insuto.games.viticulture.rules.effects.choices import Either, EitherOrBoth, TwoLinked, TwoOf
from insuto.games.viticulture.rules.effects.fields import Harvest
from insuto.games.viticulture.rules.effects.opponents import (
    Everyone,
    Give,
    NameOpponents,
    PayVisitorSeat,
    PerAcceptance,
    offers_accepted,
)
from insuto.games.viticulture.rules.effects.workers import RecallGrande, Train
from insuto.games.viticulture.rules.position import Effect
from insuto.games.viticulture.rules.visitors import counts
from insuto.games.viticulture.rules.visitors import winter_effects as special

WINTER_EFFECTS: Final[dict[str, Effect]] = {
    "merchant": Either(All(Lira(-3), special.BothGrapes()), All(Fill(), Points(1))),
    "crusher": Either(All(Lira(3), DrawCards(SUMMER)), All(DrawCards(ORDER), Make(2))),
    "judge": Either(DrawCards(SUMMER, SUMMER), All(Spend(wine=4), Points(3))),
    "oenologist": Either(AgeTwice(), All(Lira(-3), Upgrade(FREE))),
    "marketer": Either(All(Lira(1), DrawCards(SUMMER, SUMMER)), All(Fill(), Points(1))),
    "crush_expert": Either(All(Lira(3), DrawCards(ORDER)), Make(3)),
    "uncertified_teacher": Either(
        All(Points(-1), Train()), Per(counts.fully_staffed_opponents, points=1)
    ),
    "teacher": Either(Make(2), All(Lira(-2), Train())),
    "benefactor": Either(DrawCards(VINE, SUMMER), All(Discard(2, VISITOR_DECKS), Points(2))),
    "assessor": Either(special.LiraPerCard(), All(DiscardDownTo(0), Points(2))),
    "queen": special.RightNeighbour(Either(Points(-1), Give(2), PayVisitorSeat(3))),
    "harvester": All(Harvest(2), Either(Lira(2), Points(1))),
    "professor": Either(All(Lira(-2), Train()), Per(counts.fully_staffed, points=2)),
    "master_vintner": Either(Upgrade(2), TwoLinked(AgeOne(), Fill())),
    "uncertified_oenologist": Either(AgeTwice(), All(Points(-1), Upgrade(FREE))),
    "promoter": All(Spend(grape=True, wine=1), Points(1), Residual(1, extra=True)),
    "mentor": All(Everyone(Make(2)), PerAcceptance(DrawEither(VINE, SUMMER))),
    "harvest_expert": All(
        Harvest(), Either(DrawCards(VINE), All(Lira(-1), Build(FREE, 1 << YOKE)))
    ),
    "innkeeper": special.TakeDiscards(),
    "jack_of_all_trades": TwoLinked(Harvest(), Make(2), Fill()),
    "politician": special.Politics(),
    "supervisor": All(Make(2), Extra(counts.sparkling_made, points=1)),
    "scholar": EitherOrBoth(DrawCards(ORDER, ORDER), All(Lira(-3), Train())),
    "reaper": All(Harvest(3), Extra(counts.harvested_three, points=2)),
    "motivator": All(Everyone(RecallGrande()), Extra(offers_accepted, points=1)),
    "bottler": All(Make(3), Extra(counts.colours_made, points=1)),
    "craftsman": TwoOf(DrawCards(ORDER), Upgrade(), Points(1)),
    "exporter": Either(Make(2), Fill(), All(Spend(grape=True), Points(2))),
    "laborer": EitherOrBoth(Harvest(2), Make(3)),
    "designer": All(Build(), Extra(counts.six_structures, points=2)),
    "governess": Either(All(Lira(-3), Train(at_once=True)), All(Spend(wine=1), Points(2))),
    "manager": Either(*PLAIN[:FIRST_WINTER_ACTION]),
    "zymologist": Make(2, ignores_cellar=True),
    "noble": Either(All(Lira(-1), Residual(1)), All(Residual(-2), Points(2))),
    "governor": NameOpponents(special.GiveOrConcedePoint()),
    "taster": All(Spend(wine=1), Lira(4), Extra(counts.spent_the_best_wine, points=2)),
    "caravan": All(special.RevealEach(), special.KeepTwo()),
    "guest_speaker": All(Everyone(All(Lira(-1), Train())), Extra(offers_accepted, points=1)),
}
