"""The decision or draw behind each value of `Position.step`."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules import notation as verb
from insuto.games.tokaido.rules import position as step
from insuto.games.tokaido.rules.departure import Deal, KeepTile, LineUp, PickOrder
from insuto.games.tokaido.rules.encounters import DrawEncounter, PickEncounter
from insuto.games.tokaido.rules.inn import AnswerOffer, Dine, DrawMenu, DrawOffer, NeutralMeal
from insuto.games.tokaido.rules.panoramas import ChooseView
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import Walk
from insuto.games.tokaido.rules.springs import Bathe
from insuto.games.tokaido.rules.temple import Give
from insuto.games.tokaido.rules.village import ArtisanGift, Shop, ShowWares
from insuto.kernel.steps import Decision, Ended

# Snapshots and views use these names.
_BY_STEP: Final[dict[int, Decision[Position]]] = {
    step.DEAL: Deal("deal", verb.TRAVELLER, "TK-11"),
    step.PICK_ORDER: PickOrder("pick-order", verb.PICKER, "TK-12"),
    step.KEEP_TILE: KeepTile("keep", verb.KEEP, "TK-11"),
    step.LINE_UP: LineUp("line-up", verb.QUEUE, "TK-14"),
    step.WALK: Walk("go", verb.GO, "TK-20"),
    step.LEAD_NEUTRAL: Walk("neutral", verb.NEUTRAL, "TK-71"),
    step.SHOW_WARES: ShowWares("wares", verb.SOUVENIR, "TK-33"),
    step.SHOP: Shop("buy", verb.BUY, "TK-33"),
    step.GIVE: Give("donate", verb.DONATE, "TK-32"),
    step.BATHE: Bathe("bathe", verb.SPRING, "TK-31"),
    step.DRAW_ENCOUNTER: DrawEncounter("encounter", verb.ENCOUNTER_CARD, "TK-37"),
    step.PICK_ENCOUNTER: PickEncounter("meet", verb.MEET, "TK-53"),
    step.ARTISAN_GIFT: ArtisanGift("gift", verb.SOUVENIR, "TK-37c"),
    step.GUIDE_VIEW: ChooseView("view", verb.VIEW, "TK-37a"),
    step.SKETCH: ChooseView("sketch", verb.VIEW, "TK-50"),
    step.DRAW_MENU: DrawMenu("menu", verb.MEAL, "TK-41"),
    step.DRAW_OFFER: DrawOffer("offer", verb.MEAL, "TK-54"),
    step.ANSWER_OFFER: AnswerOffer("answer", verb.ANSWER, "TK-54"),
    step.DINE: Dine("eat", verb.EAT, "TK-42"),
    step.NEUTRAL_MEAL: NeutralMeal("discard", verb.DISCARD, "TK-74"),
    step.ENDED: Ended("over", verb.GO, "TK-63"),
}
STEPS: Final = [_BY_STEP[number] for number in range(len(_BY_STEP))]
