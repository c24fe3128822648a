"""What visitors count, to give points or lira for each. A condition counts 1 or 0."""

from __future__ import annotations

from insuto.games.viticulture.rules.components import MAX_WORKERS, PRICES, SPARKLING, VINES
from insuto.games.viticulture.rules.estate import Estate, vines_on
from insuto.games.viticulture.rules.packing import (
    FIELD_COUNT,
    pack_token,
    planting_field,
    planting_vine,
    token_colour,
    token_value,
)
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import members, size


def empty_fields(position: Position, me: Estate) -> int:
    return FIELD_COUNT - size(me.sold) - planted_fields(position, me)


def planted_fields(position: Position, me: Estate) -> int:
    return len([field for field in me.fields if field])


def built_for_five_or_more(position: Position, me: Estate) -> int:
    return int(PRICES[position.outcome] >= 5)


def four_lira_structures(position: Position, me: Estate) -> int:
    return len([structure for structure in members(me.built) if PRICES[structure] == 4])


def planted_a_four(position: Position, me: Estate) -> int:
    return int(VINES[planting_vine(position.outcome)].value == 4)


def six_vines(position: Position, me: Estate) -> int:
    return int(me.planted() >= 6)


def three_varieties(position: Position, me: Estate) -> int:
    return int(len(set(vines_on(me.fields[planting_field(position.outcome)]))) >= 3)


def fully_staffed(position: Position, me: Estate) -> int:
    return int(me.workers == MAX_WORKERS)


def fully_staffed_opponents(position: Position, me: Estate) -> int:
    return sum([fully_staffed(position, other) for other in position.estates if other is not me])


def sparkling_made(position: Position, me: Estate) -> int:
    return size(position.outcome >> pack_token(SPARKLING, 1))


def colours_made(position: Position, me: Estate) -> int:
    return len({token_colour(wine) for wine in members(position.outcome)})


def harvested_three(position: Position, me: Estate) -> int:
    return int(position.outcome == 3)


def six_structures(position: Position, me: Estate) -> int:
    return int(size(me.built) >= 6)


def spent_the_best_wine(position: Position, me: Estate) -> int:
    values = [token_value(wine) for estate in position.estates for wine in members(estate.wines)]
    return int(all(value < position.outcome for value in values))
