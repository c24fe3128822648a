"""How the bot would finish a turn after some move, as far as the player can know it."""

from __future__ import annotations

from dataclasses import dataclass

from insuto.games.viticulture.bot.move_ratings import rate, this_turn_only
from insuto.games.viticulture.bot.weights import USUAL
from insuto.games.viticulture.rules.actions import TURN
from insuto.games.viticulture.rules.effects.cards import DrawCards
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.position import Position, Task
from insuto.kernel.events import Event

DETAILS = ("harvest", "make", "plant", "build", "discard", "spend", "sell", "take")
"""Decisions inside an action, whose hints leave out the action's other parts."""


@dataclass(frozen=True)
class Forecast:
    before: Estate
    after: Estate
    events: list[Event]
    """The player's own."""
    rivals_gain: int
    """The points that the other players score meanwhile."""

    def values(self, key: str, name: str) -> list[object]:
        return [event.values[name] for event in self.events if event.key == key]


def forecast_turn(position: Position, move: int) -> Forecast:
    """It stops at another player's decision. A card that is drawn is never put to use."""
    seat = position.actor
    trial = this_turn_only(position)
    events = trial.narrate(move)
    while trial.task.effect is not TURN:
        moves = trial.legal_moves()
        if isinstance(trial.task.effect, DrawCards):
            drawer = trial.estates[trial.task.seat]
            card = trial.task.effect.bag(trial, trial.task)[0]
            events += trial.narrate(moves[0])
            drawer.hand.remove(card)
        elif trial.actor == seat and _follows(trial.task, position.task.effect.step):
            ratings = rate(USUAL, trial, moves)
            events += trial.narrate(moves[ratings.index(max(ratings))])
        else:
            break
    own = [event for event in events if event.values.get("seat") == seat]
    pairs = zip(position.estates, trial.estates, strict=True)
    rivals_gain = sum(now.points - then.points for then, now in pairs if now.seat != seat)
    return Forecast(position.estates[seat], trial.estates[seat], own, rivals_gain)


def _follows(task: Task, asked: str) -> bool:
    """Whether a later decision belongs in the hint for the step that was asked about."""
    if asked in DETAILS:
        return task.effect.step == asked
    second_visitor = task.effect.step == "play" and task.done > 0
    return asked == "place" or not second_visitor
