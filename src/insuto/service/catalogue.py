"""The installed games, with their texts, maps and data files."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from insuto.kernel import i18n, registry
from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.options import Option
from insuto.service.types import (
    Catalogue,
    CheckedData,
    DataOptionInfo,
    GameAbout,
    GameInfo,
    OptionInfo,
    StartingViews,
)
from insuto.teach.types import Translations


def catalogue(bot_levels: Sequence[str]) -> Catalogue:
    """Every game, the shortest first. This is the only call that imports them all."""
    games = sorted(map(game_info, registry.game_ids()), key=lambda game: game["minutes"])
    return {"games": games, "bots": list(bot_levels)}


def game_info(game_id: str) -> GameInfo:
    game = registry.game(game_id)
    return {
        "id": game.id,
        "about": {language: _about(game, language) for language in i18n.LANGUAGES},
        "player_counts": list(game.player_counts),
        "usual_players": game.usual_players,
        "minutes": game.minutes,
        "coached": type(game).coach is not Game.coach,  # Calling it would load the lessons.
        "has_score_sheet": type(game).score_sheet is not Game.score_sheet,
        "bgg_id": game.bgg_id,
        "options": [_option(each) for each in game.options.values() if isinstance(each, Option)],
        "data": _data_option(game),
        "presets": {name: dict(values) for name, values in game.presets.items()},
    }


def game_text(game_id: str, language: str) -> str:
    """The game's Fluent messages."""
    folder = registry.game(game_id).text_folder
    return i18n.source(folder, language) if folder else ""


def data_file(game_id: str, name: str) -> Path:
    """A built-in map or data file."""
    return registry.game(game_id).data_file(name)


def starting_views(game_id: str) -> StartingViews:
    """Each built-in map or data file as a spectator sees it before the set-up, for its picture."""
    game = registry.game(game_id)
    option = game.need_data_option()
    chosen = {name: game.settle({option.name: name}) for name in option.built_in}
    views = {
        name: game.setup(game.counts_for(options)[0], options).start().view(None)
        for name, options in chosen.items()
    }
    return {"views": views}


def check_data(game_id: str, file: bytes) -> CheckedData:
    """Read someone's own map or data file."""
    game = registry.game(game_id)
    option = game.need_data_option()
    content = option.read(file)
    counts = game.counts_for(game.settle({option.name: content}))
    checked: CheckedData = {"content": json.loads(content), "player_counts": list(counts)}
    if unused := option.warnings(content):
        checked["warnings"] = in_both_languages(unused)
    if report := option.report(content):
        checked["report"] = {
            "text": report.text,
            "facts": report.facts,
            "figures": report.figures,
            "warnings": in_both_languages(report.warnings),
        }
    return checked


def in_both_languages(problems: Sequence[Problem]) -> list[Translations]:
    return [{"en": each.message("en"), "ja": each.message("ja")} for each in problems]


@cache
def _about(game: Game, language: str) -> GameAbout:
    """What the home page says of a game. One from another package may lack a language, or texts."""
    source = game_text(game.id, language) or game_text(game.id, "en")
    return {
        "title": i18n.lone_message(source, "title") or game.id,
        "tagline": i18n.lone_message(source, "tagline"),
        "credit": i18n.lone_message(source, "credit"),
    }


def _option(option: Option) -> OptionInfo:
    info: OptionInfo = {
        "name": option.name,
        "default": option.default,
        "choices": list(option.choices),
    }
    if option.maps:
        info["maps"] = list(option.maps)
    return info


def _data_option(game: Game) -> DataOptionInfo | None:
    if (option := game.data_option) is None:
        return None
    counts = {
        name: list(game.counts_for(game.settle({option.name: name}))) for name in option.built_in
    }
    return {"name": option.name, "default": option.default, "built_in": counts}
