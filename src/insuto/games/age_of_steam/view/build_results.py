"""What a build would complete and what the turn's end would cost, tried on a copy of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.age_of_steam.rules import building, track
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.packing import BIT
from insuto.games.age_of_steam.rules.position import BUILD, Position
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement
from insuto.games.age_of_steam.rules.tiles import OPPOSITE, Layout
from insuto.games.age_of_steam.view.map_view import lost_section, map_view

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


def copy_of(position: Position) -> Position:
    trial = position.clone()
    assert isinstance(trial, Position)
    return trial


def forfeits(position: Position, ends: bool) -> types.Forfeits | None:
    """What the builder gives up if the turn ends as things stand.

    A section that is only waiting to be extended is left out while the turn goes on.
    """
    sections = position.network.sections_of(position.actor) if ends else []
    found: types.Forfeits = {
        "ends": ends,
        "sections": [lost_section(position, each, "AS-40") for each in sections if not each.build],
        "keep_one_of": 0,
        "links": 0,
    }
    map_view(position).add_forfeits(position, found)
    return found if found["sections"] or found["keep_one_of"] or found["links"] else None


def result_of(position: Position, trial: Position) -> types.BuildResult:
    """`trial` is the position after some builds or a new city."""
    seat, result = position.actor, _no_result()
    known = [(link.start, link.end) for link in position.network.links_of(seat)]
    links = []
    for link in trial.network.links_of(seat):
        if (link.start, link.end) in known:
            known.remove((link.start, link.end))
        else:
            links.append([trial.stop_id(link.start), trial.stop_id(link.end)])
    if links:
        result["completes"] = links
    if points := _track_points(trial, seat) - _track_points(position, seat):
        result["points"] = points
    waiting = any([not each.build for each in trial.network.sections_of(seat)])
    if (waiting or forfeits(trial, False)) and (lost := forfeits(trial, _must_finish(trial))):
        result["forfeits"] = lost
    return result


class TileTrials:
    """The results of the tiles for one hex. Only those that can have one are tried."""

    def __init__(self, position: Position, hex: int) -> None:
        self.position = position
        self.hex = hex
        network, seat = position.network, position.actor
        self.met = network.cities.edges[hex]
        """The edges at which a city or a section waits."""
        for section in network.sections:
            if section.faces == hex:
                self.met |= BIT[OPPOSITE[section.edge]]
        discs = position.map_rules.discs
        self.always = (
            network.tiles[hex] != NONE
            or bool(network.sections_of(seat))
            or 0 < discs <= len(network.links_of(seat))
        )

    def result(self, layout: Layout) -> types.BuildResult:
        one_loose_end = len(layout.pieces) == 1 and layout.pieces[0] & ~self.met != 0
        if one_loose_end and not self.always:
            return _no_result()
        trial = copy_of(self.position)
        track.lay(trial, trial.actor, self.hex, layout)
        trial.step = BUILD
        return result_of(self.position, trial)


def _no_result() -> types.BuildResult:
    return {}


def _track_points(position: Position, seat: int) -> int:
    return sum([link.size(position.map) for link in position.network.links_of(seat)])


def _must_finish(position: Position) -> bool:
    """Whether finishing is the only move left, which a table then makes for the builder."""
    if building.builds_left(position) and (
        position.company().cash >= position.playable.cheapest_tile
    ):
        placement = TilePlacement(position, position.actor)
        for hex in position.network.cities.beside_cities:  # This is quicker than listing them all.
            placement.look_at(hex)
            if placement.takes_a_tile():
                return False
    return len(position.legal_moves()) == 1
