"""Miners, ports, trains, adits and steam pumps."""

from __future__ import annotations

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    DEVELOPMENT_DRAIN,
    DEVELOPMENT_RULE,
    DEVELOPMENT_TIME,
    DEVELOPMENTS,
    NEIGHBOUR_DRAIN,
    PORT,
    SHORT_TIME,
    SUPPLY,
    TRAIN,
)
from insuto.games.tinners_trail.rules.position import PUMP, Player, Position
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.bit_sets import MEMBERS
from insuto.kernel.events import Refusal
from insuto.kernel.move_runs import Runs
from insuto.kernel.steps import Decision


def lay_out_display(position: Position) -> None:
    """TT-20 to TT-23."""
    position.display[:] = SUPPLY[position.round]
    position.stacks = tuple(sorted(position.board.stacks[: position.round + 1]))


def offer_developments(position: Position, player: Player, runs: Runs) -> None:
    move_table = position.moves
    for kind in range(ADIT):
        if position.display[kind] and player.has_time(DEVELOPMENT_TIME[kind]):
            areas = position.board.coast if kind == PORT else position.board.land
            runs.add(move_table.developments[kind].first, areas & ~position.ground.areas_with(kind))
    if position.display[ADIT] and player.has_time(DEVELOPMENT_TIME[ADIT]):
        _offer_adits(position, runs)
    sizes: i64 = 0
    for size in position.stacks:
        sizes |= i64(1) << size - 1
    runs.add(move_table.pumps.first, sizes)


def _offer_adits(position: Position, runs: Runs) -> None:
    first: i64 = 0
    for border_set in position.moves.border_sets:
        borders: i64 = border_set
        for adit in position.ground.adits:
            if first <= adit < first + MEMBERS:
                borders &= ~(i64(1) << adit - first)
        runs.add(position.moves.adit.first + first, borders)
        first += MEMBERS


def _why_not_take(position: Position, player: Player, kind: int) -> Refusal | None:
    if position.display[kind] == 0:
        return Refusal("none-on-display", "TT-42", piece=DEVELOPMENTS[kind])
    if not player.has_time(DEVELOPMENT_TIME[kind]):
        return Refusal("no-time", "TT-27", need=DEVELOPMENT_TIME[kind], spent=player.time)
    return None


def why_not_place(position: Position, player: Player, kind: int, area: int) -> Refusal | None:
    if (refusal := _why_not_take(position, player, kind)) is not None:
        return refusal
    if kind == PORT and not position.board.areas[area].coastal:
        return Refusal("not-coastal", "TT-47")
    if position.ground.has(area, kind):
        return Refusal("one-of-a-kind", "TT-44", piece=DEVELOPMENTS[kind])
    return None


def why_not_adit(position: Position, player: Player, pair: int) -> Refusal | None:
    if (refusal := _why_not_take(position, player, ADIT)) is not None:
        return refusal
    if pair not in position.moves.borders:
        return Refusal("not-neighbours", "TT-49")
    return Refusal("border-taken", "TT-50") if pair in position.ground.adits else None


def place(position: Position, player: Player, kind: int, area: int) -> None:
    """TT-46 to TT-48."""
    ground = position.ground
    water = sum(ground.water) if position.narrating else 0
    ground.build(area, kind)
    ground.drain(area, DEVELOPMENT_DRAIN[kind])
    if kind == TRAIN:
        for neighbour in position.board.areas[area].neighbours:
            ground.drain(neighbour, NEIGHBOUR_DRAIN)
    _take(position, player, kind, area, area, water)


def lay_adit(position: Position, player: Player, pair: int) -> None:
    """TT-49, TT-83."""
    ground = position.ground
    water = sum(ground.water) if position.narrating else 0
    ground.adits += (pair,)
    one, other = position.moves.pairs[pair]
    for area in [one, other]:
        if not ground.is_empty(area):
            ground.add_ore(area, 1, 1)
            ground.drain(area, DEVELOPMENT_DRAIN[ADIT])
    _take(position, player, ADIT, one, other, water)


def _take(position: Position, player: Player, kind: int, area: int, other: int, water: int) -> None:
    """`water` is all that lay on the map before the piece was placed."""
    position.display[kind] -= 1
    time = DEVELOPMENT_TIME[kind]
    if position.narrating:
        where = [position.area_id(each) for each in sorted({area, other})]
        piece = DEVELOPMENTS[kind]
        position.emit(
            "placed",
            DEVELOPMENT_RULE[kind],
            seat=player.seat,
            piece=piece,
            area=where,
            time=time,
            capacity=position.ground.capacity(area),
            drained=water - sum(position.ground.water),
        )
    spend_time(position, player, time)
    next_turn(position)


def take_pumps(position: Position, player: Player, size: int) -> None:
    """TT-51."""
    stacks = list(position.stacks)
    stacks.remove(size)
    position.stacks = tuple(stacks)
    position.pumps = size
    if position.narrating:
        position.emit("pumps", "TT-51", seat=player.seat, count=size, time=SHORT_TIME)
    spend_time(position, player, SHORT_TIME)
    position.step = PUMP


class Pump(Decision[Position]):
    """TT-51, TT-84. A choice is an area, and the one after the last area is to stop."""

    def choices(self, position: Position) -> list[int]:
        areas = [area for area, water in enumerate(position.ground.water) if water]
        areas.append(len(position.board.areas))
        return areas

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice < len(position.board.areas) and position.ground.water[choice] == 0:
            return Refusal("no-water", "TT-84")
        return None

    def make(self, position: Position, choice: int) -> None:
        if choice == len(position.board.areas):
            if position.narrating:
                position.emit("pumps-unused", "TT-52", seat=position.actor, count=position.pumps)
            position.pumps = 0
        else:
            position.ground.drain(choice, 1)
            position.pumps -= 1
            if position.narrating:
                position.emit("pumped", "TT-51", seat=position.actor, area=position.area_id(choice))
        if position.pumps == 0:
            next_turn(position)
