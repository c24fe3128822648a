"""How the rules pack two small numbers into one integer, which keeps play and cloning fast."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import COLOUR_COUNT, MAX_PLAYERS

EDGE_COUNT: Final = 6
EDGE_SETS: Final = 64
"""A set of one hex's edges is a bit set, so there are this many."""
ALL_EDGES: Final = 63

OWNERS: Final = MAX_PLAYERS + 2
"""The owners that a move can name: each seat, the state, and one that was left unnamed."""

BIT: Final = [1 << number for number in range(61)]
"""By edge or by stop, the set that holds only it."""


def piece(hex: int, edges: int) -> int:
    """AS-2: a path on a hex, or with one edge a town's exit."""
    return hex * EDGE_SETS + edges


def piece_hex(piece: int) -> int:
    return piece // EDGE_SETS


def piece_edges(piece: int) -> int:
    return piece % EDGE_SETS


def side(hex: int, edge: int) -> int:
    """One edge of one hex."""
    return hex * EDGE_COUNT + edge


def side_hex(side: int) -> int:
    return side // EDGE_COUNT


def side_edge(side: int) -> int:
    return side % EDGE_COUNT


def cube_index(stop: int, colour: int) -> int:
    """Where `Position.cubes` counts a usual colour on one stop. `Map.cube_index` knows all."""
    return stop * COLOUR_COUNT + colour


def hop(stop: int, owner: int) -> int:
    """One link of a delivery: the stop that it leads to, and the link's owner."""
    return stop * OWNERS + owner


def hop_stop(hop: int) -> int:
    return hop // OWNERS


def hop_owner(hop: int) -> int:
    return hop % OWNERS
