"""Loads the master's model of a game from the file that training wrote."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from insuto.bots import expert_model
from insuto.bots.learned_values import LearnedValues, MoveNetwork
from insuto.bots.network import Network
from insuto.bots.tree_search import MasterModel, Reliability
from insuto.kernel.game import Game, Setup
from insuto.kernel.interfaces.encoder import Encoder


def encoder_of(setup: Setup) -> Encoder:
    """The game's encoder, over the expert's ratings if it has any."""
    expert = expert_model.model_of(setup.game, setup.players)
    evaluator = expert.evaluator if expert else None
    return setup.game.encoder(setup, evaluator) or Encoder(evaluator)


def model_of(setup: Setup) -> MasterModel | None:
    """Load the model, if the game has been trained. A player count may have a file of its own."""
    return _model_of(setup.game, setup.players, tuple(setup.options.items()))


@lru_cache(maxsize=32)
def _model_of(game: Game, players: int, options: tuple[tuple[str, Any], ...]) -> MasterModel | None:
    setup = Setup(game, players, dict(options))
    path = game.master_file_for(setup)
    if path is None or not path.exists():
        return None
    own = path.with_stem(f"{path.stem}-{players}")
    fitted, networks = _read(own if own.exists() else path)
    return model_from(game, encoder_of(setup), fitted, networks)


@cache
def _read(path: Path) -> tuple[dict[str, Any], Networks]:
    fitted = json.loads(path.read_bytes())
    return fitted, Networks(fitted)


class Networks:
    """The networks of a weight file, which all player counts and options share."""

    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self.spread = float(fitted["spread"])
        self.forecaster = _network(fitted["forecast"]) if fitted["forecast"] else None
        self.moves = {
            kind: MoveNetwork(_network(part), float(part["slope"]))
            for kind, part in fitted["moves"].items()
        }

    def over(self, encoder: Encoder) -> LearnedValues:
        return LearnedValues(encoder, self.spread, self.forecaster, self.moves)


def model_from(
    game: Game, encoder: Encoder, fitted: Mapping[str, Any], networks: Networks
) -> MasterModel:
    reliabilities = {
        kind: Reliability(*map(float, row)) for kind, row in fitted["reliability"].items()
    }
    has_secrets = game.analysis().has_secrets
    return MasterModel(networks.over(encoder), fitted["horizon"], reliabilities, has_secrets)


def _network(part: Mapping[str, Any]) -> Network:
    table = zlib.decompress(base64.b64decode(part["table"]))
    return Network(part["sizes"], table, [*map(float, part["outputs"])])
