"""Lays the cards on the table out as a position, and has the rules end the game."""

from __future__ import annotations

from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTER_CARDS,
    KINDS,
    MEAL_PRICE,
    PANORAMA_LENGTH,
    PANORAMAS,
    ROAD,
    SAMURAI,
    SOUVENIR_KIND,
    SPRING_CARDS,
    TEMPLE,
)
from insuto.games.tokaido.rules.options import Options
from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.teaching.score_sheet import limits
from insuto.games.tokaido.variants.crossroads.teaching.score_sheet import sheet as crossroads
from insuto.kernel.game import Setup
from insuto.kernel.input.form import Entries, Field, numbered
from insuto.kernel.interfaces.score_sheet import Score, ScoreSheet

# Cards that score alike need not be told apart, so one card stands for all those of its sort.
SOUVENIR_OF = {kind: SOUVENIR_KIND.index(number) for number, kind in enumerate(KINDS)}
MEAL_OF = {str(price): MEAL_PRICE.index(price) for price in MEAL_PRICE}
ENCOUNTER_OF = {"samurai": SAMURAI, "other": next(c for c in ENCOUNTER_CARDS if c != SAMURAI)}


class TokaidoScoreSheet(ScoreSheet):
    options = ("crossroads", "initiation", "gourmet_counts")

    def fields(self, setup: Setup) -> list[Field]:
        options, fields = Options(setup), []
        if not options.initiation:
            names = {each.id: f"traveller-{each.id}" for each in options.travellers}
            fields.append(Field("traveller", "TK-11", "choice", choices=names, is_role=True))
        for name, length in zip(PANORAMAS, PANORAMA_LENGTH, strict=True):
            fields += [
                Field(name, "TK-36", "choice", choices=numbered(range(length + 1)), default="0"),
                Field(f"first_{name}", "TK-61", "player", per_player=False, on_request=True),
            ]
        kinds = {kind: f"kind-short-{kind}" for kind in KINDS}
        prices = {price: f"score-meals.price-{price}" for price in MEAL_OF}
        springs = {str(points): f"score-springs.points-{points}" for points in SPRING_CARDS}
        encounters = {sort: f"score-encounters.{sort}" for sort in ENCOUNTER_OF}
        fields += [
            Field("souvenirs", "TK-35", "pieces", choices=kinds),
            Field("meals", "TK-42", "pieces", choices=prices),
            Field("paid", "TK-62", needed=True, on_request=True),
            Field("springs", "TK-31", "pieces", choices=springs),
            Field("encounters", "TK-37", "pieces", choices=encounters),
            Field("donations", "TK-64"),
        ]
        if options.crossroads:
            fields += crossroads.fields()
        if options.pawns > options.players:
            neutral = numbered(range(ROAD.count(TEMPLE) + 1))
            fields.append(
                Field("neutral", "TK-73", "choice", per_player=False, choices=neutral, needed=True)
            )
        return fields

    def score(self, setup: Setup, entries: Entries) -> Score | None:
        position = setup.start()
        assert isinstance(position, Position)
        pawns = position.player_pawns()
        for pawn in position.pawns:
            if position.is_neutral(pawn):
                pawn.donated = int(entries.choice("neutral") or 0)
            else:
                _lay_out(position, pawn, entries)
        if position.options.crossroads:
            crossroads.lay_out(position, entries)
        _award_panoramas(position, entries)
        limits.check(position, entries)
        if entries.impossible:
            return None
        scoring.end_game(position)
        for pawn in pawns:
            if won := [ACHIEVEMENTS[each] for each in pawn.achievements]:
                entries.note("score-achieved", "TK-62", seat=pawn.seat, achievement=won)
        entries.compare_ties(
            dict(enumerate(scoring.scores(position))),
            "TK-66",
            {"achievements": lambda seat: len(pawns[seat].achievements)},
        )
        points = [scoring.points_by_source(position, pawn) for pawn in pawns]
        sources = [dict(zip(scoring.sources(position), each, strict=True)) for each in points]
        return Score(sources, scoring.places(position))


def _lay_out(position: Position, pawn: Pawn, entries: Entries) -> None:
    seat = pawn.seat
    if not position.options.initiation and (name := entries.choice("traveller", seat)):
        pawn.traveller = next(each for each in position.options.travellers if each.id == name)
    pawn.panoramas[:] = [int(entries.choice(name, seat)) for name in PANORAMAS]
    pawn.souvenirs = tuple(SOUVENIR_OF[kind] for kind in entries.pieces("souvenirs", seat))
    pawn.meals = tuple(MEAL_OF[price] for price in entries.pieces("meals", seat))
    pawn.springs = tuple(map(int, entries.pieces("springs", seat)))
    pawn.encounters = tuple(ENCOUNTER_OF[sort] for sort in entries.pieces("encounters", seat))
    pawn.donated = entries.number("donations", seat)
    # The cards show what was paid, unless some of them may have been free (TK-54, TX-38).
    some_free = pawn.traveller.is_offered_a_meal or position.options.crossroads
    if position.options.gourmet_by_paid and some_free and pawn.meals:
        pawn.paid_for_meals = entries.number("paid", seat)
    else:
        pawn.paid_for_meals = sum(map(pawn.traveller.meal_cost, pawn.meals))


def _award_panoramas(position: Position, entries: Entries) -> None:
    """TK-61. Who was first needs asking only if several have finished."""
    for panorama, name in enumerate(PANORAMAS):
        done = [pawn.seat for pawn in position.player_pawns() if pawn.has_finished(panorama)]
        first = entries.player(f"first_{name}", done) if len(done) > 1 else next(iter(done), None)
        if first is not None:
            scoring.award(position, position.pawns[first], panorama)
