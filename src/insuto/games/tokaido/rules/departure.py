"""Setting out: choosing travellers, and the queue at the first inn."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    INITIATION_COINS,
    NO_TRAVELLER,
    PREPARATIONS,
    STARTING_COINS,
    TRAVELLERS,
)
from insuto.games.tokaido.rules.notation import NEUTRAL_IN_QUEUE
from insuto.games.tokaido.rules.position import (
    DEAL,
    KEEP_TILE,
    LINE_UP,
    NOT_IN_QUEUE,
    PICK_ORDER,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.cards.pile import insert
from insuto.kernel.events import EVERYONE, Refusal, only
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision, Draw

TILES_DEALT: Final = 2


def begin(journey: Position) -> None:
    if journey.rules.initiation:  # TK-80
        for pawn in journey.travellers():
            pawn.coins = INITIATION_COINS
        journey.draw(LINE_UP)
    else:
        journey.draw(PICK_ORDER if journey.rules.free_choice else DEAL)


def tiles_in_box(journey: Position) -> list[int]:
    out: i64 = 0
    for pawn in journey.pawns:
        for tile in pawn.tiles:
            out |= i64(1) << tile
        if pawn.traveller != NO_TRAVELLER:
            out |= i64(1) << pawn.traveller
    return [tile for tile in range(len(TRAVELLERS)) if not out >> tile & 1]


def redeal_tiles(journey: Position, seat: int | None, rng: Rng) -> None:
    """Replace the tiles that `seat` has not seen, and which of them each rival kept."""
    others = [pawn for pawn in journey.pawns if pawn.seat != seat]
    unseen = sorted(tiles_in_box(journey) + [tile for pawn in others for tile in pawn.tiles])
    for pawn in others:
        tiles = sorted([rng.take(unseen) for _ in pawn.tiles])
        pawn.tiles = tuple(tiles)
        if pawn.traveller != NO_TRAVELLER:
            pawn.traveller = rng.choice(tiles)


class Deal(Draw[Position]):
    """TK-11: two tiles to each seat in turn."""

    def bag(self, journey: Position) -> list[int]:
        return tiles_in_box(journey)

    def audience(self, journey: Position) -> int:
        return only(journey.pawn.seat)

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        tiles = list(pawn.tiles)
        insert(tiles, choice)
        pawn.tiles = tuple(tiles)
        if len(pawn.tiles) == TILES_DEALT:
            journey.pawn = journey.pawns[(pawn.seat + 1) % journey.players]
            if journey.pawn.seat == 0:
                journey.ask(KEEP_TILE)


class PickOrder(Draw[Position]):
    """TK-12: who picks next from all the tiles."""

    def bag(self, journey: Position) -> list[int]:
        return [pawn.seat for pawn in journey.travellers() if pawn.traveller == NO_TRAVELLER]

    def make(self, journey: Position, choice: int) -> None:
        journey.pawn = journey.pawns[choice]
        journey.ask(KEEP_TILE)


class KeepTile(Decision[Position]):
    """TK-11, TK-12. Dealt tiles are kept seat by seat in secret, which is as good as at once."""

    def choices(self, journey: Position) -> list[int]:
        return tiles_in_box(journey) if journey.rules.free_choice else list(journey.pawn.tiles)

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        if choice in self.choices(journey):
            return None
        if journey.rules.free_choice:
            return Refusal("tile-taken", "TK-12", traveller=TRAVELLERS[choice])
        return Refusal("tile-not-dealt", "TK-11", traveller=TRAVELLERS[choice])

    def audience(self, journey: Position) -> int:
        return EVERYONE if journey.rules.free_choice else only(journey.pawn.seat)

    def is_private(self, journey: Position) -> bool:
        return not journey.rules.free_choice

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        pawn.traveller = choice
        if journey.rules.free_choice:
            _show_tile(journey, pawn)
            waiting = any(other.traveller == NO_TRAVELLER for other in journey.travellers())
            journey.draw(PICK_ORDER if waiting else LINE_UP)
        elif pawn.seat + 1 < journey.players:
            journey.pawn = journey.pawns[pawn.seat + 1]
            journey.ask(KEEP_TILE)
        else:
            for other in journey.travellers():
                _show_tile(journey, other)
            journey.draw(LINE_UP)


def _show_tile(journey: Position, pawn: Pawn) -> None:
    pawn.tiles = ()
    pawn.coins = STARTING_COINS[pawn.traveller]
    if journey.narrating:
        name = TRAVELLERS[pawn.traveller]
        journey.emit("chosen", "TK-13", seat=pawn.seat, traveller=name, coins=pawn.coins)


class LineUp(Draw[Position]):
    """TK-14: the pawns in the order in which they leave."""

    def bag(self, journey: Position) -> list[int]:
        return [
            NEUTRAL_IN_QUEUE if journey.is_neutral(pawn) else pawn.seat
            for pawn in journey.pawns
            if pawn.slot == NOT_IN_QUEUE
        ]

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawns[journey.players if choice == NEUTRAL_IN_QUEUE else choice]
        pawn.slot = len(self.bag(journey)) - 1
        order = journey.rules.pawns - pawn.slot
        if journey.is_neutral(pawn):
            if journey.narrating:
                journey.emit("neutral-queued", "TK-70", order=order)
        else:
            if journey.narrating:
                journey.emit("queued", "TK-14", seat=pawn.seat, order=order)
            if journey.rules.preparations:
                _prepare(journey, pawn, PREPARATIONS[journey.rules.pawns][order - 1])
        if pawn.slot == 0:
            next_turn(journey)


def _prepare(journey: Position, pawn: Pawn, coins: int) -> None:
    pawn.coins += coins
    if journey.narrating and coins:
        journey.emit("prepared", "TK-15", seat=pawn.seat, coins=coins)
