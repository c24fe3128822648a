"""The parts of an estate and of its year whose worth a hint tells apart."""

from __future__ import annotations

from collections.abc import Callable

from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.interfaces.coach import POINTS, Aspect, copy_fields

Copy = Callable[[Position, Position, int], bool]


def _estate(*fields: str, decks: tuple[int, ...] = ()) -> Copy:
    """Copies some of an estate's attributes, and its cards of some decks."""

    def copy(to: Position, source: Position, seat: int) -> bool:
        me, other = to.estates[seat], source.estates[seat]
        kept = [card for card in me.hand if box.deck_of(card) not in decks]
        hand = sorted(kept + [card for card in other.hand if box.deck_of(card) in decks])
        changed, me.hand = hand != me.hand, hand
        return copy_fields(me, other, *fields) or changed

    return copy


def _turns(to: Position, source: Position, seat: int) -> bool:
    """The turn order, who has workers left, and which spaces are free."""
    changed = [
        copy_fields(me, other, "row", "idle", "grande", "passed", "harvested")
        for me, other in zip(to.estates, source.estates, strict=True)
    ]
    year = copy_fields(to, source, "year", "season", "first", "actor", "taken", "rows_used")
    return year or any(changed)


def _tokens(to: Position, source: Position, seat: int) -> bool:
    return copy_fields(to, source, "bonus_tokens")


def _points(to: Position, source: Position, seat: int) -> bool:
    changed = _estate("points", "grapes", "wines", decks=(box.ORDER,))(to, source, seat)
    return copy_fields(to, source, "last_year") or changed


# What is paid for a thing is in one aspect with it, so that a hint tells whether it was worth that.
ASPECTS = (
    # Two trials are seldom at quite the same moment, which moves the forecast for no reason.
    Aspect("turns", ("order", "free-workers", "grande"), _turns, in_words=False),
    Aspect("tokens", (), _tokens),
    Aspect(
        "spending",
        ("lira", "residual", "structures", "workers"),
        _estate("lira", "residual", "built", "workers"),
    ),
    Aspect("vineyard", ("vineyard",), _estate("fields", "sold", decks=(box.VINE,))),
    Aspect("visitors", ("visitors",), _estate(decks=(box.SUMMER, box.WINTER))),
    Aspect(POINTS, (POINTS, "stock"), _points),
)
