"""Setting up: choosing travellers, and queueing at the first inn."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    INITIATION_COINS,
    PREPARATIONS,
)
from insuto.games.tokaido.rules.move_table import NEUTRAL_IN_QUEUE
from insuto.games.tokaido.rules.position import (
    DEAL,
    KEEP_TILE,
    LINE_UP,
    NOT_IN_QUEUE,
    PICK_ORDER,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER, Traveller
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.cards.pile import insert
from insuto.kernel.events import EVERYONE, Refusal, only
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision, Draw

TILES_DEALT: Final = 2


def begin(position: Position) -> None:
    if position.options.initiation:  # TK-80
        for pawn in position.player_pawns():
            pawn.coins = INITIATION_COINS
        position.draw(LINE_UP)
    else:
        position.draw(PICK_ORDER if position.options.free_choice else DEAL)


def tiles_in_box(position: Position) -> list[int]:
    """The tiles that have been neither dealt nor kept."""
    travellers = position.options.travellers
    out: i64 = 0  # A bit for each tile.
    for pawn in position.pawns:
        for tile in pawn.tiles:
            out |= i64(1) << tile
        if pawn.traveller is not NO_TRAVELLER:
            out |= i64(1) << travellers.index(pawn.traveller)
    return [tile for tile in range(len(travellers)) if not out >> tile & 1]


def redeal_tiles(position: Position, seat: int | None, rng: Rng) -> None:
    """Replace the tiles that `seat` has not seen, and which of them each rival kept."""
    others = [pawn for pawn in position.pawns if pawn.seat != seat]
    unseen = sorted(tiles_in_box(position) + [tile for pawn in others for tile in pawn.tiles])
    for pawn in others:
        tiles = sorted([rng.take(unseen) for _ in pawn.tiles])
        pawn.tiles = tuple(tiles)
        if pawn.traveller is not NO_TRAVELLER:
            pawn.traveller = position.options.travellers[rng.choice(tiles)]


def _other_verb(position: Position, choice: int) -> Refusal:
    """The refusal of a move whose number lies between the two runs of a `TileMoves`."""
    step = position.pending()
    return Refusal("not-now", step.rule, given=position.move_text(step.first + choice))


class Deal(Draw[Position]):
    """TK-11: two tiles to each seat in turn."""

    def bag(self, position: Position) -> list[int]:
        return [position.moves.deal.choice(tile) for tile in tiles_in_box(position)]

    def pick(self, position: Position, rng: Rng) -> int:
        return position.moves.deal.choice(rng.choice(tiles_in_box(position)))

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if not position.moves.deal.has(choice):
            return _other_verb(position, choice)
        return super().why_not(position, choice)

    def audience(self, position: Position) -> int:
        return only(position.pawn.seat)

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawn
        tiles = list(pawn.tiles)
        insert(tiles, position.moves.deal.tile(choice))
        pawn.tiles = tuple(tiles)
        if len(pawn.tiles) == TILES_DEALT:
            position.pawn = position.pawns[(pawn.seat + 1) % position.players]
            if position.pawn.seat == 0:
                position.ask(KEEP_TILE)


class PickOrder(Draw[Position]):
    """TK-12: who picks next from all the tiles."""

    def bag(self, position: Position) -> list[int]:
        return [pawn.seat for pawn in position.player_pawns() if pawn.traveller is NO_TRAVELLER]

    def make(self, position: Position, choice: int) -> None:
        position.pawn = position.pawns[choice]
        position.ask(KEEP_TILE)


def traveller_kept(position: Position, choice: int) -> Traveller:
    """The traveller that a choice of `KeepTile` stands for."""
    return position.options.travellers[position.moves.keep.tile(choice)]


class KeepTile(Decision[Position]):
    """TK-11, TK-12. The seats choose in turn but in secret, which equals choosing at once."""

    def choices(self, position: Position) -> list[int]:
        tiles = (
            tiles_in_box(position) if position.options.free_choice else list(position.pawn.tiles)
        )
        return [position.moves.keep.choice(tile) for tile in tiles]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if not position.moves.keep.has(choice):
            return _other_verb(position, choice)
        if choice in self.choices(position):
            return None
        name = traveller_kept(position, choice).id
        if position.options.free_choice:
            return Refusal("tile-taken", "TK-12", traveller=name)
        return Refusal("tile-not-dealt", "TK-11", traveller=name)

    def audience(self, position: Position) -> int:
        return EVERYONE if position.options.free_choice else only(position.pawn.seat)

    def is_private(self, position: Position) -> bool:
        return not position.options.free_choice

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawn
        pawn.traveller = traveller_kept(position, choice)
        if position.options.free_choice:
            _show_tile(position, pawn)
            waiting = any(other.traveller is NO_TRAVELLER for other in position.player_pawns())
            position.draw(PICK_ORDER if waiting else LINE_UP)
        elif pawn.seat + 1 < position.players:
            position.pawn = position.pawns[pawn.seat + 1]
            position.ask(KEEP_TILE)
        else:
            for other in position.player_pawns():
                _show_tile(position, other)
            position.draw(LINE_UP)


def _show_tile(position: Position, pawn: Pawn) -> None:
    pawn.tiles = ()
    pawn.coins = pawn.traveller.coins
    if position.narrating:
        name = pawn.traveller.id
        position.emit("chosen", "TK-13", seat=pawn.seat, traveller=name, coins=pawn.coins)


class LineUp(Draw[Position]):
    """TK-14: the pawns in the order in which they leave."""

    def bag(self, position: Position) -> list[int]:
        return [
            NEUTRAL_IN_QUEUE if position.is_neutral(pawn) else pawn.seat
            for pawn in position.pawns
            if pawn.slot == NOT_IN_QUEUE
        ]

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawns[position.players if choice == NEUTRAL_IN_QUEUE else choice]
        pawn.slot = len(self.bag(position)) - 1
        order = position.options.pawns - pawn.slot
        if position.is_neutral(pawn):
            if position.narrating:
                position.emit("neutral-queued", "TK-70", order=order)
        else:
            if position.narrating:
                position.emit("queued", "TK-14", seat=pawn.seat, order=order)
            if position.options.preparations:
                _adjust_starting_coins(
                    position, pawn, PREPARATIONS[position.options.pawns][order - 1]
                )
        if pawn.slot == 0:
            next_turn(position)


def _adjust_starting_coins(position: Position, pawn: Pawn, coins: int) -> None:
    coins = max(coins, -pawn.coins)  # TX-82
    pawn.coins += coins
    if position.narrating and coins:
        position.emit("prepared", "TK-15", seat=pawn.seat, coins=coins)
