"""What follows an action: a second one, the chance to use Vitality, or the next turn (TX-14)."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import ROAD
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.turn import next_turn
from insuto.games.tokaido.variants.crossroads.rules.position import CHOOSE_ACTION, USE_VITALITY


def has_both_actions(position: Position) -> bool:
    """TX-13: whether the pawn may take both actions of its space."""
    pawn = position.pawn
    return position.crossroads.used_health or pawn.traveller.both_actions_at == ROAD[pawn.space]


def end_action(position: Position) -> None:
    if len(position.crossroads.actions) == 1 and has_both_actions(position):
        position.ask(CHOOSE_ACTION)
    else:
        end_actions(position)


def end_actions(position: Position) -> None:
    """TX-34: the leader is asked whatever their amulets are, so that asking gives nothing away."""
    if position.crossroads.usable_amulets(position.pawn.seat) > 0 and _leads_alone(position):
        position.ask(USE_VITALITY)
    else:
        end_turn(position)


def end_turn(position: Position) -> None:
    position.crossroads.end_turn()
    next_turn(position)


def _leads_alone(position: Position) -> bool:
    pawn = position.pawn
    for other in position.pawns:
        if other is not pawn and (other.space - pawn.space) * position.options.direction >= 0:
            return False
    return True
