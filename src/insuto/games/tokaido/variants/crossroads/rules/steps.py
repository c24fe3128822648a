"""The steps of a game with Crossroads: the base game's, three of them changed, and its own."""

from __future__ import annotations

from functools import cache

from insuto.games.tokaido.rules import position as base
from insuto.games.tokaido.rules.inn import Eat
from insuto.games.tokaido.rules.move_table import MoveTable
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import Walk
from insuto.games.tokaido.rules.steps import steps_for
from insuto.games.tokaido.rules.village import BuySouvenirs, SouvenirGift
from insuto.games.tokaido.variants.crossroads.rules import position as step
from insuto.games.tokaido.variants.crossroads.rules.actions import ChooseAction
from insuto.games.tokaido.variants.crossroads.rules.amulets import UseVitality
from insuto.games.tokaido.variants.crossroads.rules.components import DEVOTION, HEALTH
from insuto.games.tokaido.variants.crossroads.rules.die import OfferWager, Roll
from insuto.games.tokaido.variants.crossroads.rules.move_table import (
    FIRST_AMULET,
    FIRST_CALLIGRAPHY,
    FIRST_LEGEND,
)
from insuto.games.tokaido.variants.crossroads.rules.purchases import BuyWithAmulets, EatWithAmulets
from insuto.games.tokaido.variants.crossroads.rules.road import WalkWithAmulets
from insuto.games.tokaido.variants.crossroads.rules.stacks import (
    TakeAmulet,
    TakeCalligraphy,
    TakeLegend,
)
from insuto.kernel.steps import Decision


@cache
def crossroads_steps(moves: MoveTable) -> list[Decision[Position]]:
    """The steps, by number. Snapshots and views hold their names, so those must not change."""
    plain, added = steps_for(moves), moves.crossroads
    walk, buy, eat = plain[base.WALK], plain[base.BUY_SOUVENIRS], plain[base.EAT]
    assert isinstance(walk, Walk) and isinstance(buy, BuySouvenirs) and isinstance(eat, Eat)
    own: dict[int, Decision[Position]] = {
        base.WALK: WalkWithAmulets(walk, moves.go, added.use),
        base.BUY_SOUVENIRS: BuyWithAmulets(buy, moves.buy, added.use),
        base.EAT: EatWithAmulets(eat, moves.eat, added.use),
        step.CHOOSE_ACTION: ChooseAction(
            "choose", added.choose, "TX-10", added.use, [HEALTH, DEVOTION]
        ),
        step.TAKE_AMULET: TakeAmulet("amulet", added, "TX-30", FIRST_AMULET),
        step.TAKE_LEGEND: TakeLegend("legend", added, "TX-40", FIRST_LEGEND),
        step.TAKE_CALLIGRAPHY: TakeCalligraphy("calligraphy", added, "TX-50", FIRST_CALLIGRAPHY),
        step.USE_VITALITY: UseVitality("vitality", added.use, "TX-34"),
        step.OFFER_WAGER: OfferWager("wager", added.choose, "TX-60"),
        step.ROLL_WAGER: Roll("wager-roll", added.die, "TX-22"),
        step.ROLL_FORTUNE: Roll("fortune-roll", added.die, "TX-35"),
        step.INN_SOUVENIR: SouvenirGift("inn-gift", moves.souvenir, "TX-61"),
    }
    return [own[number] if number in own else plain[number] for number in range(max(own) + 1)]
