"""How the bot would finish a turn after some move, as far as the player can foresee it."""

from __future__ import annotations

from dataclasses import dataclass

from insuto.games.viticulture.bot.move_ratings import rate, this_turn_only
from insuto.games.viticulture.bot.weights import USUAL
from insuto.games.viticulture.rules.actions import TURN
from insuto.games.viticulture.rules.effects.cards import Draw
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import DRAW
from insuto.games.viticulture.rules.position import Position, Task
from insuto.kernel.events import Event

DETAILS = ("harvest", "make", "plant", "build", "discard", "spend", "sell", "take")
"""Decisions inside an action, whose hints leave out the action's other parts."""


@dataclass(frozen=True)
class Foresight:
    before: Estate
    after: Estate
    events: list[Event]
    """The player's own."""

    def values(self, key: str, name: str) -> list[object]:
        return [event.values[name] for event in self.events if event.key == key]


def foresee(state: Position, move: int) -> Foresight:
    """It stops at another player's decision. A card that is drawn is never put to use."""
    seat = state.actor
    trial = this_turn_only(state)
    events = trial.narrate(move)
    while trial.task.effect is not TURN:
        moves = trial.legal_moves()
        if isinstance(trial.task.effect, Draw):
            drawer = trial.estates[trial.task.seat]
            events += trial.narrate(moves[0])
            drawer.hand.remove(moves[0] - DRAW.first)
        elif trial.actor == seat and _follows(trial.task, state.task.effect.step):
            ratings = rate(USUAL, trial, moves)
            events += trial.narrate(moves[ratings.index(max(ratings))])
        else:
            break
    own = [event for event in events if event.values.get("seat") == seat]
    return Foresight(state.estates[seat], trial.estates[seat], own)


def _follows(task: Task, asked: str) -> bool:
    """Whether a later decision belongs in the hint for the step that was asked about."""
    if asked in DETAILS:
        return task.effect.step == asked
    second_visitor = task.effect.step == "play" and task.done > 0
    return asked == "place" or not second_visitor
