"""What a traveller holds, by which the trials of two moves are told apart."""

from __future__ import annotations

from insuto.games.tokaido.bot.weights import DEFAULT_WEIGHTS
from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules.position import ENDED, Position
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER
from insuto.games.tokaido.teaching.standing import (
    COIN_POINTS,
    PLACE_POINTS,
    panorama_promise,
    points_of,
    stops_ahead,
)
from insuto.games.tokaido.variants.crossroads.teaching.secret_cards import own_worth
from insuto.kernel.interfaces.coach import Measure

USUAL_POWER = 14
"""About the points that an average traveller's power and coins bring over the whole road."""


def holdings(position: Position, seat: int) -> list[Measure]:
    pawn, going = position.pawns[seat], position.step != ENDED
    ahead, traveller = stops_ahead(position, pawn.space), pawn.traveller
    awards = range(components.GOURMET, len(components.ACHIEVEMENTS))
    leads = sum(pawn in scoring.leaders(position, each) for each in awards)
    earlier = sum(position.is_behind(each, pawn) for each in position.pawns)
    rating = 0.0 if traveller is NO_TRAVELLER else DEFAULT_WEIGHTS.traveller(traveller)
    power = USUAL_POWER + rating - traveller.coins
    return [
        Measure("points", "TK-63", points_of(position, pawn), 1.0),
        Measure("coins", "TK-30", pawn.coins, COIN_POINTS if ahead else 0.1),
        Measure("order", "TK-46", going * (earlier + 1), -PLACE_POINTS),
        Measure("panoramas", "TK-36", panorama_promise(position, pawn), 0.3),
        Measure("souvenirs", "TK-35", len(pawn.souvenirs), 0.6),
        Measure("ranking", "TK-64", going * scoring.temple_points(position, pawn.donated), 0.5),
        Measure("awards", "TK-62", going * leads, 1.2),
        Measure("power", "TK-11", power, 1.0),
        Measure("secret-cards", "TX-51", own_worth(position, pawn), 1.0),
    ]
