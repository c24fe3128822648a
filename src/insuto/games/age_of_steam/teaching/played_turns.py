"""Plays a planned build turn on a copy of the game, so that a hint tells what really happens."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from insuto.games.age_of_steam.bot.move_ratings import rate
from insuto.games.age_of_steam.bot.weights import USUAL
from insuto.games.age_of_steam.rules import building, track
from insuto.games.age_of_steam.rules.actions import raises_engine
from insuto.games.age_of_steam.rules.components import NONE, SHARE_CASH, URBANIZATION
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import BUILD, CHOOSE, ISSUE, LAY, MAP_STEPS, Position
from insuto.games.age_of_steam.rules.tile_placement import LEGAL, TilePlacement
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.teaching.builds import builds
from insuto.games.age_of_steam.teaching.position_cache import by_position
from insuto.games.age_of_steam.teaching.turns import Turns, links_of, special_plan, turns_to_come
from insuto.games.age_of_steam.view.build_results import copy_of


class Laid(NamedTuple):
    plan: Plan
    cost: int
    """What was paid for it in this turn."""
    finished: bool


class PlayedTurn(NamedTuple):
    lines: list[Laid]
    built: Position
    """The position after the last build."""
    after: Position
    """The position once the turn's end has taken its toll. The builder is still the actor."""

    def unfinished(self) -> list[Laid]:
        return [line for line in self.lines if line.plan.stops and not line.finished]

    def once_finished(self) -> Position:
        """`after`, as if the unfinished lines were links already."""
        hoped = copy_of(self.after)
        for line in self.unfinished():
            for start, end in pairwise(line.plan.stops):
                hoped.network.add(Link(hoped.actor, start, end, (), hoped.round))
        return hoped


_turns = by_position(turns_to_come)


def turn_after(position: Position, choice: int) -> PlayedTurn | None:
    """The build turn that a hint for a choice counts on, at the steps where there is one."""
    if position.step == ISSUE:
        return after_shares(position, choice)
    if position.step == CHOOSE:
        return after_action(position, choice)
    return after_build(position, choice) if position.step in (BUILD, LAY) else None


def after_build(position: Position, choice: int) -> PlayedTurn:
    """The turn that a choice of a hex, a tile or anything else in a build turn begins."""
    trial, plans = copy_of(position), builds(position)[choice].plans
    if position.step == BUILD and choice >= building.first_urbanizing(position.map):
        trial.apply(trial.pending().first + choice)
        plans = max(builds(trial).values(), key=lambda turn: turn.worth).plans
    elif position.step == BUILD and choice == len(position.map.places) + building.TOKEN:
        trial.apply(trial.pending().first + choice)
    return _play(trial, plans)


def after_shares(position: Position, count: int) -> PlayedTurn:
    """The best turn that the cash from so many new shares would pay for."""
    trial = copy_of(position)
    trial.company().cash += SHARE_CASH * count
    trial.company().shares += count
    return _play_best(trial, _turns(position))


def as_planned(position: Position) -> PlayedTurn:
    """The actor's best turn if nobody builds before them."""
    return _play_best(copy_of(position), _turns(position))


def after_action(position: Position, action: int) -> PlayedTurn:
    """The actor's best turn with an action. A new city is put where it would help most."""
    trial, turns = copy_of(position), _turns(position)
    company = trial.company()
    company.action = action
    company.engine += raises_engine(position, action)
    trial.map_rules.action_taken(trial, company)
    if action == URBANIZATION and (site := new_city(position)):
        track.urbanize(trial, trial.actor, *site)
        trial.urbanized = True
    if trial.urbanized or building.builds_left(trial) != building.builds_left(position):
        turns = turns_to_come(trial)
    return _play_best(trial, turns)


@by_position
def new_city(position: Position) -> tuple[int, int] | None:
    """The town and the letter that would do the actor most good."""
    turns = _turns(position)
    lines = [line for line in turns.lines if line.cost <= position.company().cash]
    gains = turns.build_plans.new_cities(lines)
    return max(gains, key=lambda city: gains[city], default=None)


def _play_best(trial: Position, turns: Turns) -> PlayedTurn:
    return _play(trial, turns.best(trial.company().cash, trial.company().shares).plans)


def _play(trial: Position, plans: tuple[Plan, ...]) -> PlayedTurn:
    seat, lines = trial.actor, []
    # With a second turn in the queue, the end of this one does not end the phase.
    trial.step, trial.site, trial.queue = BUILD, NONE, (seat, seat)
    for plan in plans:
        cash, count = trial.company().cash, trial.count
        finished = _lay(trial, plan) if plan.hexes else _buy(trial, plan)
        if trial.count > count:
            lines.append(Laid(plan, cash - trial.company().cash, finished))
    after = copy_of(trial)
    after.pending().make(after, len(after.map.places) + building.DONE)
    while after.step >= MAP_STEPS and after.actor == seat:
        choices = after.pending().choices(after)
        ratings = rate(USUAL, after, choices)
        after.pending().make(after, choices[ratings.index(max(ratings))])
    return PlayedTurn(lines, trial, after)


def _lay(trial: Position, plan: Plan) -> bool:
    """Lay as much of a line as the rules allow. A token is spent if that finishes it."""
    if len(plan.hexes) == building.builds_left(trial) + 1:
        _make_if_legal(trial, len(trial.map.places) + building.TOKEN)
    for hex, number in zip(plan.hexes, plan.layouts, strict=True):
        placement = TilePlacement(trial, trial.actor)
        placement.look_at(hex)
        if not building.builds_left(trial) or placement.fault(LAYOUTS[number]) != LEGAL:
            return False
        track.lay(trial, trial.actor, hex, LAYOUTS[number])
    return True


def _buy(trial: Position, plan: Plan) -> bool:
    first = len(trial.map.places) + building.SPECIALS
    return any(
        _make_if_legal(trial, first + number)
        for number in range(len(trial.map.special_links))
        if links_of(special_plan(trial.map, number)) == links_of(plan)
    )


def _make_if_legal(trial: Position, choice: int) -> bool:
    legal = trial.pending().why_not(trial, choice) is None
    if legal:
        trial.pending().make(trial, choice)
    return legal
