"""What two moves are compared by, and what coins are still good for."""

from __future__ import annotations

from insuto.games.tokaido.bot.move_ratings import rate
from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS, TRAINED_TRAVELLERS
from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import OPEN, next_inn, obstacle
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.teaching.standing import (
    COIN_POINTS,
    panorama_promise,
    points_of,
    stops_ahead,
)
from insuto.games.tokaido.variants.crossroads.rules.components import FORESIGHT
from insuto.games.tokaido.variants.crossroads.teaching.secret_cards import own_worth
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Measure, reason

USUAL_SCORE = 70
"""What a traveller's usual weight is counted from."""


def measures(position: Position, move: int) -> list[Measure]:
    if position.step == steps.KEEP_TILE:
        return _tile(position, move)
    if position.step == steps.MOVE_NEUTRAL or _unfolds_later(position):
        return []
    if position.step == steps.WALK:
        return _walk(position, move - position.moves.go.first)
    return _at_once(position, move)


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
    found = [reason("coins-buy", "TK-42", meals=meals, shops=shops)]
    if position.step == steps.WALK:
        first = position.options.leave_in_arrival_order
        found.append(reason("first-in-first-out" if first else "last-in-first-out", "TK-46"))
    return found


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


def _walk(position: Position, space: int) -> list[Measure]:
    pawn, direction = position.pawn, position.options.direction
    beyond = range(space + direction, next_inn(pawn.space, direction), direction)
    left = sum(obstacle(position, pawn, each) == OPEN for each in beyond)
    return [Measure("spaces-left", "TK-21", left, 0.5)]


def _at_once(position: Position, move: int) -> list[Measure]:
    after = position.clone()
    assert isinstance(after, Position)
    after.apply(move)
    if position.step == steps.PICK_ENCOUNTER and after.step == steps.GUIDE_PANORAMA:
        moves = after.legal_moves()
        ratings = rate(DEFAULT_WEIGHTS, after, moves)
        after.apply(moves[ratings.index(max(ratings))])
    pawn = after.pawns[position.actor]
    gained = points_of(after, pawn) - points_of(position, position.pawns[position.actor])
    gifts = int(position.step == steps.PICK_ENCOUNTER and after.step == steps.ARTISAN_GIFT)
    awards = range(components.GOURMET, len(components.ACHIEVEMENTS))
    leads = sum(pawn in scoring.leaders(after, each) for each in awards)
    if after.step == steps.ENDED:  # The other move may not end the game, so these stay apart.
        gained -= scoring.temple_points(after, pawn.donated)
        gained -= leads * scoring.achievement_points(pawn)
    going_on = pawn.space != position.options.goal
    return [
        Measure("points", "TK-63", gained, 1.0),
        Measure("coins", "TK-30", pawn.coins, COIN_POINTS if going_on else 0.0),
        Measure("ranking", "TK-64", scoring.temple_points(after, pawn.donated), 0.5),
        Measure("awards", "TK-62", leads, 1.0),
        Measure("souvenirs", "TK-35", len(pawn.souvenirs) + gifts, 0.5),
        Measure("panoramas", "TK-36", panorama_promise(after, pawn), 0.4),
        Measure("gourmet", "TK-62", scoring.tally(after, pawn, components.GOURMET), 0.2),
        *_secret_cards(position, own_worth(after, pawn)),
    ]
