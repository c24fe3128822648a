"""The fortune die: the gaming room, Jirocho's wager at an inn, and the Fortune amulet."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import INN, ROAD
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.position import WALK, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS,
    DIE_FACES,
    GAMBLE,
    GAMING_ROOM_STAKE,
    INN_STAKE,
    NO_ACTION,
)
from insuto.games.tokaido.variants.crossroads.rules.position import ROLL_FORTUNE, ROLL_WAGER
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision, Draw


def stake_here(position: Position) -> int:
    return INN_STAKE if ROAD[position.pawn.space] == INN else GAMING_ROOM_STAKE


def place_stake(position: Position) -> None:
    pawn, stake = position.pawn, stake_here(position)
    pawn.coins -= stake
    if position.narrating:
        rule = "TX-60" if ROAD[pawn.space] == INN else "TX-22"
        position.emit("staked", rule, seat=pawn.seat, count=stake, coins=-stake)
    position.draw(ROLL_WAGER)


class OfferWager(Decision[Position]):
    """TX-60: a coin may be staked at a middle inn, before the menu is seen."""

    def choices(self, position: Position) -> list[int]:
        return [GAMBLE, NO_ACTION] if position.pawn.coins >= INN_STAKE else [NO_ACTION]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice not in (GAMBLE, NO_ACTION):
            return Refusal("action-not-here", "TX-11", action=ACTIONS[choice], stop="inn")
        if choice in self.choices(position):
            return None
        return Refusal("too-few-coins", self.rule, need=INN_STAKE, have=position.pawn.coins)

    def make(self, position: Position, choice: int) -> None:
        if choice == GAMBLE:
            place_stake(position)
            return
        if position.narrating:
            position.emit("no-stake", self.rule, seat=position.pawn.seat)
        end_stop(position)


class Roll(Draw[Position]):
    """TX-22, TX-35: the bank pays the roll times the stake, or for Fortune the roll itself."""

    def bag(self, position: Position) -> list[int]:
        return DIE_FACES

    def make(self, position: Position, choice: int) -> None:
        pawn, by_amulet = position.pawn, position.step == ROLL_FORTUNE
        coins = choice if by_amulet else choice * stake_here(position)
        pawn.coins += coins
        position.crossroads.die = choice
        if position.narrating:
            position.emit("rolled", self.rule, seat=pawn.seat, face=choice, coins=coins)
        if by_amulet:
            position.ask(WALK)
        else:
            end_stop(position)
