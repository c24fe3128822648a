"""The parts of a journey whose worth a hint tells apart."""

from __future__ import annotations

from insuto.games.tokaido.rules.position import Position
from insuto.kernel.interfaces.coach import POINTS, Aspect, copy_fields


def _cherry_trees(to: Position, source: Position, seat: int) -> bool:
    return copy_fields(to.pawns[seat].extras, source.pawns[seat].extras, "cherry_trees")


def _power(to: Position, source: Position, seat: int) -> bool:
    return copy_fields(to.pawns[seat], source.pawns[seat], "traveller")


def _coins(to: Position, source: Position, seat: int) -> bool:
    return copy_fields(to.pawns[seat], source.pawns[seat], "coins")


def _panoramas(to: Position, source: Position, seat: int) -> bool:
    pawn, other = to.pawns[seat], source.pawns[seat]
    changed = pawn.panoramas != other.panoramas
    pawn.panoramas[:] = other.panoramas
    return copy_fields(pawn, other, "achievements") or changed


def _souvenirs(to: Position, source: Position, seat: int) -> bool:
    pawn, other = to.pawns[seat], source.pawns[seat]
    return copy_fields(pawn, other, "souvenirs") | copy_fields(pawn.extras, other.extras, "legends")


def _ranking(to: Position, source: Position, seat: int) -> bool:
    return copy_fields(to.pawns[seat], source.pawns[seat], "donated")


def _awards(to: Position, source: Position, seat: int) -> bool:
    pawn, other = to.pawns[seat], source.pawns[seat]
    changed = copy_fields(pawn.extras, other.extras, "bathhouses", "encounter_stops")
    return copy_fields(pawn, other, "springs", "encounters", "meals", "paid_for_meals") or changed


def _secret_cards(to: Position, source: Position, seat: int) -> bool:
    return to.options.crossroads and copy_fields(
        to.crossroads, source.crossroads, "amulets", "calligraphy"
    )


def _order(to: Position, source: Position, seat: int) -> bool:
    pairs = zip(to.pawns, source.pawns, strict=True)
    changed = [copy_fields(pawn, other, "space", "slot") for pawn, other in pairs]
    to.pawn = to.pawns[source.pawn.seat]
    return copy_fields(to, source, "step", "actor") or any(changed)


# A lead or a begun panorama is worth far less than its figure, so those are told in words.
ASPECTS = (
    Aspect(POINTS, (POINTS,), _cherry_trees),
    Aspect("power", ("power",), _power),
    Aspect("coins", ("coins",), _coins),
    Aspect("panoramas", (), _panoramas),
    Aspect("souvenirs", (), _souvenirs),
    Aspect("ranking", (), _ranking),
    Aspect("awards", (), _awards),
    Aspect("secret-cards", ("secret-cards",), _secret_cards),
    Aspect("order", ("order",), _order),
)
