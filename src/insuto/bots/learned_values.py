"""What the master has learned of one game: the worth of moves, and forecasts of final scores."""

from __future__ import annotations

import math
from typing import Final

from insuto.bots.network import Network
from insuto.kernel.interfaces.encoder import Choices, Encoder, Inputs
from insuto.kernel.state import OVER, State

# These figures are in spreads. A spread is the standard deviation of a game's final scores.
WIN_BONUS: Final = 0.5
"""What coming first is worth beyond the points."""
RIVAL_SOFTNESS: Final = 0.6
"""A rival who trails another by this much matters 1/e as much."""
MAX_GAP: Final = 1.0
"""A move that is rated further below the best counts as this far below it."""
GAP_STEPS: Final = 20


class Candidates:
    """The shortlisted moves of a decision, the best-rated first."""

    def __init__(self, choices: Choices, indices: list[int]) -> None:
        self.choices: Final = choices
        self.indices: Final = indices
        self.moves: Final = [choices.moves[index] for index in indices]
        self.values = [0.0] * len(indices)
        """In points. Only the differences mean anything."""
        self.gaps: list[float] = []
        """How far each is rated below the best, in spreads."""
        self.seat_inputs = Inputs()
        self.move_inputs: list[Inputs] = []

    def best(self) -> int:
        return self.values.index(max(self.values))


class MoveNetwork:
    """Corrects the ratings at one kind of decision."""

    def __init__(self, network: Network, slope: float) -> None:
        self.network: Final = network
        self.slope: Final = slope
        """What a point of rating is worth before the correction."""


class LearnedValues:
    def __init__(
        self,
        encoder: Encoder,
        spread: float,
        forecaster: Network | None,
        move_networks: dict[str, MoveNetwork],
    ) -> None:
        self.encoder: Final = encoder
        self.spread: Final = spread
        self.forecaster: Final = forecaster
        self.move_networks: Final = move_networks

    def candidates(self, state: State, moves: list[int], sizing: bool = False) -> Candidates:
        """Shortlist the legal moves, and value those on the list."""
        choices = self.encoder.choices(state, moves)
        found = Candidates(choices, choices.shortlist())
        if len(found.moves) > 1:
            self.value(state, found, sizing)
        return found

    def value(self, state: State, found: Candidates, sizing: bool = False) -> None:
        choices = found.choices
        top = max([choices.ratings[index] for index in found.indices])
        found.seat_inputs = Inputs(sizing)
        self.encoder.write_seat(state, state.actor, found.seat_inputs)
        for rank, index in enumerate(found.indices):
            gap = min(MAX_GAP, (top - choices.ratings[index]) / self.spread)
            inputs = Inputs(sizing)
            inputs.amount(math.sqrt(gap / MAX_GAP), 0.0, 1.0, GAP_STEPS)
            choices.write(index, inputs)
            found.gaps.append(gap)
            found.move_inputs.append(inputs)
            found.values[rank] = -gap * self.spread
        if (learned := self.move_networks.get(choices.kind)) is None:
            return
        network, seat_values = learned.network, found.seat_inputs.values
        layer = network.add(network.biases, seat_values, 0)
        for rank, inputs in enumerate(found.move_inputs):
            correction = network.output(network.add(layer, inputs.values, len(seat_values)))
            found.values[rank] = self.spread * (correction - learned.slope * found.gaps[rank])

    def forecast(self, state: State) -> list[float]:
        """Each seat's final score with any bonus for winning, give or take one sum for all."""
        if state.actor == OVER:
            places = state.places()
            bonus = WIN_BONUS * self.spread / max(1, places.count(1))
            return [
                score + (bonus if places[seat] == 1 else 0.0)
                for seat, score in enumerate(state.scores())
            ]
        finals: list[float] = []
        for seat in range(state.players):
            points = self.encoder.points(state, seat)
            if self.forecaster is not None:
                inputs = Inputs()
                self.encoder.write_seat(state, seat, inputs)
                points += self.spread * self.forecaster.value(inputs.values)
            finals.append(points)
        return finals

    def lead(self, finals: list[float], seat: int) -> float:
        """A seat's lead over its rivals, of whom the strongest count most."""
        if len(finals) == 1:
            return finals[0]
        softness, rivals = RIVAL_SOFTNESS * self.spread, 0.0
        for other, final in enumerate(finals):
            if other != seat:
                rivals += math.exp((final - finals[seat]) / softness)
        return -softness * math.log(rivals / (len(finals) - 1))
