"""The service's replies that never change, written ahead so that reading waits for no Python.

web/src/api/device/backend.ts asks for them by these names.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from insuto.bots import LEVELS
from insuto.kernel import i18n
from insuto.service import catalogue, score_sheets, teaching
from insuto.service.types import GameInfo
from insuto.teach.extra_maps.folders import ExtraMap


def replies(
    game_ids: Sequence[str], extras: Sequence[ExtraMap] = ()
) -> Iterator[tuple[str, object]]:
    """Each reply under its name."""
    listed = catalogue.catalogue(list(LEVELS))
    listed["games"] = [game for game in listed["games"] if game["id"] in game_ids]
    yield "catalogue", listed
    for game in listed["games"]:
        for name, reply in _replies_about(game, extras):
            yield f"{game['id']}.{name}", reply


def _replies_about(game: GameInfo, extras: Sequence[ExtraMap]) -> Iterator[tuple[str, object]]:
    game_id = game["id"]
    for language in i18n.LANGUAGES:
        yield f"text.{language}", catalogue.game_text(game_id, language)
    if game["data"]:
        yield "starting-views", catalogue.starting_views(game_id)
    guide = teaching.guide(game_id, extras)
    yield "guide", guide
    if game["has_score_sheet"]:
        yield "score-forms", score_sheets.forms(game_id)
    yield "answers", teaching.answers(game_id)
    for preset in (None, *game["presets"]):
        edition = preset or "published"
        yield f"{edition}.questions", teaching.questions(game_id, preset)
        for name in (lesson["id"] for lesson in guide["lessons"]):
            outline = teaching.lesson(game_id, name, preset)
            steps = [step["id"] for step in outline["steps"]]
            pages = {step: teaching.try_step(game_id, name, step, {}, preset) for step in steps}
            yield f"{edition}.lesson.{name}", outline
            yield f"{edition}.steps.{name}", pages
