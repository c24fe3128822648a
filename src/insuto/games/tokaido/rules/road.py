"""Walking the road: where a pawn may stop, and what begins when it does."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    CHUUBEI,
    DOUBLE,
    ENCOUNTER,
    FARM,
    FARM_COINS,
    HIROSHIGE,
    HOT_SPRING,
    INN,
    PANORAMAS,
    ROAD,
    SEA,
    STOPS,
    TEMPLE,
    VILLAGE,
)
from insuto.games.tokaido.rules.encounters import begin_encounter
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.panoramas import take_view, unfinished
from insuto.games.tokaido.rules.position import BATHE, GIVE, SKETCH, Pawn, Position
from insuto.games.tokaido.rules.village import open_shop
from insuto.kernel.bit_sets import lowest
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision

# What can bar a pawn from a space between it and the next inn.
OPEN: Final = 0
FULL: Final = 1
PENNILESS: Final = 2
FINISHED: Final = 3

# A bit for each space.
SPACES_OF: Final[list[int]] = [
    sum([1 << space for space, stop in enumerate(ROAD) if stop == kind])
    for kind in range(len(STOPS))
]
INN_SPACES: Final[i64] = SPACES_OF[INN]
SPENDING_SPACES: Final[i64] = SPACES_OF[VILLAGE] | SPACES_OF[TEMPLE]
DOUBLE_SPACES: Final[i64] = sum([1 << space for space, double in enumerate(DOUBLE) if double])


def _within_reach(start: int, heading: int) -> int:
    """TK-21, TK-22: the spaces ahead, as far as the next inn."""
    spaces, space = 0, start + heading
    while 0 <= space < len(ROAD) and not spaces & SPACES_OF[INN]:
        spaces |= 1 << space
        space += heading
    return spaces


TOWARDS_EDO: Final = [_within_reach(space, 1) for space in range(len(ROAD))]
TOWARDS_KYOTO: Final = [_within_reach(space, -1) for space in range(len(ROAD))]


def next_inn(journey: Position, pawn: Pawn) -> int:
    space = pawn.space + journey.rules.heading
    while ROAD[space] != INN:
        space += journey.rules.heading
    return space


def room(journey: Position, space: int) -> int:
    """TK-23, TK-24, TK-40: how many pawns a space holds."""
    if INN_SPACES >> space & 1:
        return journey.rules.pawns
    return 2 if journey.rules.doubles and DOUBLE_SPACES >> space & 1 else 1


def bar(journey: Position, pawn: Pawn, space: int) -> int:
    if journey.crowd(space) >= room(journey, space):
        return FULL
    return _bar_of_stop(journey, pawn, ROAD[space])


def _bar_of_stop(journey: Position, pawn: Pawn, stop: int) -> int:
    if journey.is_neutral(pawn):  # TK-72
        return OPEN
    if stop in (VILLAGE, TEMPLE) and pawn.coins == 0:
        return PENNILESS
    if stop <= SEA and pawn.has_finished(stop):
        return FINISHED
    return OPEN


def _open_spaces(journey: Position) -> i64:
    """A bit for each space up to the next inn that `bar` leaves open to the pawn."""
    pawn = journey.pawn
    spaces: i64 = (TOWARDS_EDO if journey.rules.heading > 0 else TOWARDS_KYOTO)[pawn.space]
    doubles: i64 = DOUBLE_SPACES if journey.rules.doubles else 0
    for other in journey.pawns:
        taken = (i64(1) << other.space) & ~INN_SPACES
        spaces &= ~(taken if other.slot else taken & ~doubles)
    if journey.is_neutral(pawn):
        return spaces
    for panorama in range(SEA + 1):
        if pawn.has_finished(panorama):
            spaces &= ~i64(SPACES_OF[panorama])
    return spaces if pawn.coins else spaces & ~SPENDING_SPACES


class Walk(Decision[Position]):
    """TK-21 to TK-28, for a player's own pawn or the neutral one."""

    def choices(self, journey: Position) -> list[int]:
        spaces: list[int] = []
        left = _open_spaces(journey)
        while left:
            spaces.append(lowest(left))
            left &= left - 1
        return spaces

    def pick(self, journey: Position, rng: Rng) -> int:
        return rng.member(_open_spaces(journey))

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        pawn = journey.pawn
        if (choice - pawn.space) * journey.rules.heading <= 0:
            return Refusal("forward-only", "TK-21")
        if (choice - next_inn(journey, pawn)) * journey.rules.heading > 0:
            return Refusal("past-the-inn", "TK-22")
        reason = bar(journey, pawn, choice)
        if reason == FULL:
            if DOUBLE[choice] and not journey.rules.doubles:
                return Refusal("double-is-single", "TK-24")
            return Refusal("space-full", "TK-23")
        if reason == PENNILESS:
            rule = "TK-26" if ROAD[choice] == VILLAGE else "TK-27"
            return Refusal("no-coins-to-stop", rule, stop=STOPS[ROAD[choice]])
        if reason == FINISHED:
            return Refusal("view-finished", "TK-28", panorama=PANORAMAS[ROAD[choice]])
        return None

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        pawn.slot = journey.crowd(choice)
        pawn.space = choice
        neutral = journey.is_neutral(pawn)
        if journey.narrating:
            key, rule = ("led", "TK-71") if neutral else ("walked", "TK-21")
            journey.emit(key, rule, seat=journey.actor, space=choice, stop=STOPS[ROAD[choice]])
        if neutral:
            _neutral_arrives(journey, pawn)
        else:
            _arrive(journey, pawn)


def _neutral_arrives(journey: Position, pawn: Pawn) -> None:
    if ROAD[pawn.space] == TEMPLE:
        pawn.donated += 1
        if journey.narrating:
            journey.emit("neutral-donated", "TK-73")
    end_stop(journey)


def _arrive(journey: Position, pawn: Pawn) -> None:
    stop = ROAD[pawn.space]
    middle_inn = stop == INN and pawn.space != journey.rules.goal
    if stop == VILLAGE:
        open_shop(journey)
    elif stop == TEMPLE:
        journey.ask(GIVE)
    elif stop == HOT_SPRING:
        journey.draw(BATHE)
    elif stop == ENCOUNTER or (middle_inn and pawn.traveller == CHUUBEI):  # TK-51
        begin_encounter(journey)
    elif middle_inn and pawn.traveller == HIROSHIGE and unfinished(pawn):  # TK-50
        journey.ask(SKETCH)
    else:
        if stop <= SEA:
            take_view(journey, stop)
        elif stop == FARM:
            pawn.coins += FARM_COINS
            if journey.narrating:
                journey.emit("farmed", "TK-30", seat=pawn.seat, coins=FARM_COINS)
        end_stop(journey)
