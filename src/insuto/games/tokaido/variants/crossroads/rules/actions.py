"""Choosing one of the two actions of a stop, and the actions that need no further choice."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import PANORAMAS, ROAD, STOPS
from insuto.games.tokaido.rules.encounters import draw_encounter
from insuto.games.tokaido.rules.panoramas import take_panorama_card
from insuto.games.tokaido.rules.position import (
    DONATE,
    DRAW_SPRING,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import work_on_farm
from insuto.games.tokaido.rules.village import show_wares
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.amulets import (
    AmuletDecision,
    is_devoted,
    must_pay,
    settle,
    wrong_moment,
)
from insuto.games.tokaido.variants.crossroads.rules.die import place_stake
from insuto.games.tokaido.variants.crossroads.rules.position import TAKE_LEGEND
from insuto.games.tokaido.variants.crossroads.rules.scoring import bathhouse_points
from insuto.games.tokaido.variants.crossroads.rules.stacks import (
    look_at_amulets,
    look_at_calligraphy,
)
from insuto.games.tokaido.variants.crossroads.rules.turn import (
    end_action,
    end_actions,
    has_both_actions,
)
from insuto.kernel.events import Refusal

# What can close one of a space's actions.
OPEN: Final = 0
TOO_FEW_COINS: Final = 1
EMPTY_STACK: Final = 2
FINISHED: Final = 3


def closed_by(position: Position, pawn: Pawn, stop: int, action: int, coins: int) -> int:
    """TX-11: what closes an action of a kind of stop to a pawn with these coins, or `OPEN`."""
    if action == c.PANORAMA:
        return FINISHED if pawn.has_finished(stop) else OPEN
    if _has_run_out(position, action):
        return EMPTY_STACK
    return TOO_FEW_COINS if coins < c.COINS_NEEDED[action] else OPEN


def _has_run_out(position: Position, action: int) -> bool:
    crossroads = position.crossroads
    if action == c.CHERRY:
        return crossroads.cherry_trees == 0
    if action == c.BATHHOUSE:
        return crossroads.bathhouses == 0
    if action == c.AMULET:
        return crossroads.amulets.left == 0
    if action == c.LEGEND:
        return crossroads.legends == 0
    return action == c.CALLIGRAPHY and crossroads.calligraphy.left == 0


def open_actions(position: Position) -> list[int]:
    """The actions of the pawn's space that are open to it and that it has not yet taken."""
    pawn = position.pawn
    stop = ROAD[pawn.space]
    return [
        action
        for action in c.ACTIONS_AT[stop]
        if closed_by(position, pawn, stop, action, pawn.coins) == OPEN
        and action not in position.crossroads.actions
    ]


class ChooseAction(AmuletDecision):
    """TX-10 to TX-13: the first action of a stop, or the second for those who may take both."""

    def own_choices(self, position: Position) -> list[int]:
        if is_devoted(position):
            return [c.BATHHOUSE]
        actions = open_actions(position)
        if position.crossroads.actions:
            actions.append(c.NO_ACTION)
        return actions

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        pawn, taken = position.pawn, position.crossroads.actions
        stop = ROAD[pawn.space]
        if is_devoted(position):
            return None if choice == c.BATHHOUSE else must_pay()
        if choice == c.NO_ACTION:
            return None if taken else Refusal("must-act", "TX-10")
        name = c.ACTIONS[choice]
        if choice not in c.ACTIONS_AT[stop]:
            return Refusal("action-not-here", "TX-11", action=name, stop=STOPS[stop])
        if choice in taken:
            return Refusal("action-twice", "TX-13", action=name)
        reason = closed_by(position, pawn, stop, choice, pawn.coins)
        if reason == FINISHED:
            return Refusal("view-finished", "TX-11", panorama=PANORAMAS[stop])
        if reason == EMPTY_STACK:
            return Refusal("stack-empty", "TX-11", action=name)
        if reason == TOO_FEW_COINS:
            return Refusal("too-few-coins", "TX-11", need=c.COINS_NEEDED[choice], have=pawn.coins)
        return None

    def why_not_amulet(self, position: Position, amulet: int) -> Refusal | None:
        if amulet == c.DEVOTION:
            return None if c.BATHHOUSE in open_actions(position) else wrong_moment(amulet)
        if position.crossroads.actions:
            return wrong_moment(amulet)
        return Refusal("both-actions-anyway", "TX-36") if has_both_actions(position) else None

    def is_private(self, position: Position) -> bool:
        """Where no amulet could be used, the moves give nothing away."""
        if not super().is_private(position):
            return False
        return any(self.why_not_amulet(position, amulet) is None for amulet in self.amulets)

    def make_own(self, position: Position, choice: int) -> None:
        if choice == c.NO_ACTION:
            end_actions(position)
            return
        position.crossroads.actions += (choice,)
        if choice == c.SPRING and position.springs.top:
            position.draw(DRAW_SPRING)
        elif choice == c.GAMBLE:
            place_stake(position)
        elif choice == c.DONATION:
            position.ask(DONATE)
        elif choice == c.AMULET:
            look_at_amulets(position)
        elif choice == c.SOUVENIRS:
            show_wares(position)
        elif choice == c.LEGEND:
            position.ask(TAKE_LEGEND)
        elif choice == c.ENCOUNTER:
            draw_encounter(position)
        elif choice == c.CALLIGRAPHY:
            look_at_calligraphy(position)
        else:
            _act_at_once(position, choice)
            end_action(position)


def _act_at_once(position: Position, action: int) -> None:
    pawn = position.pawn
    if action == c.PANORAMA:
        take_panorama_card(position, ROAD[pawn.space])
    elif action == c.FARM:
        work_on_farm(position)
    elif action == c.SPRING:  # The extra stops that amulets allow have emptied the pile.
        if position.narrating:
            position.emit("pile-empty", "TX-11", seat=pawn.seat)
    elif action == c.CHERRY:
        position.crossroads.cherry_trees -= 1
        pawn.extras.cherry_trees += 1
        pawn.coins += c.CHERRY_COINS
        if position.narrating:
            position.emit(
                "cherry", "TX-20", seat=pawn.seat, coins=c.CHERRY_COINS, points=c.CHERRY_POINTS
            )
    else:
        position.crossroads.bathhouses -= 1
        pawn.extras.bathhouses += 1
        pawn.coins -= c.BATHHOUSE_PRICE
        if position.narrating:
            coins, points = -c.BATHHOUSE_PRICE, bathhouse_points(pawn)
            position.emit("bathhouse", "TX-21", seat=pawn.seat, coins=coins, points=points)
        settle(position, c.BATHHOUSE_PRICE)
