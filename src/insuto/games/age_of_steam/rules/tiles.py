"""AS-7: the tiles, and every way that each can lie. A set of edges is a bit set."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.packing import BIT, EDGE_COUNT, EDGE_SETS

SIMPLE: Final = 0
COEXISTING: Final = 1
CROSSING: Final = 2
PRINTED_TOWN: Final = 3

TOWN_DISCS: Final = 8

# Each tile's name, kind, number of copies, and the edges of its paths or exits.
TILES: Final = [
    ("straight", SIMPLE, 48, "03"),
    ("gentle", SIMPLE, 55, "02"),
    ("sharp", SIMPLE, 7, "01"),
    ("cross-straights", CROSSING, 4, "03 14"),
    ("cross-straight-gentle", CROSSING, 4, "03 24"),
    ("cross-gentles", CROSSING, 3, "02 13"),
    ("coexist-gentles", COEXISTING, 1, "02 35"),
    ("coexist-straight-sharp", COEXISTING, 1, "03 12"),
    ("coexist-gentle-sharp-left", COEXISTING, 1, "02 45"),
    ("coexist-gentle-sharp-right", COEXISTING, 1, "02 34"),
    ("town-1", PRINTED_TOWN, 3, "0"),
    ("town-3-left", PRINTED_TOWN, 2, "035"),
    ("town-3-right", PRINTED_TOWN, 2, "013"),
    ("town-3-fan", PRINTED_TOWN, 2, "012"),
    ("town-3-star", PRINTED_TOWN, 2, "024"),
]
STOCK: Final = [tile[2] for tile in TILES]
TILE_NAMES: Final = [tile[0] for tile in TILES]
STRAIGHT: Final = TILE_NAMES.index("straight")
GENTLE: Final = TILE_NAMES.index("gentle")

EDGES: Final = [
    [edge for edge in range(EDGE_COUNT) if edges >> edge & 1] for edges in range(EDGE_SETS)
]
"""By set of edges, its members."""
OPPOSITE: Final = [3, 4, 5, 0, 1, 2]


class Layout:
    """A tile turned one way. `second` is 0 on a simple tile; a town's paths are only its edges."""

    def __init__(self, number: int, tile: int, paths: list[int], town: bool) -> None:
        self.number: Final = number
        self.tile: Final = tile
        self.kind: Final = TILES[tile][1]
        self.town: Final = town
        self.disc: Final = town and TILES[tile][1] != PRINTED_TOWN
        self.first: Final[i64] = paths[0]
        self.second: Final[i64] = paths[1] if len(paths) > 1 else 0
        self.edges: Final[i64] = sum(paths)
        self.pieces: Final = [BIT[edge] for edge in EDGES[sum(paths)]] if town else paths

    def text(self) -> str:
        paths = [path for path in (self.first, self.second) if path]
        track = " ".join(["-".join([str(edge) for edge in EDGES[path]]) for path in paths])
        if not self.town:
            return f"track {track}"
        exits = " ".join([str(edge) for edge in EDGES[self.edges]])
        return f"exits {exits} on {track}" if self.second else f"exits {exits}"


def _layouts() -> list[Layout]:
    layouts: list[Layout] = []
    for town in (False, True):
        for tile, (_, kind, _, shape) in enumerate(TILES):
            turned: list[list[int]] = []
            for turn in range(EDGE_COUNT if town or kind != PRINTED_TOWN else 0):
                paths = [
                    sum([BIT[(int(e) + turn) % EDGE_COUNT] for e in path]) for path in shape.split()
                ]
                paths.sort(key=lambda path: EDGES[path][0])
                if paths not in turned:
                    turned.append(paths)
                    layouts.append(Layout(len(layouts), tile, paths, town))
    return layouts


LAYOUTS: Final = _layouts()
TRACK_LAYOUTS: Final = [layout for layout in LAYOUTS if not layout.town]
SIMPLE_LAYOUTS: Final = [layout for layout in TRACK_LAYOUTS if layout.kind == SIMPLE]
TOWN_LAYOUTS: Final = [layout for layout in LAYOUTS if layout.town]


def _extends(new: Layout, old: Layout) -> bool:
    return new.town == old.town and set(new.pieces) > set(old.pieces)


UPGRADES: Final = [[new for new in LAYOUTS if _extends(new, old)] for old in LAYOUTS]
"""By layout, those that keep all its pieces and add to them."""

GROWING_FROM: Final = [
    [
        each
        for each in TRACK_LAYOUTS
        if each.first & edges and (each.second & edges or not each.second)
    ]
    for edges in range(EDGE_SETS)
]
"""By set of edges, the track layouts in which every path has one of them."""
