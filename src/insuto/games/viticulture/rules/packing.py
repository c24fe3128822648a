"""Pairs of small numbers that the rules keep as one number, because search copies them often."""

from __future__ import annotations

from typing import Final

SLOTS_PER_COLOUR: Final = 9
SPACES_PER_ACTION: Final = 4
FIELD_COUNT: Final = 3
_SEAT_LIMIT: Final = 8
_TOKEN_LIMIT: Final = 64


def pack_token(colour: int, value: int) -> int:
    """A token is a grape or a wine, known by its slot of the crush pad or the cellar (VT-6)."""
    return SLOTS_PER_COLOUR * colour + value - 1


def token_colour(token: int) -> int:
    return token // SLOTS_PER_COLOUR


def token_value(token: int) -> int:
    return token % SLOTS_PER_COLOUR + 1


def pack_spot(action: int, space: int) -> int:
    """A spot is where a worker stands: one space of one action."""
    return SPACES_PER_ACTION * action + space


def spot_action(spot: int) -> int:
    return spot // SPACES_PER_ACTION


def spot_space(spot: int) -> int:
    return spot % SPACES_PER_ACTION


def pack_placement(action: int, space: int, bonus: bool) -> int:
    """The index in `PLACEMENTS` of a regular worker on a main action. The grande's is the next."""
    return 4 * pack_spot(action, space) + (2 if bonus else 0)


def pack_planting(vine: int, field: int) -> int:
    """A planting is one variety of vine on one field."""
    return FIELD_COUNT * vine + field


def planting_vine(planting: int) -> int:
    return planting // FIELD_COUNT


def planting_field(planting: int) -> int:
    return planting % FIELD_COUNT


def pack_plan(placement: int, seat: int) -> int:
    """A plan is a worker that the Planner put on a winter action."""
    return _SEAT_LIMIT * placement + seat


def plan_placement(plan: int) -> int:
    return plan // _SEAT_LIMIT


def plan_seat(plan: int) -> int:
    return plan % _SEAT_LIMIT


def pack_pledge(card: int, seat: int) -> int:
    """A pledge is a card that a seat has put forward for the Importer."""
    return _SEAT_LIMIT * card + seat


def pledge_card(pledge: int) -> int:
    return pledge // _SEAT_LIMIT


def pledge_seat(pledge: int) -> int:
    return pledge % _SEAT_LIMIT


def pack_delivery(order: int, last_wine: int) -> int:
    """A delivery is an order that is being filled, with the last wine handed over for it."""
    return _TOKEN_LIMIT * order + last_wine


def delivery_order(delivery: int) -> int:
    return delivery // _TOKEN_LIMIT


def delivery_last_wine(delivery: int) -> int:
    return delivery % _TOKEN_LIMIT
