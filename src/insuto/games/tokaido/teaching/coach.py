"""Tokaido's cards for the reference, and an estimate of who will win."""

from __future__ import annotations

import math
from collections import Counter
from pathlib import Path
from typing import Any

from insuto.games.tokaido.bot.weights import TRAVELLER_WORTH
from insuto.games.tokaido.rules import components as box
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.position import Pawn
from insuto.games.tokaido.state import TokaidoState
from insuto.games.tokaido.teaching.reasons import reasons
from insuto.games.tokaido.view.types import Facts
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Coach, shares

ROAD_POINTS = 30.0
"""What being a whole road behind would be worth. Those behind have their stops still to come."""
COIN = 1.0
SURE_DOUBT, ROAD_DOUBT = 1.5, 6.5


class TokaidoCoach(Coach[TokaidoState]):
    folder = Path(__file__).parent
    lessons = ("basics",)
    positions = 3000

    def reasons(self, state: TokaidoState, move: int) -> list[Event]:
        return reasons(state, move)

    def chances(self, state: TokaidoState) -> list[float]:
        left = max(_road_left(state, pawn) for pawn in state.pawns)
        outlook = [_outlook(state, pawn) for pawn in state.travellers()]
        return shares(outlook, SURE_DOUBT + ROAD_DOUBT * math.sqrt(left))

    def facts(self) -> dict[str, Any]:
        meals, encounters = Counter(box.MEAL_CARDS), Counter(box.ENCOUNTER_CARDS)
        facts: Facts = {
            "travellers": [
                {"id": name, "coins": box.STARTING_COINS[number]}
                for number, name in enumerate(box.TRAVELLERS)
            ],
            "meals": [
                {"id": name, "price": box.MEAL_PRICE[number], "copies": meals[number]}
                for number, name in enumerate(box.MEALS)
            ],
            "souvenirs": [
                {"id": name, "kind": box.KINDS[kind], "price": price}
                for kind, price, name in sorted(
                    zip(box.SOUVENIR_KIND, box.SOUVENIR_PRICE, box.SOUVENIRS, strict=True)
                )
            ],
            "encounters": [
                {"id": name, "copies": encounters[number]}
                for number, name in enumerate(box.ENCOUNTERS)
            ],
            "springs": [
                {"id": points, "copies": copies}
                for points, copies in Counter(box.SPRING_CARDS).items()
            ],
            "panoramas": [
                {"id": name, "length": length}
                for name, length in zip(box.PANORAMAS, box.PANORAMA_LENGTH, strict=True)
            ],
            "achievements": [{"id": name} for name in box.ACHIEVEMENTS],
        }
        return dict(facts)


def _road_left(state: TokaidoState, pawn: Pawn) -> float:
    return abs(state.rules.goal - pawn.space) / box.EDO


def _outlook(state: TokaidoState, pawn: Pawn) -> float:
    """The final score to expect, give or take an amount that is the same for everyone."""
    left = _road_left(state, pawn)
    points = float(sum(scoring.points_by_source(state, pawn)))
    if state.rules.souvenirs_at_end:
        points += scoring.souvenir_points(pawn.souvenirs)
    awards = scoring.temple_points(state, pawn.donated) + sum(
        box.ACHIEVEMENT_POINTS
        for award in range(box.GOURMET, len(box.ACHIEVEMENTS))
        if pawn in scoring.leaders(state, award)
    )
    inns_ahead = sum(
        stop == box.INN and (space - pawn.space) * state.rules.heading > 0
        for space, stop in enumerate(box.ROAD)
    )
    known = pawn.traveller != box.NO_TRAVELLER
    power = TRAVELLER_WORTH[pawn.traveller] - COIN * box.STARTING_COINS[pawn.traveller]
    return (
        points
        + awards * (1.0 - 0.7 * left)
        + COIN * pawn.coins * min(1.0, 6.0 * left)
        + left * (ROAD_POINTS + (power if known else 0.0))
        + inns_ahead * (box.MEAL_POINTS - 2 * COIN)
    )
