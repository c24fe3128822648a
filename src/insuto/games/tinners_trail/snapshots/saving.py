"""Snapshots of a game, and the audit that accounts for its money and pieces."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    CUBES,
    CUBES_IN_A_BOX,
    MAX_TIME,
    MINES,
    PORT,
    ROUNDS,
    STARTING_MONEY,
    SUPPLY,
)
from insuto.games.tinners_trail.rules.investment import investors
from insuto.games.tinners_trail.rules.position import (
    ACT,
    BID,
    ENDED,
    NOBODY,
    PUMP,
    SINK_MINE,
    STOCK,
    SURVEY,
    Player,
    Position,
)
from insuto.kernel.fields import dump_fields, load_fields
from insuto.kernel.state import require

GAME: Final = (
    "round order price_rolls prices display stacks arrivals last_action_taken "
    "area high_bid high_bidder pumps prospectors"
).split()
GROUND: Final = "tin copper water owner built adits ore_found ore_sold".split()
PLAYER: Final = (
    "money time arrival passed bidding mines tin copper investments earned spent".split()
)


def dump(game: Position) -> dict[str, Any]:
    return dump_fields(game, GAME) | {
        "step": game.pending().name,
        "actor": game.actor,
        "ground": dump_fields(game.ground, GROUND),
        "players": [dump_fields(player, PLAYER) for player in game.seats],
    }


def load(game: Position, data: dict[str, Any]) -> None:
    game.resume_at(data["step"], int(data["actor"]))
    load_fields(game, GAME, data)
    load_fields(game.ground, GROUND, data["ground"])
    for player in game.seats:
        load_fields(player, PLAYER, data["players"][player.seat])


def audit(game: Position) -> None:
    _audit_turn(game)
    _audit_ground(game)
    _audit_developments(game)
    for player in game.seats:
        _audit_player(game, player)


def _audit_turn(game: Position) -> None:
    game.audit_actor()
    require(0 <= game.round < ROUNDS, "four rounds")
    require(len(game.prices) == len(game.price_rolls), "a roll for each price")
    require(all(0 <= roll < len(game.board.rolls) for roll in game.price_rolls), "real rolls")
    require(game.step < ACT or len(game.prices) == 2 * game.round + 2, "this round's prices")
    require(len(set(game.order) & set(range(game.players))) == len(game.order), "one disc each")
    if game.step in (ACT, BID, SINK_MINE, PUMP):
        passed = {player.seat for player in game.seats if player.passed}
        require(passed == set(game.order), "those who passed are in the turn-order boxes")
    elif game.step >= STOCK:
        require(len(game.order) == game.players, "a full turn order")
    if game.step in (STOCK, BID, SINK_MINE, SURVEY):
        require(0 <= game.area < len(game.board.areas), "an area in hand")
    if game.high_bidder != NOBODY or game.high_bid:
        require(game.step == BID and 0 <= game.high_bidder != game.actor, "a rival's bid")
    if game.step == BID:
        require(game.seats[game.actor].bidding, "a bidder's turn")
        require(game.high_bidder == NOBODY or game.seats[game.high_bidder].bidding, "a live bid")
    require(game.step != ENDED or game.round == ROUNDS - 1, "the end comes after round 4")


def _audit_ground(game: Position) -> None:
    ground = game.ground
    for column in (ground.tin, ground.copper, ground.water, ground.owner, ground.built):
        require(len(column) == len(game.board.areas), "an entry for each area")
    require(min(ground.tin + ground.copper + ground.water) >= 0, "no fewer cubes than none")
    require(min(ground.owner) >= NOBODY and max(ground.owner) < game.players, "known owners")
    held = sum([player.tin + player.copper for player in game.seats])
    left = sum(ground.tin) + sum(ground.copper)
    require(ground.ore_found == left + held + ground.ore_sold, "all the ore that was found")


def _audit_developments(game: Position) -> None:
    ground, areas = game.ground, game.board.areas
    require(len(game.display) == ADIT + 1, "a place on the display for each development")
    for kind, offered in enumerate(game.display):
        placed = (
            len(ground.adits)
            if kind == ADIT
            else len([n for n in range(len(areas)) if ground.has(n, kind)])
        )
        supplied = sum([pieces[kind] for pieces in SUPPLY[: game.round + 1]])
        require(offered >= 0 and placed + offered <= supplied, "no more pieces than were laid out")
    require(
        all(area.coastal for n, area in enumerate(areas) if ground.has(n, PORT)), "ports by the sea"
    )
    require(
        len(set(ground.adits) & set(game.moves.borders)) == len(ground.adits), "an adit a border"
    )
    laid_out = game.board.stacks[: game.round + 1]
    require(
        all(game.stacks.count(n) <= laid_out.count(n) for n in game.stacks), "this round's stacks"
    )
    require(0 <= game.pumps <= sum(laid_out) - sum(game.stacks), "no more pumps than were laid out")


def _audit_player(game: Position, player: Player) -> None:
    invested = sum([game.board.costs[box // ROUNDS] for box in player.investments])
    require(player.money == STARTING_MONEY + player.earned - player.spent - invested, "every pound")
    require(min(player.money, player.tin, player.copper) >= 0, "no debts")
    require(0 <= player.time <= MAX_TIME, "ten time points")
    require(player.mines == game.ground.owner.count(player.seat) <= MINES, "six mines")
    require(len(player.investments) <= CUBES, "twelve investment cubes")
    for box in player.investments:
        require(box >= 0 and box % ROUNDS <= game.round, "cubes in columns that have opened")
        require(len(investors(game, box // ROUNDS, box % ROUNDS)) <= CUBES_IN_A_BOX, "two to a box")
