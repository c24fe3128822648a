"""How hints explain Support, which section to keep and which link to nationalise."""

from __future__ import annotations

from insuto.games.age_of_steam.maps.southern_china.nationalising import (
    KEEP,
    chosen_link,
    section_at,
)
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.games.age_of_steam.teaching.deliveries import best_gained, paying_deliveries, stop_names
from insuto.games.age_of_steam.teaching.map_reasons import MapReasons
from insuto.games.age_of_steam.teaching.reasons import preview_of
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason

# By edge, the way that it faces.
POINTY_BEARINGS = ["e", "se", "sw", "w", "nw", "ne"]
FLAT_BEARINGS = ["se", "s", "sw", "nw", "n", "ne"]


class SouthernChinaReasons(MapReasons):
    def action(self, position: AgeOfSteamState, action: int) -> list[Event]:
        return [reason("token-kept", "SC-24", points=position.map_rules.token_points)]

    def choice(self, position: AgeOfSteamState, choice: int) -> list[Event]:
        return _keep(position, choice) if position.step == KEEP else _nationalise(position, choice)


def _keep(position: AgeOfSteamState, edge: int) -> list[Event]:
    section = section_at(position, edge)
    kept = reason(
        "section", "SC-16", line=stop_names(position, section.anchor), count=len(section.pieces)
    )
    bearing = (POINTY_BEARINGS if position.map.pointy else FLAT_BEARINGS)[edge]
    return [reason("keep", "SC-16", bearing=bearing), kept]


def _nationalise(position: AgeOfSteamState, choice: int) -> list[Event]:
    link, returned = chosen_link(position, choice), preview_of(position, choice)
    trial = position.clone()
    trial.network.relink([each for each in position.network.links if each is not link])
    lost = best_gained(
        position, "costs-route", paying_deliveries(position), paying_deliveries(trial)
    )
    return [
        reason("nationalise", "SC-17", line=stop_names(position, link.start, link.end)),
        reason("returns", "SC-19", cash=returned["cash"], points=link.size(position.map)),
        *(lost or [reason("unneeded", "SC-20")]),
    ]
