"""Walking the road: where a pawn may stop, and what begins when it does."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    DOUBLE,
    EDO,
    ENCOUNTER,
    FARM,
    FARM_COINS,
    HOT_SPRING,
    INN,
    KYOTO,
    PANORAMAS,
    ROAD,
    SEA,
    STOPS,
    TEMPLE,
    VILLAGE,
)
from insuto.games.tokaido.rules.encounters import begin_encounter
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.panoramas import take_panorama_card, unfinished
from insuto.games.tokaido.rules.position import DONATE, DRAW_SPRING, INN_PANORAMA, Pawn, Position
from insuto.games.tokaido.rules.travellers import ENCOUNTER_CARD, NOTHING, PANORAMA_CARD
from insuto.games.tokaido.rules.village import show_wares
from insuto.kernel.bit_sets import bit_set, members
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision

# What can bar a pawn from a space between it and the next inn.
OPEN: Final = 0
FULL: Final = 1
NO_COINS: Final = 2
FINISHED: Final = 3

# Sets of spaces, with a bit for each space.
SPACES_OF: Final[list[int]] = [
    bit_set([space for space, stop in enumerate(ROAD) if stop == kind])
    for kind in range(len(STOPS))
]
INN_SPACES: Final[i64] = SPACES_OF[INN]
SPENDING_SPACES: Final[i64] = SPACES_OF[VILLAGE] | SPACES_OF[TEMPLE]
DOUBLE_SPACES: Final[i64] = bit_set([space for space, double in enumerate(DOUBLE) if double])


def next_inn(space: int, direction: int) -> int:
    """The first inn beyond a space. There must be one."""
    space += direction
    while ROAD[space] != INN:
        space += direction
    return space


def _within_reach(start: int, direction: int) -> int:
    """TK-21, TK-22: a bit for each space ahead, as far as the next inn."""
    if not KYOTO <= start + direction <= EDO:
        return 0
    return bit_set(range(next_inn(start, direction), start, -direction))


TOWARDS_EDO: Final = [_within_reach(space, 1) for space in range(len(ROAD))]
TOWARDS_KYOTO: Final = [_within_reach(space, -1) for space in range(len(ROAD))]


def capacity(position: Position, space: int) -> int:
    """TK-23, TK-24, TK-40: how many pawns a space holds."""
    if INN_SPACES >> space & 1:
        return position.options.pawns
    return 2 if position.options.doubles and DOUBLE_SPACES >> space & 1 else 1


def obstacle(position: Position, pawn: Pawn, space: int) -> int:
    """What keeps a pawn from stopping on a space within its reach, or `OPEN` if nothing does."""
    if position.pawns_on(space) >= capacity(position, space):
        return FULL
    return obstacle_at_stop(position, pawn, ROAD[space])


def obstacle_at_stop(position: Position, pawn: Pawn, stop: int) -> int:
    if position.is_neutral(pawn):  # TK-72
        return OPEN
    if stop in (VILLAGE, TEMPLE) and pawn.coins == 0:
        return NO_COINS
    if stop <= SEA and pawn.has_finished(stop) and not position.crossroads.cherry_trees:  # TX-12
        return FINISHED
    return OPEN


def why_not_stop(reason: int, space: int) -> Refusal:
    """The refusal for `NO_COINS` or `FINISHED`."""
    if reason == NO_COINS:
        rule = "TK-26" if ROAD[space] == VILLAGE else "TK-27"
        return Refusal("no-coins-to-stop", rule, stop=STOPS[ROAD[space]])
    return Refusal("view-finished", "TK-28", panorama=PANORAMAS[ROAD[space]])


def open_spaces(position: Position, all_double: bool) -> i64:
    """A bit for each space up to the next inn where the moving pawn meets no `obstacle`.

    With `all_double`, every space has room for two (TX-37).
    """
    pawn = position.pawn
    spaces: i64 = (TOWARDS_EDO if position.options.direction > 0 else TOWARDS_KYOTO)[pawn.space]
    doubles: i64 = DOUBLE_SPACES if position.options.doubles else 0
    if all_double:
        doubles = ~INN_SPACES
    for other in position.pawns:
        taken = (i64(1) << other.space) & ~INN_SPACES
        spaces &= ~(taken if other.slot else taken & ~doubles)
    if position.is_neutral(pawn):
        return spaces
    for panorama in range(SEA + 1):
        if pawn.has_finished(panorama) and not position.crossroads.cherry_trees:
            spaces &= ~i64(SPACES_OF[panorama])
    return spaces if pawn.coins else spaces & ~SPENDING_SPACES


class Walk(Decision[Position]):
    """TK-21 to TK-28: moving a pawn along the road."""

    def choices(self, position: Position) -> list[int]:
        return members(open_spaces(position, False))

    def pick(self, position: Position, rng: Rng) -> int:
        return rng.member(open_spaces(position, False))

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        pawn, direction = position.pawn, position.options.direction
        if (choice - pawn.space) * direction <= 0:
            return Refusal("forward-only", "TK-21")
        if (choice - next_inn(pawn.space, direction)) * direction > 0:
            return Refusal("past-the-inn", "TK-22")
        reason = obstacle(position, pawn, choice)
        if reason == FULL:
            if DOUBLE[choice] and not position.options.doubles:
                return Refusal("double-is-single", "TK-24")
            return Refusal("space-full", "TK-23")
        return None if reason == OPEN else why_not_stop(reason, choice)

    def make(self, position: Position, choice: int) -> None:
        place_pawn(position, choice)
        if position.narrating:
            stop = STOPS[ROAD[choice]]
            position.emit("walked", "TK-21", seat=position.actor, space=choice, stop=stop)
        arrive(position, position.pawn)


def place_pawn(position: Position, space: int) -> None:
    """TK-25, TK-40: the moving pawn queues behind any that are on the space already."""
    position.pawn.slot = position.pawns_on(space)
    position.pawn.space = space


def work_on_farm(position: Position) -> None:
    position.pawn.coins += FARM_COINS
    if position.narrating:
        position.emit("farmed", "TK-30", seat=position.pawn.seat, coins=FARM_COINS)


def arrive(position: Position, pawn: Pawn) -> None:
    stop = ROAD[pawn.space]
    middle_inn = stop == INN and pawn.space != position.options.goal
    bonus = pawn.traveller.at_middle_inn if middle_inn else NOTHING
    if stop == VILLAGE:
        show_wares(position)
    elif stop == TEMPLE:
        position.ask(DONATE)
    elif stop == HOT_SPRING:
        position.draw(DRAW_SPRING)
    elif stop == ENCOUNTER or bonus == ENCOUNTER_CARD:
        begin_encounter(position)
    elif bonus == PANORAMA_CARD and unfinished(pawn):
        position.ask(INN_PANORAMA)
    else:
        if stop <= SEA:
            take_panorama_card(position, stop)
        elif stop == FARM:
            work_on_farm(position)
        end_stop(position)
