"""Any game as an OpenSpiel game."""

from __future__ import annotations

import json
import operator
import random
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from insuto.kernel import registry
from insuto.kernel.events import EVERYONE
from insuto.kernel.game import Game
from insuto.kernel.state import CHANCE, OVER, State
from insuto.lab.adapters.observation import Encoder, encoder_for
from insuto.lab.conformance import MAX_MOVES
from insuto.lab.statistics import win_shares

PLAYER_IDS = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}
UNSET = ""


def register() -> list[str]:
    """Register the games that OpenSpiel does not know yet."""
    names = []
    for game_id in registry.game_ids():
        kind = _game_type(registry.game(game_id))
        if kind.short_name not in pyspiel.registered_names():
            # OpenSpiel holds this past the interpreter's end, which only a class survives.
            pyspiel.register_game(kind, type("Game", (SpielGame,), {"game_id": game_id}))
        names.append(kind.short_name)
    return names


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    information = kinds.Information
    return kinds(
        short_name=f"insuto_{game.id.replace('-', '_')}",
        long_name=f"Insuto {game.id}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION
        if game.analysis().has_secrets
        else information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(game.player_counts),
        min_num_players=min(game.player_counts),
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={
            "players": game.usual_players,
            "preset": UNSET,
            "encoding": "basic",
        }
        | {name: option.default for name, option in game.options.items()},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_id: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game = registry.game(self.game_id)
        kind = _game_type(game)
        # OpenSpiel fills in the defaults, which must not override a preset.
        defaults = kind.parameter_specification
        given = {name: value for name, value in (params or {}).items() if value != defaults[name]}
        encoding = given.pop("encoding", defaults["encoding"])
        self.origin = game.start(**given)
        self.encoder = encoder_for(self.origin, encoding)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.origin.move_count,
            max_chance_outcomes=self.origin.move_count,
            num_players=self.origin.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None,
            max_game_length=MAX_MOVES,
        )
        super().__init__(kind, info, params or {})

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.origin.clone())

    def max_chance_nodes_in_history(self) -> int:
        return MAX_MOVES

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Observer:
        """Without a type, OpenSpiel passes the parameters in its place, or nothing."""
        private = getattr(iig_obs_type, "private_info", None) != pyspiel.PrivateInfoType.NONE
        return Observer(self.encoder, bool(getattr(iig_obs_type, "perfect_recall", False)), private)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (self.get_type().short_name, self.get_parameters())


def _load_game(name: str, params: dict[str, Any]) -> Any:
    """Unpickle a game, perhaps in a process that has not registered it."""
    register()
    return pyspiel.load_game(name, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones and serialises the attributes. A seat's return is its share of the win."""

    def __init__(self, game: SpielGame, position: State, history_checksum: int = 0) -> None:
        super().__init__(game)
        self.position = position
        self.history_checksum = history_checksum
        """A checksum of the moves so far, as a spectator saw them."""

    def current_player(self) -> Any:
        return PLAYER_IDS.get(self.position.actor, self.position.actor)

    def is_terminal(self) -> bool:
        return self.position.actor == OVER

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.position.chances()

    def returns(self) -> list[float]:
        position = self.position
        return win_shares(position.places()) if self.is_terminal() else [0.0] * position.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A world that the player cannot tell from this one. It has no history of actions."""
        world = self.position.resample(player, random.Random(sampler()))
        return SpielState(self.get_game(), world, self.history_checksum)

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_moves()

    def _apply_action(self, action: int) -> None:
        seen = action if self.position.audience() == EVERYONE else "?"
        self.position.apply(action)
        self.history_checksum = zlib.crc32(f"{seen} ".encode(), self.history_checksum)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.position.text(action)

    def __str__(self) -> str:
        return str(self.position)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_state, (self.get_game(), self.serialize())


def _load_state(game: SpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class Observer:
    """A seat's view. An information state adds the history's checksum and the legal moves.

    Without `private`, every player gets a spectator's view, and no moves.
    """

    def __init__(self, encoder: Encoder, perfect_recall: bool, private: bool) -> None:
        self._encoder, self._perfect_recall, self._private = encoder, perfect_recall, private
        self.tensor = None if perfect_recall else np.zeros(encoder.size, np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoder.observe([state.position], [self._seat(player)])[0]

    def string_from(self, state: SpielState, player: int) -> str:
        position, seat = state.position, self._seat(player)
        known: dict[str, Any] = {"seat": seat, "actor": position.actor, "view": position.view(seat)}
        if self._perfect_recall:
            moves = position.legal_moves() if seat == position.actor else []
            known |= {"trail": state.history_checksum, "moves": moves}
        return json.dumps(known)

    def _seat(self, player: int) -> int | None:
        return operator.index(player) if self._private else None
