"""Pig, a folk dice game: roll as often as you dare, but a 1 loses the turn's points."""

from __future__ import annotations

from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.kernel.events import Refusal
from insuto.kernel.game import Game, Setup
from insuto.kernel.notation import Notation
from insuto.kernel.options import Option
from insuto.kernel.state import CHANCE, OVER, require
from insuto.kernel.steps import Decision, Draw, Ended, SteppedState

MOVES = Notation()
FACES = list(range(6))
ROLL, HOLD = range(2)
ROLLING, DECIDING, ENDED = range(3)


class RollDie(Draw["PigState"]):
    def bag(self, state: PigState, /) -> list[int]:
        return FACES

    def make(self, state: PigState, choice: int, /) -> None:
        if choice == 0:
            state.emit("lost", self.rule, seat=state.seat(), points=state.pot)
            state.end_turn()
        else:
            state.emit("rolled", self.rule, seat=state.seat(), face=choice + 1)
            state.pot += choice + 1
            state.step, state.actor = DECIDING, state.seat()


class RollOrHold(Decision["PigState"]):
    def choices(self, state: PigState, /) -> list[int]:
        return [ROLL, HOLD]

    def why_not(self, state: PigState, choice: int, /) -> Refusal | None:
        return None

    def make(self, state: PigState, choice: int, /) -> None:
        if choice == ROLL:
            state.draw(ROLLING)
        else:
            state.emit("held", self.rule, seat=state.seat(), points=state.pot)
            state.banked[state.seat()] += state.pot
            state.end_turn()


DIE = MOVES.verb("die", range(1, 7))
STEPS: list[Decision[PigState]] = [
    RollDie("roll", DIE, "PG-1"),
    RollOrHold("dare", MOVES.verb("", ["roll", "hold"]), "PG-2"),
    Ended("over", DIE, "PG-3"),
]


class PigState(SteppedState):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, setup.players, MOVES, STEPS)
        self.turns = int(setup.options["rounds"]) * setup.players
        self.turn = 0
        self.pot = 0
        self.banked = [0] * setup.players

    def seat(self) -> int:
        return self.turn % self.players

    def end_turn(self) -> None:
        self.turn, self.pot = self.turn + 1, 0
        self.draw(ROLLING)
        if self.turn == self.turns:
            self.step, self.actor = ENDED, OVER

    def scores(self) -> list[int]:
        return self.banked.copy()

    def show(self, seat: int | None) -> dict[str, Any]:
        return {"step": "dare", "pot": self.pot, "turns_left": self.turns - self.turn}

    def dump(self) -> dict[str, Any]:
        return {"actor": self.actor, "turn": self.turn, "pot": self.pot, "banked": self.scores()}

    def load(self, data: dict[str, Any]) -> None:
        self.actor, self.turn, self.pot = data["actor"], data["turn"], data["pot"]
        self.banked = list(data["banked"])
        self.step = {CHANCE: ROLLING, OVER: ENDED}.get(self.actor, DECIDING)

    def clone(self) -> PigState:
        copy = PigState(self.setup)
        copy.load(self.dump())
        return copy

    def audit(self) -> None:
        self.audit_actor()
        require(0 <= self.turn <= self.turns and min(self.pot, *self.banked) >= 0, "in range")


class Pig(Game):
    id = "pig"
    player_counts = (2, 3, 4)
    minutes = 5
    options = MappingProxyType({"rounds": Option("rounds", 5, (3, 5))})
    text_folder = Path(__file__).parent / "text"

    def new_state(self, setup: Setup) -> PigState:
        return PigState(setup)
