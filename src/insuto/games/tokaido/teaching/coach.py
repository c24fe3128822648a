"""Tokaido's cards for the reference, and an estimate of who will win."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS
from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, WALK, Pawn
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS, NO_TRAVELLER
from insuto.games.tokaido.state import TokaidoState
from insuto.games.tokaido.teaching.aspects import ASPECTS
from insuto.games.tokaido.teaching.holdings import holdings
from insuto.games.tokaido.teaching.measures import context, measures
from insuto.games.tokaido.teaching.reasons import reasons
from insuto.games.tokaido.variants.crossroads.teaching.facts import facts as crossroads_facts
from insuto.games.tokaido.variants.crossroads.teaching.reasons import reasons as crossroads_reasons
from insuto.games.tokaido.variants.crossroads.teaching.secret_cards import public_worth
from insuto.games.tokaido.view.table_view import tile
from insuto.games.tokaido.view.types import Facts
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Coach, Measure, shares

ROAD_POINTS = 30.0
"""What being a whole road behind would be worth. Those behind have their stops still to come."""
COIN_POINTS = 1.0
FINAL_UNCERTAINTY, ROAD_UNCERTAINTY = 1.5, 6.5


class TokaidoCoach(Coach[TokaidoState]):
    folder = Path(__file__).parent
    lessons = ("basics", "crossroads", "strategy", "refresher")
    expansion_folders = MappingProxyType(
        {"crossroads": folder.parent / "variants/crossroads/teaching"}
    )
    round_name = "day"
    positions = 1000
    aspects = ASPECTS
    trials_end_with_stage = True

    def reasons(self, state: TokaidoState, move: int) -> list[Event]:
        return crossroads_reasons(state, move) if state.options.crossroads else reasons(state, move)

    def measures(self, state: TokaidoState, move: int) -> list[Measure]:
        return measures(state, move)

    def holdings(self, state: TokaidoState, seat: int) -> list[Measure]:
        return holdings(state, seat)

    def context(self, state: TokaidoState) -> list[Event]:
        return context(state)

    def chances(self, state: TokaidoState) -> list[float]:
        left = max(_road_left(state, pawn) for pawn in state.pawns)
        expected = [_expected_score(state, pawn) for pawn in state.player_pawns()]
        return shares(expected, FINAL_UNCERTAINTY + ROAD_UNCERTAINTY * math.sqrt(left))

    def round_of(self, state: TokaidoState) -> int:
        """A day begins when the first pawn is to leave an inn, and ends with the meals."""
        direction, leaving = state.options.direction, state.step in (WALK, MOVE_NEUTRAL)
        behind = [
            (state.pawn.space - space) * direction
            for space, stop in enumerate(components.ROAD)
            if stop == components.INN
        ]
        return max(1, sum(gap > 0 or (gap == 0 and leaving) for gap in behind))

    def facts(self) -> dict[str, Any]:
        meals, encounters = Counter(components.MEAL_CARDS), Counter(components.ENCOUNTER_CARDS)
        facts: Facts = {
            "travellers": [tile(traveller) for traveller in BASE_TRAVELLERS],
            "meals": [
                {"id": name, "price": components.MEAL_PRICE[number], "copies": meals[number]}
                for number, name in enumerate(components.MEALS)
            ],
            "souvenirs": [
                {"id": name, "kind": components.KINDS[kind], "price": price}
                for kind, price, name in sorted(
                    zip(
                        components.SOUVENIR_KIND,
                        components.SOUVENIR_PRICE,
                        components.SOUVENIRS,
                        strict=True,
                    )
                )
            ],
            "encounters": [
                {"id": name, "copies": encounters[number]}
                for number, name in enumerate(components.ENCOUNTERS)
            ],
            "springs": [
                {"id": points, "copies": copies}
                for points, copies in Counter(components.SPRING_CARDS).items()
            ],
            "panoramas": [
                {"id": name, "length": length}
                for name, length in zip(
                    components.PANORAMAS, components.PANORAMA_LENGTH, strict=True
                )
            ],
            "achievements": [{"id": name} for name in components.ACHIEVEMENTS],
            "crossroads": crossroads_facts(),
        }
        return dict(facts)


def _road_left(state: TokaidoState, pawn: Pawn) -> float:
    return abs(state.options.goal - pawn.space) / components.EDO


def _expected_score(state: TokaidoState, pawn: Pawn) -> float:
    """The final score to expect, give or take an amount that is the same for everyone."""
    left = _road_left(state, pawn)
    points = float(sum(scoring.points_by_source(state, pawn))) + public_worth(state, pawn)
    if state.options.souvenirs_at_end:
        points += scoring.collection_points(pawn)
    awards = scoring.temple_points(state, pawn.donated) + sum(
        components.ACHIEVEMENT_POINTS
        for award in range(components.GOURMET, len(components.ACHIEVEMENTS))
        if pawn in scoring.leaders(state, award)
    )
    inns_ahead = sum(
        stop == components.INN and (space - pawn.space) * state.options.direction > 0
        for space, stop in enumerate(components.ROAD)
    )
    known = pawn.traveller is not NO_TRAVELLER
    power = DEFAULT_WEIGHTS.traveller(pawn.traveller) - COIN_POINTS * pawn.traveller.coins
    return (
        points
        + awards * (1.0 - 0.7 * left)
        + COIN_POINTS * pawn.coins * min(1.0, 6.0 * left)
        + left * (ROAD_POINTS + (power if known else 0.0))
        + inns_ahead * (components.MEAL_POINTS - 2 * COIN_POINTS)
    )
