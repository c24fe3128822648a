"""Score sheets and calculators for a game at the real box. They need no table and store nothing."""

from __future__ import annotations

from insuto.kernel import registry
from insuto.kernel.game import Setup
from insuto.service.types import SheetRequest
from insuto.teach import score_sheets, types


def forms(game_id: str) -> types.ScoreForms:
    return score_sheets.forms(registry.game(game_id))


def score(game_id: str, request: SheetRequest) -> types.SheetReply:
    return score_sheets.score(_setup(game_id, request), request["entries"])


def calculate(game_id: str, name: str, request: SheetRequest) -> types.SheetReply:
    return score_sheets.calculate(_setup(game_id, request), name, request["entries"])


def _setup(game_id: str, request: SheetRequest) -> Setup:
    return registry.game(game_id).setup(request["players"], request.get("options", {}))
