"""Rolling for an empty area, and the prospecting that ends a round."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    COPPER,
    DEVELOPMENT_DRAIN,
    NEIGHBOUR_DRAIN,
    PORT,
    PROSPECTORS,
    TIN,
    TRAIN,
    WATER,
)
from insuto.games.tinners_trail.rules.dice import Roll, emit_contents
from insuto.games.tinners_trail.rules.position import (
    NOWHERE,
    PROSPECT,
    ROLL_FOR_MINE,
    ROLL_FOR_PROSPECTOR,
    Position,
)
from insuto.games.tinners_trail.rules.prices import begin_round
from insuto.games.tinners_trail.rules.time_track import next_turn
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def roll_changes(position: Position, area: int) -> list[int]:
    """TT-64: what the developments already placed add to the tin, copper and water dice."""
    ground = position.ground
    adits = 0
    for adit in ground.adits:
        one, other = position.moves.pairs[adit]
        if one == area or other == area:
            adits += 1
    drained = adits * DEVELOPMENT_DRAIN[ADIT]
    for development in (PORT, TRAIN):
        if ground.has(area, development):
            drained += DEVELOPMENT_DRAIN[development]
    for neighbour in position.board.areas[area].neighbours:
        if ground.has(neighbour, TRAIN):
            drained += NEIGHBOUR_DRAIN
    return [adits, adits, -drained]


class RollForArea(Roll):
    """TT-64, for a new mine (TT-34) or a prospector (TT-63)."""

    def make(self, position: Position, choice: int) -> None:
        dice, changes = position.board.rolls[choice], roll_changes(position, position.area)
        position.ground.add_ore(
            position.area, dice[TIN] + changes[TIN], dice[COPPER] + changes[COPPER]
        )
        position.ground.water[position.area] = max(0, dice[WATER] + changes[WATER])
        if position.narrating:
            emit_contents(position, "surveyed", "TT-64", dice, changes)
        position.area = NOWHERE
        if position.step == ROLL_FOR_MINE:
            next_turn(position)
        else:
            position.prospectors += 1
            next_prospector(position)


def empty_areas(position: Position) -> list[int]:
    return [area for area in range(len(position.board.areas)) if position.ground.is_empty(area)]


def _has_an_empty_area(position: Position) -> bool:
    return any(position.ground.is_empty(area) for area in position.board.all_areas)


def next_prospector(position: Position) -> None:
    """TT-63, TT-87, and then TT-65."""
    if position.prospectors < PROSPECTORS and _has_an_empty_area(position):
        position.ask(PROSPECT, position.order[position.prospectors])
    else:
        position.prospectors = 0
        position.round += 1
        begin_round(position)


class Prospect(Decision[Position]):
    def choices(self, position: Position) -> list[int]:
        return empty_areas(position)

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        return None if position.ground.is_empty(choice) else Refusal("not-empty", "TT-63")

    def make(self, position: Position, choice: int) -> None:
        position.area = choice
        if position.narrating:
            position.emit("prospected", "TT-63", seat=position.actor, area=position.area_id(choice))
        position.draw(ROLL_FOR_PROSPECTOR)
