"""Checks that a position is possible, and accounts for its money and pieces."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    CUBES,
    CUBES_IN_A_BOX,
    MAX_FACE,
    MAX_TIME,
    MINES,
    ORE_COUNT,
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
    ROLL_FOR_MINE,
    ROLL_FOR_PROSPECTOR,
    STOCK,
    Player,
    Position,
    round_of,
    row_of,
)
from insuto.kernel.bit_sets import members
from insuto.kernel.state import require


def audit_position(position: Position) -> None:
    _audit_turn(position)
    _audit_ground(position)
    _audit_developments(position)
    for player in position.seats:
        _audit_player(position, player)


def _audit_turn(position: Position) -> None:
    position.audit_actor()
    require(0 <= position.round < ROUNDS, "four rounds")
    require(len(position.prices) == len(position.price_rolls), "a roll for each price")
    # A roll need not be on the board's dice, whose faces may have been corrected since.
    require(
        all(0 <= min(roll) <= max(roll) <= MAX_FACE for roll in position.price_rolls), "real rolls"
    )
    require(
        position.step < ACT or len(position.prices) == ORE_COUNT * (position.round + 1),
        "this round's prices",
    )
    require(
        len(set(position.order) & set(range(position.players))) == len(position.order),
        "one disc each",
    )
    if position.step in (ACT, BID, ROLL_FOR_MINE, PUMP):
        passed = {player.seat for player in position.seats if player.passed}
        require(passed == set(position.order), "those who passed are in the turn-order boxes")
    elif position.step >= STOCK:
        require(len(position.order) == position.players, "a full turn order")
    if position.step in (STOCK, BID, ROLL_FOR_MINE, ROLL_FOR_PROSPECTOR):
        require(0 <= position.area < len(position.board.areas), "an area in hand")
    if position.high_bidder != NOBODY or position.high_bid:
        require(
            position.step == BID and 0 <= position.high_bidder != position.actor, "a rival's bid"
        )
    if position.step == BID:
        require(position.seats[position.actor].bidding, "a bidder's turn")
        require(
            position.high_bidder == NOBODY or position.seats[position.high_bidder].bidding,
            "a live bid",
        )
    require(position.step != ENDED or position.round == ROUNDS - 1, "the end comes after round 4")


def _audit_ground(position: Position) -> None:
    ground = position.ground
    for column in (ground.tin, ground.copper, ground.water, ground.owner):
        require(len(column) == len(position.board.areas), "an entry for each area")
    require(min(ground.tin + ground.copper + ground.water) >= 0, "no fewer cubes than none")
    require(min(ground.owner) >= NOBODY and max(ground.owner) < position.players, "known owners")
    held = sum([player.tin + player.copper for player in position.seats])
    left = sum(ground.tin) + sum(ground.copper)
    require(ground.ore_found == left + held + ground.ore_sold, "all the ore that was found")


def _audit_developments(position: Position) -> None:
    ground, areas = position.ground, position.board.areas
    require(len(position.display) == ADIT + 1, "a place on the display for each development")
    for kind, offered in enumerate(position.display):
        placed = (
            len(ground.adits)
            if kind == ADIT
            else len([n for n in range(len(areas)) if ground.has(n, kind)])
        )
        supplied = sum([pieces[kind] for pieces in SUPPLY[: position.round + 1]])
        require(offered >= 0 and placed + offered <= supplied, "no more pieces than were laid out")
    require(
        all(area.coastal for n, area in enumerate(areas) if ground.has(n, PORT)), "ports by the sea"
    )
    require(
        len(set(ground.adits) & set(position.moves.borders)) == len(ground.adits),
        "an adit a border",
    )
    laid_out = position.board.stacks[: position.round + 1]
    require(
        all(position.stacks.count(n) <= laid_out.count(n) for n in position.stacks),
        "this round's stacks",
    )
    require(
        0 <= position.pumps <= sum(laid_out) - sum(position.stacks),
        "no more pumps than were laid out",
    )


def _audit_player(position: Position, player: Player) -> None:
    invested = sum([position.board.costs[row_of(box)] for box in player.investments])
    require(player.money == STARTING_MONEY + player.earned - player.spent - invested, "every pound")
    require(min(player.money, player.tin, player.copper) >= 0, "no debts")
    require(0 <= player.time <= MAX_TIME, "ten time points")
    owned = [area for area, owner in enumerate(position.ground.owner) if owner == player.seat]
    require(player.mines == len(owned) <= MINES and members(player.areas) == owned, "six mines")
    require(len(player.investments) <= CUBES, "twelve investment cubes")
    for box in player.investments:
        require(box >= 0 and round_of(box) <= position.round, "cubes in columns that have opened")
        require(
            len(investors(position, row_of(box), round_of(box))) <= CUBES_IN_A_BOX, "two to a box"
        )
