"""Rolling for an empty area, and the prospecting that ends a round."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import DEVELOPMENT_DRAIN, PORT, PROSPECTORS, TRAIN
from insuto.games.tinners_trail.rules.position import NOWHERE, PROSPECT, SINK_MINE, SURVEY, Position
from insuto.games.tinners_trail.rules.rounds import Roll, begin_round, tell_contents
from insuto.games.tinners_trail.rules.time_track import next_turn
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def roll_changes(game: Position, area: int) -> list[int]:
    """TT-64: what the developments already placed add to the tin, copper and water dice."""
    ground = game.ground
    adits = 0
    for adit in ground.adits:
        one, other = game.moves.pairs[adit]
        if one == area or other == area:
            adits += 1
    drained = adits
    for development in (PORT, TRAIN):
        if ground.has(area, development):
            drained += DEVELOPMENT_DRAIN[development]
    for neighbour in game.board.areas[area].neighbours:
        if ground.has(neighbour, TRAIN):
            drained += 1
    return [adits, adits, -drained]


class Survey(Roll):
    """TT-64, for a new mine (TT-34) or a prospector (TT-63)."""

    def make(self, game: Position, choice: int) -> None:
        dice, changes = game.board.rolls[choice], roll_changes(game, game.area)
        game.ground.add_ore(game.area, dice[0] + changes[0], dice[1] + changes[1])
        game.ground.water[game.area] = max(0, dice[2] + changes[2])
        if game.narrating:
            tell_contents(game, "surveyed", "TT-64", dice, changes)
        game.area = NOWHERE
        if game.step == SINK_MINE:
            next_turn(game)
        else:
            game.prospectors += 1
            next_prospector(game)


def empty_areas(game: Position) -> list[int]:
    return [area for area in range(len(game.board.areas)) if game.ground.is_empty(area)]


def next_prospector(game: Position) -> None:
    """TT-63, TT-87, and then TT-65."""
    if game.prospectors < PROSPECTORS and empty_areas(game):
        game.ask(PROSPECT, game.order[game.prospectors])
    else:
        game.prospectors = 0
        game.round += 1
        begin_round(game)


class Prospect(Decision[Position]):
    def choices(self, game: Position) -> list[int]:
        return empty_areas(game)

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        return None if game.ground.is_empty(choice) else Refusal("not-empty", "TT-63")

    def make(self, game: Position, choice: int) -> None:
        game.area = choice
        if game.narrating:
            game.emit("prospected", "TT-63", seat=game.actor, area=game.area_id(choice))
        game.draw(SURVEY)
