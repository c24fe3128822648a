"""The table of moves. Each card with a choice adds its own `choose` moves when it is registered."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BLUSH,
    CAPACITIES,
    CARDS,
    DECKS,
    FIRST_WINTER_ACTION,
    GRAPE_SLOTS,
    LIRA_ACTION,
    ORDERS,
    PARENTS,
    RED,
    SPACES,
    SPARKLING,
    STRUCTURES,
    TOKENS,
    VINES,
    WHITE,
    YOKE_ACTION,
)
from insuto.kernel.notation import Notation


def spot_name(spot: int) -> str:
    action = spot // 4
    return ACTIONS[action] if action >= LIRA_ACTION else f"{ACTIONS[action]} {SPACES[spot % 4]}"


class Placement:
    """Where a worker goes, whether it takes the bonus, and whether it is the grande."""

    def __init__(self, action: int, space: int, bonus: bool, grande: bool) -> None:
        self.action: Final = action
        self.space: Final = space
        self.spot: Final = 4 * action + space
        self.bonus: Final = bonus
        self.grande: Final = grande
        self.text: Final = spot_name(self.spot) + " bonus" * bonus + " grande" * grande


# On a main action, a placement's number is 4 * spot + 2 * bonus + grande.
PLACEMENTS: Final = [
    *[Placement(n // 16, n // 4 % 4, n & 2 != 0, n & 1 != 0) for n in range(16 * LIRA_ACTION)],
    *[Placement(LIRA_ACTION, 0, False, grande) for grande in (False, True)],
    *[Placement(YOKE_ACTION, 0, False, grande) for grande in (False, True)],
]
FIRST_WINTER_PLACEMENT: Final = 16 * FIRST_WINTER_ACTION
LIRA_PLACEMENT: Final = 16 * LIRA_ACTION
YOKE_PLACEMENT: Final = LIRA_PLACEMENT + 2
PASS: Final = YOKE_PLACEMENT + 2


class Blend:
    """Some grapes, and the colour and raw value of the wine that they make (VT-57)."""

    def __init__(self, colour: int, grapes: list[int]) -> None:
        self.colour: Final = colour
        self.grapes: Final = sum([1 << grape for grape in grapes])
        self.reds: Final = len([grape for grape in grapes if grape < 9])
        self.value: Final = sum([grape % 9 + 1 for grape in grapes])
        self.text: Final = " ".join([TOKENS[grape] for grape in grapes])


_PAIRS: Final = [(low, high) for high in range(9) for low in range(high)]
BLENDS: Final = [
    *[Blend(RED, [red]) for red in range(9)],
    *[Blend(WHITE, [9 + white]) for white in range(9)],
    *[Blend(BLUSH, [red, 9 + white]) for red in range(9) for white in range(9)],
    *[Blend(SPARKLING, [low, high, 9 + white]) for low, high in _PAIRS for white in range(9)],
    *[Blend(SPARKLING, [red, 9 + low, 9 + high]) for low, high in _PAIRS for red in range(9)],
]
FIRST_BLUSH: Final = 18
FIRST_TWO_REDS: Final = FIRST_BLUSH + 81
FIRST_TWO_WHITES: Final = FIRST_TWO_REDS + 9 * 36

# A planting is 3 * vine + field.
_PLANTINGS: Final = [f"{vine.name} {field}" for vine in VINES for field in CAPACITIES]
_GRAPES: Final = TOKENS[:GRAPE_SLOTS]
_SEATS: Final = [str(seat) for seat in range(1, 7)]
_SPOTS: Final = [spot_name(spot) for spot in range(4 * LIRA_ACTION)]

NOTATION: Final = Notation()
FIRST: Final = NOTATION.verb("first", _SEATS)
PARENT: Final = NOTATION.verb("parent", PARENTS)
DEAL: Final = NOTATION.verb("deal", PARENTS)
KEEP: Final = NOTATION.verb("keep", PARENTS)
INHERIT: Final = NOTATION.verb("inherit", ["gift", "lira"])
WAKE: Final = NOTATION.verb("wake", range(1, 8))
PLACE: Final = NOTATION.verb("", [*[f"place {each.text}" for each in PLACEMENTS], "pass"])
INVITE: Final = NOTATION.verb(
    "invite", ["summer", "winter", "summer summer", "summer winter", "winter winter"]
)
AUTOMA: Final = NOTATION.verb("automa", range(1, 25))

DRAW: Final = NOTATION.verb("draw", CARDS)
PICK: Final = NOTATION.verb("pick", DECKS)
PLAY: Final = NOTATION.verb("play", [*CARDS, "done"])
DISCARD: Final = NOTATION.verb("discard", CARDS)
GIVE: Final = NOTATION.verb("give", CARDS)
PLEDGE: Final = NOTATION.verb("pledge", [*CARDS, "done"])
REVEAL: Final = NOTATION.verb("reveal", CARDS)
TAKE: Final = NOTATION.verb("take", CARDS)

BUILD: Final = NOTATION.verb("build", STRUCTURES)
PLANT: Final = NOTATION.verb("plant", [*_PLANTINGS, "done"])
UPROOT: Final = NOTATION.verb("uproot", _PLANTINGS)
LIFT: Final = NOTATION.verb("lift", _PLANTINGS)
SWAP: Final = NOTATION.verb("swap", _PLANTINGS)
HARVEST: Final = NOTATION.verb("harvest", [*[str(field) for field in CAPACITIES], "done"])
SELL: Final = NOTATION.verb(
    "",
    [
        *[f"sell {grape}" for grape in _GRAPES],
        *[f"{trade} field {field}" for trade in ("sell", "buy") for field in CAPACITIES],
        "sell done",
    ],
)
GRAPE: Final = NOTATION.verb("grape", ["r1", "w1"])
MAKE: Final = NOTATION.verb("make", [*[blend.text for blend in BLENDS], "done"])
SPEND: Final = NOTATION.verb(
    "spend", [*[f"wine {wine}" for wine in TOKENS], *[f"grape {grape}" for grape in _GRAPES]]
)
AGE: Final = NOTATION.verb("age", TOKENS)
FILL: Final = NOTATION.verb("fill", [order.name for order in ORDERS])
DELIVER: Final = NOTATION.verb("deliver", TOKENS)

NAME: Final = NOTATION.verb("name", [*_SEATS, "done"])
SHIFT: Final = NOTATION.verb("shift", range(1, 8))
PLAN: Final = NOTATION.verb(
    "plan", [each.text for each in PLACEMENTS[FIRST_WINTER_PLACEMENT:LIRA_PLACEMENT]]
)
PLANNED: Final = NOTATION.verb("planned", ["act", "lapse"])
RECALL: Final = NOTATION.verb("recall", [*_SPOTS, "lira", "yoke", "grande", "done"])
NOTHING: Final = NOTATION.verb("", [])


def in_order(text: str) -> str:
    """A typed move with its grapes in the order of the table: red before white, low before high."""
    verb, _, rest = text.partition(" ")
    return " ".join([verb, *sorted(rest.split())]) if verb == "make" else text
