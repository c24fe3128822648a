"""The other ways in which someone typing a game in may write a move."""

from __future__ import annotations

import re

from insuto.games.age_of_steam.rules.building import at_site
from insuto.games.age_of_steam.rules.position import LAY, PLACE, ROUTE, Position
from insuto.games.age_of_steam.rules.shipping import onward
from insuto.games.age_of_steam.rules.tile_placement import LEGAL
from insuto.games.age_of_steam.rules.tiles import TOWN_LAYOUTS


def in_full(position: Position, text: str) -> str:
    """The text that records use for what was typed, or the same text if there is no other."""
    word, _, rest = text.replace("\N{MINUS SIGN}", "-").partition(" ")
    if word == "build":
        return "build " + ",".join(re.sub(r"[(),\[\]]", " ", rest).split())
    if word == "track":
        return f"track {_paths(rest)}"
    if word == "exits":
        exits, _, paths = rest.partition(" on ")
        text = "exits " + " ".join(sorted(exits.replace(",", " ").split()))
        return f"{text} on {_paths(paths)}" if paths else _with_a_tile(position, text)
    if word == "to":
        return (
            _completed(position, text, onward(position) if position.step == ROUTE else [])
            or f"{text} unnamed"
        )
    if word == "place" and position.step == PLACE:
        return _completed(position, text, position.pending().choices(position)) or text
    return position.map_rules.parse(position, text.split())


def _completed(position: Position, text: str, choices: list[int]) -> str:
    """The one choice that begins with these words, if there is only one."""
    texts = [position.move_text(position.pending().first + choice) for choice in choices]
    fitting = [full for full in texts if full.startswith(f"{text} ")]
    return fitting[0] if len(fitting) == 1 else ""


def _paths(text: str) -> str:
    paths = re.sub(r"[,+\[\]]", " ", text).split()
    return " ".join(sorted(["-".join(sorted(path.split("-"))) for path in paths]))


def _with_a_tile(position: Position, text: str) -> str:
    """Four exits with no tile named go on a legal tile, of the kind with most left."""
    fitting = [layout for layout in TOWN_LAYOUTS if layout.text().startswith(f"{text} on ")]
    if fitting and position.step == LAY:
        placement, stock = at_site(position), position.network.stock
        fitting.sort(key=lambda layout: (placement.fault(layout) != LEGAL, -stock[layout.tile]))
    return fitting[0].text() if fitting else text
