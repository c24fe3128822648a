"""The kinds of move, and the table that numbers them for a game's options."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BASE_GAME,
    BLUSH,
    CAPACITIES,
    CARDS,
    DECKS,
    FIRST_WINTER_ACTION,
    GRAPE_SLOTS,
    LEFT,
    LIRA_ACTION,
    LIRA_SPOT,
    MAX_PLAYERS,
    ORDERS,
    PARENTS,
    RED,
    SPACES,
    SPARKLING,
    STRUCTURES,
    TOKENS,
    VINES,
    WAKE_UP_ROWS,
    WHITE,
    YOKE_ACTION,
    expansion_of,
)
from insuto.games.viticulture.rules.options import Options
from insuto.games.viticulture.rules.packing import (
    SLOTS_PER_COLOUR,
    SPACES_PER_ACTION,
    pack_placement,
    pack_spot,
    pack_token,
    spot_action,
    spot_space,
    token_colour,
    token_value,
)
from insuto.kernel.notation import Notation, Verb
from insuto.kernel.state import NO_MOVE


def spot_name(spot: int) -> str:
    action = spot_action(spot)
    return (
        ACTIONS[action]
        if action >= LIRA_ACTION
        else f"{ACTIONS[action]} {SPACES[spot_space(spot)]}"
    )


class Placement:
    """Where a worker goes, whether it takes the bonus, and whether it is the grande."""

    def __init__(self, action: int, space: int, bonus: bool, grande: bool) -> None:
        self.action: Final = action
        self.space: Final = space
        self.spot: Final = pack_spot(action, space)
        self.bonus: Final = bonus
        self.grande: Final = grande
        self.text: Final = spot_name(self.spot) + " bonus" * bonus + " grande" * grande


# The placements on the main actions come first, as `pack_placement` numbers them.
PLACEMENTS: Final = [
    *[
        Placement(action, space, bonus, grande)
        for action in range(LIRA_ACTION)
        for space in range(SPACES_PER_ACTION)
        for bonus in (False, True)
        for grande in (False, True)
    ],
    *[Placement(LIRA_ACTION, 0, False, grande) for grande in (False, True)],
    *[Placement(YOKE_ACTION, 0, False, grande) for grande in (False, True)],
]
FIRST_WINTER_PLACEMENT: Final = pack_placement(FIRST_WINTER_ACTION, LEFT, False)
LIRA_PLACEMENT: Final = pack_placement(LIRA_ACTION, LEFT, False)
YOKE_PLACEMENT: Final = LIRA_PLACEMENT + 2
PASS: Final = YOKE_PLACEMENT + 2


class Blend:
    """Some grapes, and the colour and raw value of the wine that they make (VT-57)."""

    def __init__(self, colour: int, grapes: list[int]) -> None:
        self.colour: Final = colour
        self.grapes: Final = sum([1 << grape for grape in grapes])
        self.reds: Final = len([grape for grape in grapes if token_colour(grape) == RED])
        self.value: Final = sum([token_value(grape) for grape in grapes])
        self.text: Final = " ".join([TOKENS[grape] for grape in grapes])


_REDS: Final = [pack_token(RED, value) for value in range(1, SLOTS_PER_COLOUR + 1)]
_WHITES: Final = [pack_token(WHITE, value) for value in range(1, SLOTS_PER_COLOUR + 1)]
_RED_PAIRS: Final = [[low, high] for high in _REDS for low in _REDS if low < high]
_WHITE_PAIRS: Final = [[low, high] for high in _WHITES for low in _WHITES if low < high]
BLENDS: Final = [
    *[Blend(RED, [red]) for red in _REDS],
    *[Blend(WHITE, [white]) for white in _WHITES],
    *[Blend(BLUSH, [red, white]) for red in _REDS for white in _WHITES],
    *[Blend(SPARKLING, [*reds, white]) for reds in _RED_PAIRS for white in _WHITES],
    *[Blend(SPARKLING, [red, *whites]) for whites in _WHITE_PAIRS for red in _REDS],
]
_PAIR_COUNT: Final = SLOTS_PER_COLOUR * (SLOTS_PER_COLOUR - 1) // 2
FIRST_BLUSH: Final = GRAPE_SLOTS
FIRST_TWO_REDS: Final = FIRST_BLUSH + SLOTS_PER_COLOUR * SLOTS_PER_COLOUR
FIRST_TWO_WHITES: Final = FIRST_TWO_REDS + SLOTS_PER_COLOUR * _PAIR_COUNT
BLEND_COUNT: Final = FIRST_TWO_WHITES + SLOTS_PER_COLOUR * _PAIR_COUNT

_PLANTINGS: Final = [f"{vine.name} {field}" for vine in VINES for field in CAPACITIES]
_GRAPES: Final = TOKENS[:GRAPE_SLOTS]
_SEATS: Final = [str(seat) for seat in range(1, MAX_PLAYERS + 1)]
_SPOTS: Final = [spot_name(spot) for spot in range(LIRA_SPOT)]


class MoveKind:
    """The moves that share a first word. An effect's `choice` is an index of `objects`."""

    def __init__(self, word: str, objects: Iterable[object]) -> None:
        self.word: Final = word
        self.objects: Final = [str(each) for each in objects]
        self.count: Final = len(self.objects)


