"""Miners, ports, trains, adits and steam pumps."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    DEVELOPMENT_DRAIN,
    DEVELOPMENT_RULE,
    DEVELOPMENT_TIME,
    DEVELOPMENTS,
    PORT,
    SHORT_TIME,
    TRAIN,
)
from insuto.games.tinners_trail.rules.position import PUMP, Player, Position
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def list_developments(game: Position, player: Player, moves: list[int]) -> None:
    ground, verbs = game.ground, game.moves
    for kind in range(ADIT):
        if game.display[kind] and player.has_time(DEVELOPMENT_TIME[kind]):
            first, bit = verbs.developments[kind].first, 1 << kind
            for area in game.board.coast if kind == PORT else game.board.everywhere:
                if not ground.built[area] & bit:
                    moves.append(first + area)
    if game.display[ADIT] and player.has_time(DEVELOPMENT_TIME[ADIT]):
        for border in verbs.borders:
            if not _has_adit(game, border):
                moves.append(verbs.adit.first + border)
    last = 0
    for size in game.stacks:
        if size != last:
            moves.append(verbs.pumps.first + size - 1)
            last = size


def _has_adit(game: Position, border: int) -> bool:
    for adit in game.ground.adits:  # noqa: SIM110 (compiled, this beats `in` on a tuple)
        if adit == border:
            return True
    return False


def _why_not_take(game: Position, player: Player, kind: int) -> Refusal | None:
    if game.display[kind] == 0:
        return Refusal("none-on-display", "TT-42", piece=DEVELOPMENTS[kind])
    if not player.has_time(DEVELOPMENT_TIME[kind]):
        return Refusal("no-time", "TT-27", need=DEVELOPMENT_TIME[kind], spent=player.time)
    return None


def why_not_place(game: Position, player: Player, kind: int, area: int) -> Refusal | None:
    if (refusal := _why_not_take(game, player, kind)) is not None:
        return refusal
    if kind == PORT and not game.board.areas[area].coastal:
        return Refusal("not-coastal", "TT-47")
    if game.ground.has(area, kind):
        return Refusal("one-of-a-kind", "TT-44", piece=DEVELOPMENTS[kind])
    return None


def why_not_adit(game: Position, player: Player, pair: int) -> Refusal | None:
    if (refusal := _why_not_take(game, player, ADIT)) is not None:
        return refusal
    if pair not in game.moves.borders:
        return Refusal("not-neighbours", "TT-49")
    return Refusal("border-taken", "TT-50") if _has_adit(game, pair) else None


def place(game: Position, player: Player, kind: int, area: int) -> None:
    """TT-46 to TT-48."""
    ground = game.ground
    ground.built[area] |= 1 << kind
    ground.drain(area, DEVELOPMENT_DRAIN[kind])
    if kind == TRAIN:
        for neighbour in game.board.areas[area].neighbours:
            ground.drain(neighbour, 1)
    _take(game, player, kind, area, area)


def lay_adit(game: Position, player: Player, pair: int) -> None:
    """TT-49, TT-83."""
    ground = game.ground
    ground.adits += (pair,)
    one, other = game.moves.pairs[pair]
    for area in [one, other]:
        if not ground.is_empty(area):
            ground.add_ore(area, 1, 1)
            ground.drain(area, DEVELOPMENT_DRAIN[ADIT])
    _take(game, player, ADIT, one, other)


def _take(game: Position, player: Player, kind: int, area: int, other: int) -> None:
    game.display[kind] -= 1
    time = DEVELOPMENT_TIME[kind]
    if game.narrating:
        where = [game.area_id(each) for each in sorted({area, other})]
        piece = DEVELOPMENTS[kind]
        game.emit(
            "placed", DEVELOPMENT_RULE[kind], seat=player.seat, piece=piece, area=where, time=time
        )
    spend_time(game, player, time)
    next_turn(game)


def take_pumps(game: Position, player: Player, size: int) -> None:
    """TT-51."""
    stacks = list(game.stacks)
    stacks.remove(size)
    game.stacks = tuple(stacks)
    game.pumps = size
    if game.narrating:
        game.emit("pumps", "TT-51", seat=player.seat, count=size, time=SHORT_TIME)
    spend_time(game, player, SHORT_TIME)
    game.step = PUMP


class Pump(Decision[Position]):
    """TT-51, TT-84. A choice is an area, and the one after the last area is to stop."""

    def choices(self, game: Position) -> list[int]:
        areas = [area for area, water in enumerate(game.ground.water) if water]
        areas.append(len(game.board.areas))
        return areas

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        if choice < len(game.board.areas) and game.ground.water[choice] == 0:
            return Refusal("no-water", "TT-84")
        return None

    def make(self, game: Position, choice: int) -> None:
        if choice == len(game.board.areas):
            if game.narrating:
                game.emit("pumps-unused", "TT-52", seat=game.actor, count=game.pumps)
            game.pumps = 0
        else:
            game.ground.drain(choice, 1)
            game.pumps -= 1
            if game.narrating:
                game.emit("pumped", "TT-51", seat=game.actor, area=game.area_id(choice))
        if game.pumps == 0:
            next_turn(game)
