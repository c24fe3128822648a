"""Walking with Fortune and Friendship, and what a traveller gains for stopping (TX-14)."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import (
    ENCOUNTER,
    INN,
    PANORAMAS,
    ROAD,
    SEA,
    STOPS,
    TEMPLE,
)
from insuto.games.tokaido.rules.encounters import perform
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.road import (
    FINISHED,
    OPEN,
    Walk,
    arrive,
    capacity,
    obstacle_at_stop,
    open_spaces,
    place_pawn,
    why_not_stop,
)
from insuto.games.tokaido.rules.temple import add_banks_coins
from insuto.games.tokaido.rules.travellers import NOTHING, SOUVENIR_CARD, WAGER
from insuto.games.tokaido.variants.crossroads.rules.amulets import AmuletDecision, can_use, spend
from insuto.games.tokaido.variants.crossroads.rules.components import FORTUNE, FRIENDSHIP
from insuto.games.tokaido.variants.crossroads.rules.position import (
    CHOOSE_ACTION,
    INN_SOUVENIR,
    OFFER_WAGER,
)
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Verb

FULL_SINGLE_SPACE: Final = ("space-full", "double-is-single")


def needs_friendship(position: Position, space: int) -> bool:
    """TX-37: whether a space is a single one that holds one pawn."""
    return capacity(position, space) == 1 and position.pawns_on(space) == 1


class WalkWithAmulets(AmuletDecision):
    """TX-12, TX-35, TX-37: moving a player's own pawn."""

    def __init__(self, plain: Walk, go: Verb, use: Verb) -> None:
        super().__init__(plain.name, go, plain.rule, use, [FORTUNE])
        self.plain: Final = plain

    def own_choices(self, position: Position) -> list[int]:
        return members(open_spaces(position, can_use(position, FRIENDSHIP)))

    def why_not_own(self, position: Position, choice: int) -> Refusal | None:
        refusal = self.plain.why_not(position, choice)
        if refusal is None:
            return None
        full = refusal.key in FULL_SINGLE_SPACE
        if full and can_use(position, FRIENDSHIP):
            if not needs_friendship(position, choice):
                return Refusal("no-third-pawn", "TX-37")
        elif refusal.key != "view-finished":
            return refusal
        reason = obstacle_at_stop(position, position.pawn, ROAD[choice])
        if reason == FINISHED:
            return Refusal("no-view-or-cherry", "TX-12", panorama=PANORAMAS[ROAD[choice]])
        return None if reason == OPEN else why_not_stop(reason, choice)

    def make_own(self, position: Position, choice: int) -> None:
        shares = needs_friendship(position, choice)
        position.crossroads.used_fortune = False
        place_pawn(position, choice)
        if position.narrating:
            stop = STOPS[ROAD[choice]]
            position.emit("walked", "TK-21", seat=position.actor, space=choice, stop=stop)
        if shares:
            spend(position, FRIENDSHIP)
        if ROAD[choice] == INN:
            _arrive_at_inn(position)
        else:
            _gain_for_stopping(position, ROAD[choice])
            position.ask(CHOOSE_ACTION)


def _arrive_at_inn(position: Position) -> None:
    pawn = position.pawn
    bonus = NOTHING if pawn.space == position.options.goal else pawn.traveller.at_middle_inn
    if bonus == WAGER:
        position.ask(OFFER_WAGER)
    elif bonus == SOUVENIR_CARD and position.souvenirs.top:
        position.draw(INN_SOUVENIR)
    else:
        arrive(position, pawn)


def _gain_for_stopping(position: Position, stop: int) -> None:
    """TX-63, TX-70, TX-71: these powers act once a stop, whichever action is chosen."""
    pawn = position.pawn
    coins = pawn.traveller.panorama_coins
    if stop == ENCOUNTER:
        pawn.extras.encounter_stops += 1
        perform(position)
    elif stop == TEMPLE:
        add_banks_coins(position)
    elif stop <= SEA and coins:
        pawn.coins += coins
        if position.narrating:
            position.emit("peddled", pawn.traveller.rule, seat=pawn.seat, coins=coins)
