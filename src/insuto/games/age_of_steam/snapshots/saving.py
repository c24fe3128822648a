"""Snapshots of a game."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.map import Cities
from insuto.games.age_of_steam.rules.network import Link, Section
from insuto.games.age_of_steam.rules.position import Position

NUMBERS: Final = ["round", "count", "site"]
ROWS: Final = ["order", "queue", "dropped", "held", "route", "carriers"]
LISTS: Final = ["cubes", "display", "bag"]
FIGURES: Final = ["cash", "shares", "income", "engine", "bid", "action", "tokens", "bought"]
FLAGS: Final = ["may_pass", "improved", "has_laid", "bankrupt"]


def dump(game: Position) -> dict[str, Any]:
    network = game.network
    data: dict[str, Any] = {name: getattr(game, name) for name in NUMBERS}
    for name in ROWS + LISTS:
        data[name] = list(getattr(game, name))
    return data | {
        "step": game.pending().name,
        "actor": game.actor,
        "urbanized": game.urbanized,
        "companies": [{n: getattr(each, n) for n in FIGURES + FLAGS} for each in game.companies],
        "new_cities": list(network.cities.placed),
        "tiles": [[hex, layout] for hex, layout in enumerate(network.tiles) if layout != NONE],
        "stock": network.stock.copy(),
        "town_discs": network.town_discs,
        "links": [[k.owner, k.start, k.end, k.round, k.special, *k.pieces] for k in network.links],
        "sections": [[s.owner, s.anchor, s.edge, s.build, *s.pieces] for s in network.sections],
        "dead": list(network.dead),
    }


def load(game: Position, data: dict[str, Any]) -> None:
    game.resume_at(data["step"], int(data["actor"]))
    game.urbanized = bool(data["urbanized"])
    for name in NUMBERS:
        setattr(game, name, int(data[name]))
    for name in ROWS:
        setattr(game, name, tuple(_whole(data[name])))
    for name in LISTS:
        setattr(game, name, _whole(data[name]))
    for company in game.companies:
        saved = data["companies"][company.seat]
        for name in FIGURES:
            setattr(company, name, int(saved[name]))
        for name in FLAGS:
            setattr(company, name, bool(saved[name]))
    network = game.network
    network.cities = Cities(game.chart, tuple(_whole(data["new_cities"])))
    for hex, layout in data["tiles"]:
        network.tiles[hex] = int(layout)
    network.stock = _whole(data["stock"])
    network.town_discs = int(data["town_discs"])
    network.dead = tuple(_whole(data["dead"]))
    for row in [_whole(link) for link in data["links"]]:
        network.add(Link(row[0], row[1], row[2], tuple(row[5:]), row[3], row[4]))
    for row in [_whole(section) for section in data["sections"]]:
        network.sections.append(Section(game.chart, row[0], row[1], tuple(row[4:]), row[2], row[3]))


def _whole(numbers: list[Any]) -> list[int]:
    return [int(number) for number in numbers]