FIRST: Final = MoveKind("first", _SEATS)
PARENT: Final = MoveKind("parent", PARENTS)
DEAL: Final = MoveKind("deal", PARENTS)
KEEP: Final = MoveKind("keep", PARENTS)
INHERIT: Final = MoveKind("inherit", ["gift", "lira"])
WAKE: Final = MoveKind("wake", range(1, WAKE_UP_ROWS + 1))
PLACE: Final = MoveKind("", [*[f"place {each.text}" for each in PLACEMENTS], "pass"])
INVITE: Final = MoveKind(
    "invite", ["summer", "winter", "summer summer", "summer winter", "winter winter"]
)
AUTOMA: Final = MoveKind("automa", range(1, 25))

DRAW: Final = MoveKind("draw", CARDS)
PICK: Final = MoveKind("pick", DECKS)
PLAY: Final = MoveKind("play", [*CARDS, "done"])
DISCARD: Final = MoveKind("discard", CARDS)
GIVE: Final = MoveKind("give", CARDS)
PLEDGE: Final = MoveKind("pledge", [*CARDS, "done"])
REVEAL: Final = MoveKind("reveal", CARDS)
TAKE: Final = MoveKind("take", CARDS)

BUILD: Final = MoveKind("build", STRUCTURES)
PLANT: Final = MoveKind("plant", [*_PLANTINGS, "done"])
UPROOT: Final = MoveKind("uproot", _PLANTINGS)
LIFT: Final = MoveKind("lift", _PLANTINGS)
SWAP: Final = MoveKind("swap", _PLANTINGS)
HARVEST: Final = MoveKind("harvest", [*[str(field) for field in CAPACITIES], "done"])
SELL: Final = MoveKind(
    "",
    [
        *[f"sell {grape}" for grape in _GRAPES],
        *[f"{trade} field {field}" for trade in ("sell", "buy") for field in CAPACITIES],
        "sell done",
    ],
)
GRAPE: Final = MoveKind("grape", ["r1", "w1"])
MAKE: Final = MoveKind("make", [*[blend.text for blend in BLENDS], "done"])
SPEND: Final = MoveKind(
    "spend", [*[f"wine {wine}" for wine in TOKENS], *[f"grape {grape}" for grape in _GRAPES]]
)
AGE: Final = MoveKind("age", TOKENS)
FILL: Final = MoveKind("fill", [order.name for order in ORDERS])
DELIVER: Final = MoveKind("deliver", TOKENS)

NAME: Final = MoveKind("name", [*_SEATS, "done"])
SHIFT: Final = MoveKind("shift", range(1, WAKE_UP_ROWS + 1))
PLAN: Final = MoveKind(
    "plan", [each.text for each in PLACEMENTS[FIRST_WINTER_PLACEMENT:LIRA_PLACEMENT]]
)
PLANNED: Final = MoveKind("planned", ["act", "lapse"])
RECALL: Final = MoveKind("recall", [*_SPOTS, "lira", "yoke", "grande", "done"])
NOTHING: Final = MoveKind("", [])

# Bots and trained agents know moves by number, so this order must not change.
_KINDS: Final = [
    *(FIRST, PARENT, DEAL, KEEP, INHERIT, WAKE, PLACE, INVITE, AUTOMA),
    *(DRAW, PICK, PLAY, DISCARD, GIVE, PLEDGE, REVEAL, TAKE, BUILD),
    *(PLANT, UPROOT, LIFT, SWAP, HARVEST, SELL, GRAPE, MAKE, SPEND),
    *(AGE, FILL, DELIVER, NAME, SHIFT, PLAN, PLANNED, RECALL, NOTHING),
]


class MoveTable:
    """Numbers the base game's moves, and after them those of each expansion that is on.

    `choose_moves` has the kinds that cards with a choice bring, each with its expansion.
    """

    def __init__(self, options: Options, choose_moves: list[tuple[MoveKind, str]]) -> None:
        self.notation: Final = Notation()
        self.verbs: Final[dict[MoveKind, Verb]] = {}
        """For each kind, its moves in the base game."""
        self.scattered: Final[dict[MoveKind, list[int]]] = {}
        """The move for each choice, for the kinds whose moves do not follow their choices."""
        kinds = [(kind, BASE_GAME) for kind in _KINDS] + choose_moves
        for kind, owner in kinds:
            self.verbs[kind] = self._add(kind, owner, BASE_GAME)
        for expansion in options.expansions:
            for kind, owner in kinds:
                self._add(kind, owner, expansion)
        for kind, verb in self.verbs.items():
            moves = [self.notation.parse(f"{kind.word} {each}".strip()) for each in kind.objects]
            in_this_game = [move for move in moves if move != NO_MOVE]
            one_run = list(range(verb.first, verb.first + verb.count))
            if in_this_game != one_run or moves[: verb.count] != one_run:
                self.scattered[kind] = moves

    def _add(self, kind: MoveKind, owner: str, expansion: str) -> Verb:
        objects = [each for each in kind.objects if (owner or expansion_of(each)) == expansion]
        return self.notation.verb(kind.word, objects)


def in_order(text: str) -> str:
    """A typed move with its grapes in the order of the table: red before white, low before high."""
    verb, _, rest = text.partition(" ")
    return " ".join([verb, *sorted(rest.split())]) if verb == "make" else text
