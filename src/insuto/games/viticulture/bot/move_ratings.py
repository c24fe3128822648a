"""Rates moves for the bots by playing each out to the end of the turn."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot.position_value import Valuation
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
    WAKE_UP_ROWS,
    WORKER_GIFT,
)
from insuto.games.viticulture.rules.effects.cards import DrawCards
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.move_table import (
    FIRST_WINTER_PLACEMENT,
    PASS,
    PLACEMENTS,
    Placement,
)
from insuto.games.viticulture.rules.position import (
    SUMMER_SEASON,
    WINTER_SEASON,
    Effect,
    Position,
    Task,
)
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


class MoveRater:
    def __init__(self, position: Position, weights: Weights = USUAL) -> None:
        self.weights: Final = weights
        self.seat: Final = position.actor
        self.valuation: Final = Valuation(position, weights)
        self.spare_worker: Final = (
            weights.spare_worker + weights.spare_worker_early * self.valuation.future
        )
        self.last_winter: Final = position.last_year and position.season == WINTER_SEASON
        self.outcome = position.estates[self.seat]
        """The estate that the last `played_out` ended with."""
        self.outcomes: Final[list[Estate]] = []
        """The same for each move that `rate_with` has rated."""

    def worth(self, position: Position) -> float:
        return self.valuation.worth(position.estates[self.seat])

    def is_finished(self, position: Position) -> bool:
        me = position.estates[self.seat]
        return self.last_winter and (me.passed or me.available() == 0)

    def final_worth(self, position: Position) -> float:
        """With no turn left in the game, only points count, and lira for a tie (VT-2)."""
        me = position.estates[self.seat]
        return me.points + 0.01 * me.lira

    def after(self, position: Position, move: int, branchings: int) -> float:
        trial = position.clone()
        trial.apply_unchecked(move)
        return self.played_out(trial, branchings)

    def played_out(self, position: Position, branchings: int) -> float:
        """The worth at the end of the turn. A draw is not made, but counts as a usual card."""
        drawn = [0, 0, 0, 0]
        extra = 0.0
        while position.task.effect is not END:
            task = position.task
            effect = task.effect
            if isinstance(effect, DrawCards):
                deck = effect.decks[task.done]
                if task.seat == self.seat and not self.is_finished(position):
                    extra += self.valuation.unseen_card(
                        position.estates[self.seat], deck, drawn[deck]
                    )
                    drawn[deck] += 1
                position.pop()
                effect.run(position, position.estates[task.seat], task)
                position.proceed()
                continue
            moves = position.legal_moves()
            if task.seat != self.seat or len(moves) == 1 or effect.by_chance:
                position.apply_unchecked(moves[-1])
            elif effect.step in BRANCHING and branchings:
                return extra + self.best_of(position, moves, branchings - 1)
            else:
                position.apply_unchecked(self.greedy(position, moves))
        self.outcome = position.estates[self.seat]
        return (
            self.final_worth(position)
            if self.is_finished(position)
            else extra + self.worth(position)
        )

    def best_of(self, position: Position, moves: list[int], branchings: int) -> float:
        best, outcome = -1e9, self.outcome
        for move in moves:
            if (worth := self.after(position, move, branchings)) > best:
                best, outcome = worth, self.outcome
        self.outcome = outcome
        return best

    def greedy(self, position: Position, moves: list[int]) -> int:
        values: list[float] = []
        for move in moves:
            trial = position.clone()
            trial.apply_unchecked(move)
            values.append(self.worth(trial))
        return moves[values.index(max(values))]

    def gain(self, position: Position, effect: Effect) -> float:
        """What carrying out an effect now would add."""
        if effect.blocked(position, position.estates[self.seat], 0) is not None:
            return 0.0
        before = self.worth(position)
        trial = position.clone()
        trial.push(effect, self.seat)
        trial.proceed()
        return self.played_out(trial, MAX_BRANCHINGS - 1) - before

    def winter_gains(self, position: Position) -> list[float]:
        """What each winter action would add, best first. A harvest lets wine be made after it."""
        winter = position.clone()
        winter.season = WINTER_SEASON
        gains = [self.gain(winter, PLAIN[action]) for action in WINTER_ORDER]
        me = position.estates[self.seat]
        if gains[1] > 0.0 and me.orders():
            gains[2] = max(gains[2], self.weights.follow_up * gains[1])
        if gains[2] > 1.0 and me.orders():
            gains[3] = max(gains[3], self.weights.follow_up * gains[2])
        return sorted(gains, reverse=True)


def this_turn_only(position: Position) -> Position:
    """A clone whose stack ends where the pending turn does."""
    tasks = position.tasks()
    count = 1
    while not _ends_turn(tasks[count].effect):
        count += 1
    trial = position.clone()
    trial.task = Task(END, 0, 0, 0, None)
    for task in reversed(tasks[:count]):
        trial.push(task.effect, task.seat, task.done, task.note)
    return trial


def _ends_turn(effect: Effect) -> bool:
    return effect is END or effect.name in TURN_ENDS or effect.name.startswith("year")


def rate(weights: Weights, position: Position, moves: list[int]) -> list[float]:
    """In points, less those of the best move."""
    return rate_with(MoveRater(position, weights), position, moves)


def rate_with(rater: MoveRater, position: Position, moves: list[int]) -> list[float]:
    weights = rater.weights
    effect, me = position.task.effect, position.estates[position.actor]
    first = position.pending().first
    choices = [move - first for move in moves]
    trial = this_turn_only(position)
    if effect is TURN:
        trial.pop()
        values = _rate_turn(rater, trial, choices)
    elif effect.step == "keep":
        values = [_rate_parent(parent) for parent in choices]
    elif effect.step == "plan":
        trial.task = Task(END, 0, 0, 0, None)
        plans = [PLACEMENTS[FIRST_WINTER_PLACEMENT + choice] for choice in choices]
        values = _rate_placements(rater, trial, plans)
    else:
        values = []
        for move in moves:
            values.append(rater.after(trial, move, MAX_BRANCHINGS - 1))
            rater.outcomes.append(rater.outcome)
        if effect.step == "wake":
            early = (
                0.0
                if position.options.solo
                else weights.early_row - weights.early_row_early * rater.valuation.future
            )
            for index, row in enumerate(choices):
                values[index] += (
                    rater.spare_worker * int(row + 1 == WAKE_UP_ROWS)
                    - early * row
                    + weights.row[row]
                )
                values[index] += weights.row_sooner[row] * rater.valuation.sooner
        elif effect.step == "recall" or effect.name.startswith("motivator"):
            values = [_rate_recall(rater, trial, me, move) for move in moves]
    rater.outcomes.extend([me] * (len(moves) - len(rater.outcomes)))
    best = max(values)
    return [value - best for value in values]


def _rate_recall(rater: MoveRater, position: Position, me: Estate, move: int) -> float:
    trial = position.clone()
    trial.apply_unchecked(move)
    after = trial.estates[rater.seat]
    return (
        0.0 if me.passed else after.available() + rater.weights.grande * int(after.grande == NONE)
    )


def _rate_parent(parent: int) -> float:
    if parent < FIRST_PAPA:
        return 0.4 * len([deck for deck in MAMAS[parent].draws if deck == VINE])
    papa = PAPAS[parent - FIRST_PAPA]
    return 0.3 * (papa.lira + papa.instead) + int(papa.gift == WORKER_GIFT)


def _rate_placements(
    rater: MoveRater, position: Position, placements: list[Placement]
) -> list[float]:
    gains: dict[int, float] = {}
    outcomes: dict[int, Estate] = {}
    values: list[float] = []
    for placement in placements:
        key = 2 * placement.action + int(placement.bonus)
        if key not in gains:
            trial = position.clone()
            trial.placing = NONE
            rater.outcome = position.estates[rater.seat]
            gains[key] = _gain_from_placing(rater, trial, placement)
            outcomes[key] = rater.outcome
        rater.outcomes.append(outcomes[key])
        value = gains[key]
        if placement.grande and position.estates[rater.seat].idle:
            value -= rater.weights.grande
        if placement.bonus and position.options.solo:
            token = rater.weights.bonus_token - rater.weights.spare_token * (
                position.bonus_tokens - 1
            )
            value -= max(0.0, token) * rater.valuation.future
        if value > 0.0:  # Crowded spaces are worth taking while they are free.
            value = (
                value * rater.weights.urgency[placement.action]
                + rater.weights.liking[placement.action]
            )
            value += rater.weights.liking_sooner[placement.action] * rater.valuation.sooner
        values.append(value + 0.01 * int(placement.space == MIDDLE))
    return values


def _gain_from_placing(rater: MoveRater, position: Position, placement: Placement) -> float:
    me = position.estates[rater.seat]
    effect = (WITH_BONUS if placement.bonus else PLAIN)[placement.action]
    if effect.blocked(position, me, 0) is not None:
        return 0.0
    before = rater.worth(position)
    planned = (
        position.season == SUMMER_SEASON and FIRST_WINTER_ACTION <= placement.action < LIRA_ACTION
    )
    if planned:
        position.season = WINTER_SEASON
    position.placing = PLACEMENTS.index(placement)
    if placement.grande:
        me.grande = placement.spot
    else:
        me.idle -= 1
    position.push(effect, rater.seat)
    position.proceed()
    return rater.played_out(position, MAX_BRANCHINGS) - before


def _rate_turn(rater: MoveRater, position: Position, choices: list[int]) -> list[float]:
    """Passing is worth what the last worker could do in winter instead."""
    placements = [PLACEMENTS[choice] for choice in choices if choice != PASS]
    values = _rate_placements(rater, position, placements)
    if len(placements) < len(choices):
        kept = -0.01
        if position.season == SUMMER_SEASON:
            gains = rater.winter_gains(position)
            last = gains[min(position.estates[rater.seat].available(), 6) - 1]
            kept = rater.weights.kept * last + rater.weights.passing
        elif rater.last_winter:
            kept += rater.final_worth(position) - rater.worth(position)
        values.append(kept)
    return values
