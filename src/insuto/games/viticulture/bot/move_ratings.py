"""Rates moves for the bots by playing each out to the end of the turn."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot.position_value import Outlook
from insuto.games.viticulture.bot.weights import USUAL, Weights
from insuto.games.viticulture.rules.actions import PLAIN, TURN, WITH_BONUS
from insuto.games.viticulture.rules.components import (
    ACTIONS,
    FIRST_PAPA,
    FIRST_WINTER_ACTION,
    LIRA_ACTION,
    MAMAS,
    MIDDLE,
    PAPAS,
    VINE,
    WORKER_GIFT,
)
from insuto.games.viticulture.rules.effects.cards import Draw
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.notation import (
    FIRST_WINTER_PLACEMENT,
    PASS,
    PLACEMENTS,
    Placement,
)
from insuto.games.viticulture.rules.position import SUMMERTIME, WINTERTIME, Effect, Position, Task
from insuto.games.viticulture.rules.year import END

SCALE: Final = 2.5
"""Single steps differ by little, so the differences are stretched to stand out from noise."""
BRANCHING: Final = ("choose", "answer", "play", "fill", "lift", "pick", "name")
"""Decisions that show their worth only later, so each choice is played out."""
MAX_BRANCHINGS: Final = 3
TURN_ENDS: Final = ("turn", "first_turn", "wake", "invite", "trim_hand", "pass_token", "papa")
WINTER_ORDER: Final = [
    ACTIONS.index(name)
    for name in ("train", "harvest", "make_wine", "fill_order", "winter_visitor", "draw_order")
]


class Judge:
    def __init__(self, state: Position, w: Weights = USUAL) -> None:
        self.w: Final = w
        self.seat: Final = state.actor
        self.outlook: Final = Outlook(state, w)
        self.spare_worker: Final = w.spare_worker + w.spare_worker_early * self.outlook.future
        self.last_winter: Final = state.last_year and state.season == WINTERTIME

    def worth(self, state: Position) -> float:
        return self.outlook.worth(state.estates[self.seat])

    def is_finished(self, state: Position) -> bool:
        me = state.estates[self.seat]
        return self.last_winter and (me.passed or me.available() == 0)

    def final_worth(self, state: Position) -> float:
        """With no turn left in the game, only points count, and lira for a tie (VT-2)."""
        me = state.estates[self.seat]
        return me.points + 0.01 * me.lira

    def after(self, state: Position, move: int, branchings: int) -> float:
        trial = state.clone()
        trial.apply_unchecked(move)
        return self.played_out(trial, branchings)

    def played_out(self, trial: Position, branchings: int) -> float:
        """The worth at the end of the turn. A draw is not made, but counts as a usual card."""
        drawn = [0, 0, 0, 0]
        extra = 0.0
        while trial.task.effect is not END:
            task = trial.task
            effect = task.effect
            if isinstance(effect, Draw):
                deck = effect.decks[task.done]
                if task.seat == self.seat and not self.is_finished(trial):
                    extra += self.outlook.unseen_card(trial.estates[self.seat], deck, drawn[deck])
                    drawn[deck] += 1
                trial.pop()
                effect.run(trial, trial.estates[task.seat], task)
                trial.proceed()
                continue
            moves = trial.legal_moves()
            if task.seat != self.seat or len(moves) == 1 or effect.by_chance:
                trial.apply_unchecked(moves[-1])
            elif effect.step in BRANCHING and branchings:
                return extra + max([self.after(trial, move, branchings - 1) for move in moves])
            else:
                trial.apply_unchecked(self.greedy(trial, moves))
        return self.final_worth(trial) if self.is_finished(trial) else extra + self.worth(trial)

    def greedy(self, state: Position, moves: list[int]) -> int:
        values: list[float] = []
        for move in moves:
            trial = state.clone()
            trial.apply_unchecked(move)
            values.append(self.worth(trial))
        return moves[values.index(max(values))]

    def gain(self, state: Position, effect: Effect) -> float:
        """What carrying out an effect now would add."""
        if effect.blocked(state, state.estates[self.seat], 0) is not None:
            return 0.0
        before = self.worth(state)
        trial = state.clone()
        trial.push(effect, self.seat)
        trial.proceed()
        return self.played_out(trial, MAX_BRANCHINGS - 1) - before

    def winter_gains(self, state: Position) -> list[float]:
        """What each winter action would add, best first. A harvest lets wine be made after it."""
        winter = state.clone()
        winter.season = WINTERTIME
        gains = [self.gain(winter, PLAIN[action]) for action in WINTER_ORDER]
        me = state.estates[self.seat]
        if gains[1] > 0.0 and me.orders():
            gains[2] = max(gains[2], self.w.follow_up * gains[1])
        if gains[2] > 1.0 and me.orders():
            gains[3] = max(gains[3], self.w.follow_up * gains[2])
        return sorted(gains, reverse=True)


def this_turn_only(state: Position) -> Position:
    """A clone whose stack ends where the pending turn does."""
    tasks = state.tasks()
    count = 1
    while not _ends_turn(tasks[count].effect):
        count += 1
    trial = state.clone()
    trial.task = Task(END, 0, 0, 0, None)
    for task in reversed(tasks[:count]):
        trial.push(task.effect, task.seat, task.done, task.note)
    return trial


def _ends_turn(effect: Effect) -> bool:
    return effect is END or effect.name in TURN_ENDS or effect.name.startswith("year")


def rate(w: Weights, state: Position, moves: list[int]) -> list[float]:
    """In points, less those of the best move."""
    judge = Judge(state, w)
    effect, me = state.task.effect, state.estates[state.actor]
    choices = [move - effect.verb.first for move in moves]
    trial = this_turn_only(state)
    if effect is TURN:
        trial.pop()
        values = _rate_turn(judge, trial, choices)
    elif effect.step == "keep":
        values = [_rate_parent(parent) for parent in choices]
    elif effect.step == "plan":
        trial.task = Task(END, 0, 0, 0, None)
        plans = [PLACEMENTS[FIRST_WINTER_PLACEMENT + choice] for choice in choices]
        values = _rate_placements(judge, trial, plans)
    else:
        values = [judge.after(trial, move, MAX_BRANCHINGS - 1) for move in moves]
        if effect.step == "wake":
            early = (
                0.0 if state.rules.solo else w.early_row - w.early_row_early * judge.outlook.future
            )
            for index, row in enumerate(choices):
                values[index] += judge.spare_worker * int(row == 6) - early * row + w.row[row]
                values[index] += w.row_sooner[row] * judge.outlook.sooner
        elif effect.step == "recall" or effect.name.startswith("motivator"):
            values = [_rate_recall(judge, trial, me, move) for move in moves]
    best = max(values)
    return [value - best for value in values]


def _rate_recall(judge: Judge, state: Position, me: Estate, move: int) -> float:
    trial = state.clone()
    trial.apply_unchecked(move)
    after = trial.estates[judge.seat]
    return 0.0 if me.passed else after.available() + judge.w.grande * int(after.grande == NONE)


def _rate_parent(parent: int) -> float:
    if parent < FIRST_PAPA:
        return 0.4 * len([deck for deck in MAMAS[parent].draws if deck == VINE])
    papa = PAPAS[parent - FIRST_PAPA]
    return 0.3 * (papa.lira + papa.instead) + int(papa.gift == WORKER_GIFT)


def _rate_placements(judge: Judge, state: Position, placements: list[Placement]) -> list[float]:
    gains: dict[int, float] = {}
    values: list[float] = []
    for placement in placements:
        key = 2 * placement.action + int(placement.bonus)
        if key not in gains:
            trial = state.clone()
            trial.placing = NONE
            gains[key] = _gain_from_placing(judge, trial, placement)
        value = gains[key]
        if placement.grande and state.estates[judge.seat].idle:
            value -= judge.w.grande
        if placement.bonus and state.rules.solo:
            token = judge.w.bonus_token - judge.w.spare_token * (state.bonus_tokens - 1)
            value -= max(0.0, token) * judge.outlook.future
        if value > 0.0:  # Crowded spaces are worth taking while they are free.
            value = value * judge.w.urgency[placement.action] + judge.w.liking[placement.action]
            value += judge.w.liking_sooner[placement.action] * judge.outlook.sooner
        values.append(value + 0.01 * int(placement.space == MIDDLE))
    return values


def _gain_from_placing(judge: Judge, trial: Position, placement: Placement) -> float:
    me = trial.estates[judge.seat]
    effect = (WITH_BONUS if placement.bonus else PLAIN)[placement.action]
    if effect.blocked(trial, me, 0) is not None:
        return 0.0
    before = judge.worth(trial)
    planned = trial.season == SUMMERTIME and FIRST_WINTER_ACTION <= placement.action < LIRA_ACTION
    if planned:
        trial.season = WINTERTIME
    trial.placing = PLACEMENTS.index(placement)
    if placement.grande:
        me.grande = placement.spot
    else:
        me.idle -= 1
    trial.push(effect, judge.seat)
    trial.proceed()
    return judge.played_out(trial, MAX_BRANCHINGS) - before


def _rate_turn(judge: Judge, state: Position, choices: list[int]) -> list[float]:
    """Passing is worth what the last worker could do in winter instead."""
    placements = [PLACEMENTS[choice] for choice in choices if choice != PASS]
    values = _rate_placements(judge, state, placements)
    if len(placements) < len(choices):
        kept = -0.01
        if state.season == SUMMERTIME:
            gains = judge.winter_gains(state)
            last = gains[min(state.estates[judge.seat].available(), 6) - 1]
            kept = judge.w.kept * last + judge.w.passing
        elif judge.last_winter:
            kept += judge.final_worth(state) - judge.worth(state)
        values.append(kept)
    return values
