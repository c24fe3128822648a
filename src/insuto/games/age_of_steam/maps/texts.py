"""Adds the messages in each map's `text` folder to the game's.

A `rule-` message is for its own map alone, so it is put under a selector on `$map`. One that the
game has already takes its place on that map. Any other is hidden on the other maps, but is shown
for someone's own file, which may use the map's rules.
"""

from __future__ import annotations

import re
from typing import Final

from insuto.games.age_of_steam.maps.folders import map_files
from insuto.kernel import i18n

RULE: Final = re.compile(r"^(rule-[\w-]+) *=(.*(?:\n+[ }].*)*)", re.MULTILINE)
HIDDEN: Final = ' { "" }'


def with_maps(game: str, language: str) -> str:
    """The game's messages and then each map's. A map with no Japanese has its English."""
    folders = {id: file.with_name("text") for id, file in map_files().items()}
    rewordings: dict[str, dict[str, str]] = {key: {} for key, _ in RULE.findall(game)}
    added: list[str] = []
    for id, folder in folders.items():
        text = i18n.own_source(folder, language) or i18n.own_source(folder, "en")
        hidden = {other: HIDDEN for other in folders if other != id}
        changed: dict[str, str] = {}
        for key, wording in RULE.findall(text):
            if key in rewordings:
                rewordings[key][id] = wording
            changed[key] = "" if key in rewordings else _by_map(key, hidden, wording)
        added.append(_replaced(text, changed))
    reworded = {key: _by_map(key, rewordings[key], usual) for key, usual in RULE.findall(game)}
    return "\n".join([_replaced(game, reworded), *added])


def _replaced(text: str, messages: dict[str, str]) -> str:
    return RULE.sub(lambda found: messages[found[1]], text)


def _by_map(key: str, wordings: dict[str, str], otherwise: str) -> str:
    if not wordings:
        return f"{key} ={otherwise}"
    variants = [f" [{id}]{wording}" for id, wording in wordings.items()] + [f"*[other]{otherwise}"]
    return "\n    ".join([key + " = { $map ->", *variants, "}"])
