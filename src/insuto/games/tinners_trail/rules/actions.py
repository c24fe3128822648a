"""The active player's choice among the nine actions."""

from __future__ import annotations

from insuto.games.tinners_trail.rules import auction, developments, digging
from insuto.games.tinners_trail.rules.components import MAX_TIME, PASTY_MONEY, SHORT_TIME
from insuto.games.tinners_trail.rules.investment import sell_ore
from insuto.games.tinners_trail.rules.position import NOBODY, Player, Position
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def development_of(game: Position, move: int) -> tuple[int, int]:
    """The kind and area of a move that places a miner, a port or a train."""
    number = move - game.moves.developments[0].first
    return number // len(game.board.areas), number % len(game.board.areas)


class Act(Decision[Position]):
    """TT-28. The verbs are tested in the order of their numbers."""

    def choices(self, game: Position) -> list[int]:
        player, verbs = game.seats[game.actor], game.moves
        if game.last_action_taken or player.time == MAX_TIME:
            return [verbs.passing.first]
        moves: list[int] = []
        if player.may_bid() and player.money:
            moves = [area for area, owner in enumerate(game.ground.owner) if owner == NOBODY]
        developments.list_developments(game, player, moves)
        moves.append(verbs.pasties.first)
        moves.append(verbs.passing.first)
        if player.mines:
            digging.list_digs(game, player, moves)
        return moves

    def why_not(self, game: Position, move: int) -> Refusal | None:
        player, verbs = game.seats[game.actor], game.moves
        if move == verbs.passing.first:
            return None
        if player.time == MAX_TIME:
            return Refusal("out-of-time", "TT-55")
        if game.last_action_taken:
            return Refusal("last-action-taken", "TT-56")
        if verbs.auction.has(move):
            return auction.why_not_auction(game, player, move)
        if move < verbs.adit.first:
            kind, area = development_of(game, move)
            return developments.why_not_place(game, player, kind, area)
        if verbs.adit.has(move):
            return developments.why_not_adit(game, player, move - verbs.adit.first)
        if verbs.pumps.has(move):
            size = move - verbs.pumps.first + 1
            return None if size in game.stacks else Refusal("no-such-stack", "TT-42", count=size)
        return None if move == verbs.pasties.first else digging.why_not_dig(game, player, move)

    def make(self, game: Position, move: int) -> None:
        player, verbs = game.seats[game.actor], game.moves
        if verbs.auction.has(move):
            auction.open_auction(game, move)
        elif move < verbs.adit.first:
            kind, area = development_of(game, move)
            developments.place(game, player, kind, area)
        elif verbs.adit.has(move):
            developments.lay_adit(game, player, move - verbs.adit.first)
        elif verbs.pumps.has(move):
            developments.take_pumps(game, player, move - verbs.pumps.first + 1)
        elif move == verbs.pasties.first:
            _sell_pasties(game, player)
        elif move == verbs.passing.first:
            _pass(game, player)
        else:
            digging.dig(game, player, move)


def _sell_pasties(game: Position, player: Player) -> None:
    player.earn(PASTY_MONEY)
    if game.narrating:
        game.emit("pasties", "TT-53", seat=player.seat, money=PASTY_MONEY, time=SHORT_TIME)
    spend_time(game, player, SHORT_TIME)
    next_turn(game)


def _pass(game: Position, player: Player) -> None:
    """TT-54: the order of passing is the new turn order."""
    player.passed = True
    game.order += (player.seat,)
    if game.narrating:
        game.emit("passed", "TT-54", seat=player.seat, order=len(game.order))
    if len(game.order) == game.players:
        sell_ore(game)
    else:
        next_turn(game)
