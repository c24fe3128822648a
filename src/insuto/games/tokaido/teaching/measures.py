"""What two moves are compared by, and what coins are still good for."""

from __future__ import annotations

from insuto.games.tokaido.bot.move_ratings import rate
from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS, TRAINED_TRAVELLERS
from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.teaching.leg_forecast import forecast_leg, standing, stops_ahead
from insuto.games.tokaido.variants.crossroads.rules.components import FORESIGHT
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Measure, reason

USUAL_SCORE = 70
"""What a traveller's usual weight is counted from."""


def measures(position: Position, move: int) -> list[Measure]:
    if position.step == steps.KEEP_TILE:
        return _tile(position, move)
    if position.step in (steps.WALK, steps.MOVE_NEUTRAL) or _unfolds_later(position):
        return _by_the_inn(position, move)
    found = _at_once(position, move)
    if position.step in (steps.BUY_SOUVENIRS, steps.DONATE):
        found.append(_meal(forecast_leg(position, move)))
    return found


def _unfolds_later(position: Position) -> bool:
    """Whether one of the moves is an action, a wager or an amulet, which shows nothing at once."""
    moves = position.moves.crossroads
    return any(moves.choose.has(move) or moves.use.has(move) for move in position.legal_moves())


def context(position: Position) -> list[Event]:
    if position.step in (steps.KEEP_TILE, steps.MOVE_NEUTRAL):
        return []
    if _has_foresight(position):
        return [reason("coins-foresight", "TX-52")]
    ahead = stops_ahead(position, position.pawns[position.actor].space)
    meals = ahead.count(components.INN)
    shops = ahead.count(components.VILLAGE) + ahead.count(components.TEMPLE)
    if not meals:
        return [reason("coins-worthless", "TK-63")]
    if meals == 1:
        return [reason("coins-last-leg", "TK-63", shops=shops)]
    return [reason("coins-buy", "TK-42", meals=meals, shops=shops)]


def _has_foresight(position: Position) -> bool:
    stack = position.crossroads.calligraphy
    return position.options.crossroads and stack.holds(position.actor, FORESIGHT)


def _secret_cards(position: Position, worth: float) -> list[Measure]:
    return (
        [Measure("secret-cards", "TX-51", round(worth), 1.0)] if position.options.crossroads else []
    )


def _tile(position: Position, move: int) -> list[Measure]:
    traveller = traveller_kept(position, move - position.pending().first)
    found = [Measure("starting-coins", "TK-13", traveller.coins, 0.1)]
    offered = [traveller_kept(position, each) for each in position.pending().choices(position)]
    if not position.options.crossroads and all(each in TRAINED_TRAVELLERS for each in offered):
        mean = round(USUAL_SCORE + DEFAULT_WEIGHTS.traveller(traveller))
        found.append(Measure("mean-score", "TK-11", mean, 1.0))
    return found


def _by_the_inn(position: Position, move: int) -> list[Measure]:
    mean = forecast_leg(position, move)
    inns = stops_ahead(position, position.pawns[position.actor].space).count(components.INN)
    rivals = mean["rivals"] / (position.players - 1)
    return [
        Measure("points-by-inn", "TK-20", round(mean["points"]), 1.0),
        Measure("coins-by-inn", "TK-30", round(mean["coins"]), 1.0 if inns > 1 else 0.0),
        Measure("rivals-by-inn", "TK-23", round(rivals), -1.0),
        Measure("stops", "TK-20", round(2 * mean["stops"]) / 2, 0.5),
        Measure("ranking", "TK-64", round(mean["ranking"]), 0.5),
        Measure("awards", "TK-62", round(mean["awards"]), 1.0),
        Measure("panoramas", "TK-36", round(mean["panoramas"]), 0.4 if inns > 1 else 0.0),
        *_secret_cards(position, mean["secret-cards"]),
    ]


def _meal(mean: dict[str, float]) -> Measure:
    return Measure("meal", "TK-42", 20 * round(5 * mean["meals"]), components.MEAL_POINTS / 200)


def _at_once(position: Position, move: int) -> list[Measure]:
    after = position.clone()
    assert isinstance(after, Position)
    after.apply(move)
    if position.step == steps.PICK_ENCOUNTER and after.step == steps.GUIDE_PANORAMA:
        moves = after.legal_moves()
        ratings = rate(DEFAULT_WEIGHTS, after, moves)
        after.apply(moves[ratings.index(max(ratings))])
    now, pawn = standing(position, after), after.pawns[position.actor]
    going_on = pawn.space != position.options.goal
    gifts = int(position.step == steps.PICK_ENCOUNTER and after.step == steps.ARTISAN_GIFT)
    gourmet = scoring.tally(after, pawn, components.GOURMET)
    return [
        Measure("points", "TK-63", now["points"], 1.0),
        Measure("coins", "TK-30", now["coins"], 1.0 if going_on else 0.0),
        Measure("ranking", "TK-64", now["ranking"], 0.5),
        Measure("awards", "TK-62", now["awards"], 1.0),
        Measure("souvenirs", "TK-35", len(pawn.souvenirs) + gifts, 0.5),
        Measure("panoramas", "TK-36", now["panoramas"], 0.4),
        Measure("gourmet", "TK-62", gourmet, 0.2),
        *_secret_cards(position, now["secret-cards"]),
    ]
