"""Viticulture's cards for the reference, and an estimate of who will win."""

from __future__ import annotations

import math
from collections.abc import Hashable
from pathlib import Path
from typing import Any, cast

from insuto.games.viticulture.bot.move_ratings import SCALE
from insuto.games.viticulture.bot.position_value import Valuation
from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.components import rule_of
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.position import WINTER_SEASON
from insuto.games.viticulture.state import ViticultureState
from insuto.games.viticulture.teaching.aspects import ASPECTS
from insuto.games.viticulture.teaching.holdings import holdings
from insuto.games.viticulture.teaching.measures import measures
from insuto.games.viticulture.teaching.needs import context
from insuto.games.viticulture.teaching.reasons import reasons
from insuto.games.viticulture.variants.solo.automa import BLOCKS, automa_points
from insuto.games.viticulture.view.table_view import card_face, parent_face
from insuto.games.viticulture.view.types import Facts, ListedCard
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Coach, Measure, shares

# These figures are fitted to who won games between bots.
FREE_WORKER = 0.6
SURE_DOUBT, YEAR_DOUBT = 1.3, 1.0
SOLO_SURE_DOUBT, SOLO_YEAR_DOUBT = 1.8, 2.6
SOLO_SHORTFALL, SOLO_YEAR_SHORTFALL = 1.9, 0.4
"""How far a lone estate's final score falls short of its worth."""


class ViticultureCoach(Coach[ViticultureState]):
    folder = Path(__file__).parent
    lessons = ("basics", "strategy", "refresher", "solo")
    round_name = "year"
    positions = 400
    aspects = ASPECTS

    def reasons(self, state: ViticultureState, move: int) -> list[Event]:
        return reasons(state, move)

    def measures(self, state: ViticultureState, move: int) -> list[Measure]:
        return measures(state, move)

    def holdings(self, state: ViticultureState, seat: int) -> list[Measure]:
        return holdings(state, seat)

    def context(self, state: ViticultureState) -> list[Event]:
        return context(state)

    def worth(self, state: ViticultureState, moves: list[int]) -> list[float]:
        return [rating / SCALE for rating in state.ratings(moves)]

    def idea(self, state: ViticultureState, move: int) -> Hashable:
        """An action is one idea, whichever space, worker and bonus it is done with."""
        words = state.text(move).split()
        return words[1] if words[0] in ("place", "plan") else move

    def chances(self, state: ViticultureState) -> list[float]:
        valuation = Valuation(state)
        expected = [
            valuation.worth(me) + FREE_WORKER * _to_place(state, me) for me in state.estates
        ]
        if state.options.solo:
            return [_solo_chance(state, expected[0], valuation.years)]
        return shares(expected, SURE_DOUBT + YEAR_DOUBT * math.sqrt(valuation.years))

    def round_of(self, state: ViticultureState) -> int:
        return max(1, state.year)

    def automa_points(self, state: ViticultureState) -> int | None:
        return automa_points(state) if state.options.solo else None

    def facts(self) -> dict[str, Any]:
        facts: Facts = {
            "cards": [_listed(card) for card in range(len(box.BASE_CARDS))],
            "parents": [parent_face(parent) for parent in range(len(box.PARENTS))],
            "automa": [[box.ACTIONS[action] for action in card] for card in BLOCKS],
        }
        return dict(facts)


def _listed(card: int) -> ListedCard:
    deck, listed = box.deck_of(card), cast("ListedCard", card_face(card))
    if deck == box.VINE:
        listed["rule"], listed["copies"] = "VT-19", box.VINES[card].copies
    else:
        listed["rule"] = "VT-20" if deck == box.ORDER else rule_of(card)
    return listed


def _to_place(state: ViticultureState, me: Estate) -> int:
    return 0 if me.passed and state.season == WINTER_SEASON else me.available()


def _solo_chance(state: ViticultureState, expected: float, years: float) -> float:
    """Of beating the final score, and an aggressive Automa's score for this year too."""
    final = expected - SOLO_SHORTFALL - SOLO_YEAR_SHORTFALL * years
    doubt = SOLO_SURE_DOUBT + SOLO_YEAR_DOUBT * math.sqrt(years)
    chance = shares([final, state.options.automa_points + 0.5], doubt)[0]
    if state.options.aggressive and not state.last_year:
        me = state.estates[0]
        this_year = me.points + FREE_WORKER * _to_place(state, me)
        chance *= shares([this_year, automa_points(state) + 0.5], SURE_DOUBT)[0]
    return chance
