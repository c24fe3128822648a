"""The time track, which decides who acts next."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.position import ACT, Player, Position


def begin_actions(position: Position) -> None:
    """TT-24, TT-26: everyone is at 0, in turn order."""
    for place, seat in enumerate(position.order):
        player = position.seats[seat]
        player.time = 0
        player.arrival = place
        player.passed = False
    position.arrivals = position.players
    position.order = ()
    position.last_action_taken = False
    next_turn(position)


def spend_time(position: Position, player: Player, time: int) -> None:
    """TT-26: the disc moves on, and goes beneath any that are there."""
    player.time += time
    player.arrival = position.arrivals
    position.arrivals += 1
    position.last_action_taken = is_last_player(position)  # TT-56


def is_last_player(position: Position) -> bool:
    """Whether all but one have passed."""
    return len(position.order) == position.players - 1


def next_turn(position: Position) -> None:
    """TT-25: of those who have not passed, whoever has spent the least time."""
    active: Player | None = None
    for player in position.seats:
        if not player.passed and (
            active is None
            or player.time < active.time
            or (player.time == active.time and player.arrival < active.arrival)
        ):
            active = player
    assert active is not None
    position.ask(ACT, active.seat)
