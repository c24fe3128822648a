"""Pig, a folk dice game: roll as often as you dare, but a 1 loses the turn's points."""

from __future__ import annotations

from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.kernel.events import Refusal
from insuto.kernel.game import Game, Setup
from insuto.kernel.notation import Notation
from insuto.kernel.options import Option
from insuto.kernel.state import CHANCE, OVER, State, require

MOVES = Notation()
DIE = MOVES.verb("die", range(1, 7))
ROLL = MOVES.verb("roll").first
HOLD = MOVES.verb("hold").first


class PigState(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, setup.players, len(MOVES.texts))
        self.turns = int(setup.options["rounds"]) * setup.players
        self.turn = 0
        self.pot = 0
        self.banked = [0] * setup.players

    def legal_moves(self) -> list[int]:
        if self.actor == CHANCE:
            return list(range(DIE.first, DIE.first + DIE.count))
        return [] if self.actor == OVER else [ROLL, HOLD]

    def why_not(self, move: int) -> Refusal | None:
        if move in self.legal_moves():
            return None
        return Refusal("not-now", self.rule(), given=self.spell(move))

    def advance(self, move: int) -> None:
        seat, face = self.turn % self.players, move - DIE.first + 1
        if move == ROLL:
            self.actor = CHANCE
        elif move == HOLD:
            self.tell("held", "PG-2", seat=seat, points=self.pot)
            self.banked[seat] += self.pot
            self.end_turn()
        elif face == 1:
            self.tell("lost", "PG-1", seat=seat, points=self.pot)
            self.end_turn()
        else:
            self.tell("rolled", "PG-1", seat=seat, face=face)
            self.pot += face
            self.actor = seat

    def end_turn(self) -> None:
        self.turn, self.pot = self.turn + 1, 0
        self.actor = OVER if self.turn == self.turns else CHANCE

    def spell(self, move: int) -> str:
        return MOVES.texts[move]

    def parse(self, text: str) -> int:
        return MOVES.parse(text)

    def rule(self) -> str:
        return {CHANCE: "PG-1", OVER: "PG-3"}.get(self.actor, "PG-2")

    def scores(self) -> list[int]:
        return self.banked.copy()

    def show(self, seat: int | None) -> dict[str, Any]:
        return {"step": "dare", "pot": self.pot, "turns_left": self.turns - self.turn}

    def dump(self) -> dict[str, Any]:
        return {"actor": self.actor, "turn": self.turn, "pot": self.pot, "banked": self.scores()}

    def load(self, data: dict[str, Any]) -> None:
        self.actor, self.turn, self.pot = data["actor"], data["turn"], data["pot"]
        self.banked = list(data["banked"])

    def clone(self) -> PigState:
        copy = PigState(self.setup)
        copy.load(self.dump())
        return copy

    def audit(self) -> None:
        require(0 <= self.turn <= self.turns and min(self.pot, *self.banked) >= 0, "in range")


class Pig(Game):
    id = "pig"
    player_counts = (2, 3, 4)
    minutes = 5
    options = MappingProxyType({"rounds": Option("rounds", 5, (3, 5))})
    text_folder = Path(__file__).parent / "text"

    def new_state(self, setup: Setup) -> PigState:
        return PigState(setup)
