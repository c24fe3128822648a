"""The time track: who is active."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.position import ACT, Player, Position


def begin_actions(game: Position) -> None:
    """TT-24, TT-26: everyone is at 0, in turn order."""
    for place, seat in enumerate(game.order):
        player = game.seats[seat]
        player.time = 0
        player.arrival = place
        player.passed = False
    game.arrivals = game.players
    game.order = ()
    game.last_action_taken = False
    next_turn(game)


def spend_time(game: Position, player: Player, time: int) -> None:
    """TT-26: the disc moves on, and goes beneath any that are there."""
    player.time += time
    player.arrival = game.arrivals
    game.arrivals += 1
    game.last_action_taken = is_last(game)  # TT-56


def is_last(game: Position) -> bool:
    """Whether all but one have passed."""
    return len(game.order) == game.players - 1


def next_turn(game: Position) -> None:
    """TT-25: of those who have not passed, whoever has spent the least time."""
    active: Player | None = None
    for player in game.seats:
        if not player.passed and (
            active is None
            or player.time < active.time
            or (player.time == active.time and player.arrival < active.arrival)
        ):
            active = player
    assert active is not None
    game.ask(ACT, active.seat)
