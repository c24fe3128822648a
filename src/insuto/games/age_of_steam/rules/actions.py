"""Choosing actions."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.building import begin_building
from insuto.games.age_of_steam.rules.components import (
    LOCOMOTIVE,
    MAX_ENGINE,
    NONE,
    TURN_ORDER,
)
from insuto.games.age_of_steam.rules.position import BUILD, CHOOSE, Position
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def begin_actions(position: Position) -> None:
    position.queue = position.order
    position.ask(CHOOSE)


def raises_engine(position: Position, action: int) -> bool:
    """AS-24: whether choosing an action would improve the actor's engine."""
    return (
        action == LOCOMOTIVE
        and position.map_rules.locomotive_raises_engine
        and position.company().engine < MAX_ENGINE
    )


def _taken(position: Position) -> int:
    """The set of actions that have been chosen."""
    taken = 0
    for company in position.companies:
        if company.action != NONE:
            taken |= 1 << company.action
    return taken


class Choose(Decision[Position]):
    """AS-20 to AS-27."""

    def choices(self, position: Position) -> list[int]:
        taken = _taken(position)
        return [action for action in position.map_rules.actions if not taken >> action & 1]

    def why_not(self, position: Position, action: int) -> Refusal | None:
        if action not in position.map_rules.actions:
            return position.map_rules.missing_action()
        return Refusal("action-taken", "AS-20") if _taken(position) >> action & 1 else None

    def make(self, position: Position, action: int) -> None:
        company = position.company()
        company.action = action
        company.may_pass = action == TURN_ORDER
        if position.narrating:
            position.emit(
                "chose", "AS-20", seat=company.seat, action=position.map_rules.action_names[action]
            )
        if raises_engine(position, action):
            company.engine += 1
            if position.narrating:
                position.emit("improved", "AS-24", seat=company.seat, engine=company.engine)
        position.map_rules.action_taken(position, company)
        if not position.next_turn(CHOOSE) and not position.map_rules.before_phase(position, BUILD):
            begin_building(position)
