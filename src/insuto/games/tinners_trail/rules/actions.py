"""The active player's choice among the nine actions."""

from __future__ import annotations

from insuto.games.tinners_trail.rules import auction, developments, digging
from insuto.games.tinners_trail.rules.components import MAX_TIME, PASTY_MONEY, SHORT_TIME
from insuto.games.tinners_trail.rules.position import Player, Position
from insuto.games.tinners_trail.rules.sale import sell_ore
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal
from insuto.kernel.move_runs import DecisionInRuns, Runs


class Act(DecisionInRuns[Position]):
    """TT-28. The actions come first in the move table, so a choice is its move."""

    def offer(self, position: Position, runs: Runs) -> None:
        player, move_table = position.seats[position.actor], position.moves
        if position.last_action_taken or player.time == MAX_TIME:
            runs.add(move_table.passing.first, 1)
            return
        auction.offer_auctions(position, player, runs)
        developments.offer_developments(position, player, runs)
        runs.add(move_table.pasties.first, 1)
        runs.add(move_table.passing.first, 1)
        digging.offer_digs(position, player, runs)

    def why_not(self, position: Position, move: int) -> Refusal | None:
        player, move_table = position.seats[position.actor], position.moves
        if move == move_table.passing.first:
            return None
        if player.time == MAX_TIME:
            return Refusal("out-of-time", "TT-55")
        if position.last_action_taken:
            return Refusal("last-action-taken", "TT-56")
        if move_table.auction.has(move):
            return auction.why_not_auction(position, player, move)
        if move < move_table.adit.first:
            kind, area = position.moves.development_of(move)
            return developments.why_not_place(position, player, kind, area)
        if move_table.adit.has(move):
            return developments.why_not_adit(position, player, move - move_table.adit.first)
        if move_table.pumps.has(move):
            size = move - move_table.pumps.first + 1
            if not position.stacks:
                return Refusal("no-pumps", "TT-42")
            return (
                None if size in position.stacks else Refusal("no-such-stack", "TT-42", count=size)
            )
        return (
            None
            if move == move_table.pasties.first
            else digging.why_not_dig(position, player, move)
        )

    def make(self, position: Position, move: int) -> None:
        player, move_table = position.seats[position.actor], position.moves
        if move_table.auction.has(move):
            auction.open_auction(position, move)
        elif move < move_table.adit.first:
            kind, area = position.moves.development_of(move)
            developments.place(position, player, kind, area)
        elif move_table.adit.has(move):
            developments.lay_adit(position, player, move - move_table.adit.first)
        elif move_table.pumps.has(move):
            developments.take_pumps(position, player, move - move_table.pumps.first + 1)
        elif move == move_table.pasties.first:
            _sell_pasties(position, player)
        elif move == move_table.passing.first:
            _pass(position, player)
        else:
            digging.dig(position, player, move)


def _sell_pasties(position: Position, player: Player) -> None:
    player.earn(PASTY_MONEY)
    if position.narrating:
        position.emit("pasties", "TT-53", seat=player.seat, money=PASTY_MONEY, time=SHORT_TIME)
    spend_time(position, player, SHORT_TIME)
    next_turn(position)


def _pass(position: Position, player: Player) -> None:
    """TT-54: the order of passing is the new turn order."""
    player.passed = True
    position.order += (player.seat,)
    if position.narrating:
        position.emit("passed", "TT-54", seat=player.seat, order=len(position.order))
    if len(position.order) == position.players:
        sell_ore(position)
    else:
        next_turn(position)
