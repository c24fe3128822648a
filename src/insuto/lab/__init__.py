"""Tools for bot authors and designers, which docs/library/ describes.

The heavy libraries are imported only by the functions that need them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.lab.extras import require_extra

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from insuto.kernel.state import State
    from insuto.lab.adapters.batch import BatchedEnvironment
    from insuto.lab.adapters.pettingzoo import Environment

__all__ = ["batched_env", "move_features", "observe", "pettingzoo_env", "register_openspiel"]


def pettingzoo_env(
    game_id: str,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    encoding: str = "basic",
    **options: Any,
) -> Environment:
    """A PettingZoo AEC environment. It takes the same options as `start`."""
    require_extra("pettingzoo", "pettingzoo")
    from insuto.kernel import registry
    from insuto.lab.adapters.pettingzoo import Environment

    return Environment(registry.game(game_id).start(players, **options), render_mode, encoding)


def batched_env(
    game_id: str,
    players: int | None = None,
    *,
    games: int = 64,
    encoding: str = "basic",
    **options: Any,
) -> BatchedEnvironment:
    """Many games that take each step together. It takes the same options as `start`."""
    require_extra("train", "numpy")
    from insuto.kernel import registry
    from insuto.lab.adapters.batch import BatchedEnvironment

    return BatchedEnvironment(registry.game(game_id).start(players, **options), games, encoding)


def observe(state: State, seat: int | None, encoding: str = "basic") -> NDArray[np.float32]:
    """The observation that the environments would give this seat. `None` is a spectator."""
    require_extra("pettingzoo", "numpy")
    from insuto.lab.adapters import observation

    return observation.observe(state, seat, encoding)


def move_features(state: State) -> NDArray[np.float32]:
    """A row of features for each of the legal moves of the seat to act."""
    require_extra("train", "numpy")
    from insuto.lab.adapters import observation

    return observation.move_features(state)


def register_openspiel() -> list[str]:
    """Register every installed game with `pyspiel`. Returns their names there."""
    require_extra("openspiel", "pyspiel")
    from insuto.lab.adapters.openspiel import register

    return register()
