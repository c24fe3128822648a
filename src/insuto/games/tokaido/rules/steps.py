"""The decision or draw behind each value of `Position.step`."""

from __future__ import annotations

from functools import cache

from insuto.games.tokaido.rules import position as step
from insuto.games.tokaido.rules.encounters import DrawEncounter, PickEncounter
from insuto.games.tokaido.rules.hot_springs import DrawSpring
from insuto.games.tokaido.rules.inn import AnswerOffer, DrawMenu, DrawOffer, Eat
from insuto.games.tokaido.rules.move_table import MoveTable
from insuto.games.tokaido.rules.neutral_traveller import MoveNeutral, NeutralDiscard
from insuto.games.tokaido.rules.panoramas import ChoosePanorama
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import Walk
from insuto.games.tokaido.rules.setup import Deal, KeepTile, LineUp, PickOrder
from insuto.games.tokaido.rules.temple import Donate
from insuto.games.tokaido.rules.village import BuySouvenirs, ShowWares, SouvenirGift
from insuto.kernel.steps import Decision, Ended


@cache
def steps_for(moves: MoveTable) -> list[Decision[Position]]:
    """The steps, by number. Snapshots and views hold their names, so those must not change."""
    by_number: dict[int, Decision[Position]] = {
        step.DEAL: Deal("deal", moves.deal.base, "TK-11", moves.deal.last),
        step.PICK_ORDER: PickOrder("pick-order", moves.picker, "TK-12"),
        step.KEEP_TILE: KeepTile("keep", moves.keep.base, "TK-11", moves.keep.last),
        step.LINE_UP: LineUp("line-up", moves.queue, "TK-14"),
        step.WALK: Walk("go", moves.go, "TK-20"),
        step.MOVE_NEUTRAL: MoveNeutral("neutral", moves.neutral, "TK-71"),
        step.SHOW_WARES: ShowWares("wares", moves.souvenir, "TK-33"),
        step.BUY_SOUVENIRS: BuySouvenirs("buy", moves.buy, "TK-33"),
        step.DONATE: Donate("donate", moves.donate, "TK-32"),
        step.DRAW_SPRING: DrawSpring("bathe", moves.spring, "TK-31"),
        step.DRAW_ENCOUNTER: DrawEncounter("encounter", moves.encounter, "TK-37"),
        step.PICK_ENCOUNTER: PickEncounter("meet", moves.meet, "TK-53"),
        step.ARTISAN_GIFT: SouvenirGift("gift", moves.souvenir, "TK-37c"),
        step.GUIDE_PANORAMA: ChoosePanorama("view", moves.view, "TK-37a"),
        step.INN_PANORAMA: ChoosePanorama("sketch", moves.view, "TK-50"),
        step.DRAW_MENU: DrawMenu("menu", moves.meal, "TK-41"),
        step.DRAW_OFFER: DrawOffer("offer", moves.meal, "TK-54"),
        step.ANSWER_OFFER: AnswerOffer("answer", moves.answer, "TK-54"),
        step.EAT: Eat("eat", moves.eat, "TK-42"),
        step.NEUTRAL_DISCARD: NeutralDiscard("discard", moves.discard, "TK-74"),
        step.ENDED: Ended("over", moves.go, "TK-63"),
    }
    return [by_number[number] for number in range(len(by_number))]
