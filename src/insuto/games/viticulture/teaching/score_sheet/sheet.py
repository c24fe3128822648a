"""Takes each player's place on the victory point track, and has the rules settle the places."""

from __future__ import annotations

from functools import partial

from insuto.games.viticulture.rules import scoring
from insuto.games.viticulture.rules.components import FEWEST_POINTS, GOAL, LOWEST_WINE
from insuto.games.viticulture.rules.options import Options
from insuto.games.viticulture.rules.packing import SLOTS_PER_COLOUR
from insuto.games.viticulture.rules.position import Position
from insuto.games.viticulture.state import start
from insuto.games.viticulture.variants.solo.automa import automa_points
from insuto.kernel.game import Setup
from insuto.kernel.input.form import Entries, Field, numbered
from insuto.kernel.interfaces.score_sheet import Score, ScoreSheet

FULL_CELLAR = sum(sum(range(lowest, SLOTS_PER_COLOUR + 1)) for lowest in LOWEST_WINE)
FULL_CRUSH_PAD = 2 * sum(range(SLOTS_PER_COLOUR + 1))  # Red and white.
TIE_BREAKERS = ("lira", "wines", "grapes")


class ViticultureScoreSheet(ScoreSheet):
    options = ("automa",)

    def fields(self, setup: Setup) -> list[Field]:
        options = Options(setup)
        points = Field(
            "points", "VT-3", least=FEWEST_POINTS, out_of_range="score-points.range", needed=True
        )
        if options.aggressive:
            years, last = numbered(range(1, options.solo_years + 1)), str(options.solo_years)
            year = Field("year", "VT-312", "choice", per_player=False, choices=years, default=last)
            return [points, year]
        if options.solo:
            return [points]
        tie_breaker = partial(Field, rule="VT-2", needed=True, on_request=True)
        return [
            points,
            tie_breaker("lira"),
            tie_breaker("wines", most=FULL_CELLAR, out_of_range="score-wines.range"),
            tie_breaker("grapes", most=FULL_CRUSH_PAD, out_of_range="score-grapes.range"),
        ]

    def score(self, setup: Setup, entries: Entries) -> Score | None:
        points = [entries.number("points", seat) for seat in range(setup.players)]
        if entries.impossible:
            return None
        solo = Options(setup).solo
        places = _solo(start(setup), points[0], entries) if solo else _group(points, entries)
        return Score([{"vp-track": each} for each in points], places)


def _group(points: list[int], entries: Entries) -> list[int]:
    if entries.missing:
        figures: dict[str, dict[int, int]] = {name: {} for name in TIE_BREAKERS}
    else:
        # Points can be spent after the last year has begun, so this may be right.
        if max(points) < GOAL:
            entries.doubt("points", None, "score-points.early", "VT-1", goal=GOAL)
        breakers = {name: partial(entries.given_number, name) for name in TIE_BREAKERS}
        figures = entries.compare_ties(dict(enumerate(points)), "VT-2", breakers)
    lira, wines, grapes = (figures[name] for name in TIE_BREAKERS)
    return scoring.places_by_standing(
        [
            scoring.standing(each, lira.get(seat, 0), wines.get(seat, 0), grapes.get(seat, 0))
            for seat, each in enumerate(points)
        ]
    )


def _solo(position: Position, points: int, entries: Entries) -> list[int]:
    options = position.options
    position.estates[0].points = points
    position.year = int(entries.choice("year")) if options.aggressive else options.solo_years
    places, target = scoring.places(position), automa_points(position)
    if not entries.missing:
        won = places == [1]
        if won and position.year < options.solo_years:
            entries.refuse("year", 0, "score-year.not-over", "VT-312", target=target)
        rule = "VT-312" if options.aggressive else "VT-301"
        entries.note("score-solo-won" if won else "score-solo-lost", rule, target=target)
    return places
