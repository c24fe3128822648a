"""The moves that Crossroads adds, which come after all the others."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS,
    AMULETS,
    CALLIGRAPHIES,
    DIE_FACES,
    FRIENDSHIP,
    LEGENDS,
    STACK_SIZE,
)
from insuto.kernel.notation import Notation, Verb

# A choice of `take` is a card plus the first number of its stack.
FIRST_AMULET: Final = 0
FIRST_LEGEND: Final = STACK_SIZE
FIRST_CALLIGRAPHY: Final = 2 * STACK_SIZE
TAKE_NOTHING: Final = 3 * STACK_SIZE

# A choice of `use` is an amulet, or this. Friendship is spent by a `go`.
USE_NOTHING: Final = 5


class CrossroadsMoves:
    """Without the expansion, each verb has no moves."""

    def __init__(self, notation: Notation, in_play: bool) -> None:
        cards = [*AMULETS, *LEGENDS, *CALLIGRAPHIES]
        self.choose: Final = _verb(notation, in_play, "choose", [*ACTIONS, "nothing"])
        self.take: Final = _verb(notation, in_play, "take", [*cards, "nothing"])
        self.use: Final = _verb(notation, in_play, "use", [*AMULETS[:FRIENDSHIP], "nothing"])
        faces = [str(face) for face in range(max(DIE_FACES) + 1)]
        self.die: Final = _verb(notation, in_play, "die", faces)


def _verb(notation: Notation, in_play: bool, word: str, objects: list[str]) -> Verb:
    return notation.verb(word, objects if in_play else [])
