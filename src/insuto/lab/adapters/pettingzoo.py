"""Any game as a PettingZoo environment of the agent-environment cycle."""

from __future__ import annotations

import operator
import random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from insuto.kernel.display.notebook import as_html
from insuto.kernel.errors import Problem, quote
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State
from insuto.lab.adapters.observation import Floats, encoder_for
from insuto.lab.statistics import win_shares

RENDER_MODES = ["ansi", "human", "html"]


class Environment(AECEnv):  # type: ignore[misc]
    """Chance moves by itself. The only reward is each seat's share of the win, at the end."""

    def __init__(
        self, origin: State, render_mode: str | None = None, encoding: str = "basic"
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise Problem("unknown-render-mode", given=quote(render_mode), choices=RENDER_MODES)
        name = origin.setup.game.id.replace("-", "_")
        self.metadata = {
            "name": f"insuto_{name}_v{origin.setup.game.rules_version}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        encoder = self._encoder = encoder_for(origin, encoding)
        self.layout, self.shapes = dict(encoder.layout), dict(encoder.shapes)
        self.possible_agents = [f"player_{seat}" for seat in range(origin.players)]
        moves = origin.move_count
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*encoder.bounds, (encoder.size,), np.float32),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(moves) for agent in self.possible_agents
        }
        self._origin = origin
        self._random = random.Random()
        self.reset()

    @property
    def move_layout(self) -> dict[str, slice]:
        return dict(self._encoder.move_layout)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A new game. The rules' options are fixed when the environment is made."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        self.position = self._origin.clone()
        """The whole state, secrets included. An agent should not look at it."""
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._advance_to_decision()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        state, seat = self.position, self.possible_agents.index(agent)
        moves = state.legal_moves() if seat == state.actor else []
        return {
            "observation": self._encoder.observe([state], [seat])[0],
            "action_mask": self._encoder.masks([moves])[0],
        }

    def move_features(self) -> Floats:
        """A row for each move in the mask of the agent to act, in order. After the end, none."""
        states = [] if self.position.actor == OVER else [self.position]
        return self._encoder.move_features(states, [state.legal_moves() for state in states])

    def step(self, action: SupportsIndex | None) -> None:
        """An action outside the mask raises `IllegalMove` and changes nothing."""
        if self.position.actor == OVER:
            self._was_dead_step(action)
            return
        if action is None:
            raise self.position.illegal(Refusal("unknown-move", self.position.rule(), given="None"))
        self.position.apply(action)
        self._advance_to_decision()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it."""
        if self.render_mode == "human":
            print(self.position, end="\n\n")
            return None
        return as_html(self.position) if self.render_mode == "html" else str(self.position)

    def close(self) -> None:
        """There is nothing to release."""

    def _advance_to_decision(self) -> None:
        state = self.position
        while state.actor == CHANCE:
            state.apply_unchecked(state.random_move(Rng(self._random)))
        if state.actor != OVER:
            self.agent_selection = self.possible_agents[state.actor]
            return
        scores, places = state.scores(), state.places()
        for seat, share in enumerate(win_shares(places)):
            agent = self.possible_agents[seat]
            self.rewards[agent] = self._cumulative_rewards[agent] = share
            self.terminations[agent] = True
            self.infos[agent] = {"score": scores[seat], "place": places[seat]}
