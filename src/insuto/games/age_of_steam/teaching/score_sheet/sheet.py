"""Sets each company's figures in a position, and has the map's rules score it."""

from __future__ import annotations

from collections.abc import Callable

from insuto.games.age_of_steam.rules import scoring
from insuto.games.age_of_steam.rules.components import MAX_SHARES, STARTING_SHARES
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import map_sheet
from insuto.games.age_of_steam.teaching.score_sheet.shares import SharesCalculator
from insuto.kernel.game import Setup
from insuto.kernel.input.form import Entries, Field
from insuto.kernel.interfaces.score_sheet import Score, ScoreSheet

PIECES_IN_THE_BOX = 110 + 15 * 2 + 27 + 8 * 2
"""AS-7: the simple tiles, the complex ones, the printed towns' exits, and what discs can add."""


class AgeOfSteamScoreSheet(ScoreSheet):
    options = ("map",)

    def __init__(self, start: Callable[[Setup], Position]) -> None:
        self._start = start
        self.calculators = [SharesCalculator(start)]

    def fields(self, setup: Setup) -> list[Field]:
        position = self._start(setup)
        return [
            Field("bankrupt", "AS-51", "switch"),
            Field("income", "AS-57", out_of_range="score-income.range", needed=True),
            Field(
                "shares",
                "AS-14",
                least=STARTING_SHARES,
                most=MAX_SHARES,
                out_of_range="score-shares.range",
                needed=True,
            ),
            Field("track", "AS-57", needed=True),
            *map_sheet(position).score_fields(position),
        ]

    def score(self, setup: Setup, entries: Entries) -> Score | None:
        position = self._start(setup)
        companies, track = position.companies, [0] * setup.players
        for seat, company in enumerate(companies):
            company.bankrupt = entries.switch("bankrupt", seat)
            if not company.bankrupt:
                company.income = entries.number("income", seat)
                company.shares = entries.number("shares", seat)
                track[seat] = entries.number("track", seat)
                map_sheet(position).lay_out(position, company, entries)
        most = PIECES_IN_THE_BOX + sum(link.size for link in position.map.special_links)
        if sum(track) > most:
            entries.refuse("track", None, "score-track.box", "AS-7", count=sum(track), most=most)
        if entries.impossible:
            return None
        sources = [
            scoring.points_with_track(position, each, track[each.seat]) for each in companies
        ]
        points = [sum(each.values()) for each in sources]
        solvent = {each.seat: points[each.seat] for each in companies if not each.bankrupt}
        if not entries.missing:
            entries.compare_ties(solvent, "AS-58", {})
        if bankrupt := [each.seat for each in companies if each.bankrupt]:
            entries.note("score-bankrupt.placed", "AS-51", seat=bankrupt)
        if not solvent:
            entries.note("score-bankrupt.all", "AS-56")
        return Score(sources, scoring.places_with_points(position, points))
