"""What a game gives learning agents: positions and moves as rows of small whole numbers.

A layout is worked out once for a setup. The numbers go straight from a position into a buffer,
which the lab turns into a NumPy array by dividing each column by its scale.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from mypy_extensions import i64, mypyc_attr

from insuto.kernel.state import State

LARGEST: Final = 32767
"""The buffer holds signed 16-bit numbers, with the low byte first."""
MAX_COUNT: Final = 255
NO_PLACE: Final = -1


class Block:
    """A run of columns that share a name and a scale."""

    def __init__(self, start: int, size: int, scale: int) -> None:
        self.start: Final[i64] = start
        self.size: Final[i64] = size
        self.scale: Final[i64] = scale


class Layout:
    """The columns of a row, in the order in which their blocks are added."""

    def __init__(self) -> None:
        self.blocks: Final[dict[str, slice]] = {}
        self.shapes: Final[dict[str, tuple[int, ...]]] = {}
        self.scales: Final[list[int]] = []
        """By column, the number that becomes 1."""

    def add(self, name: str, size: int = 1, scale: int = 1) -> Block:
        start = len(self.scales)
        self.scales.extend([scale] * size)
        self.blocks[name] = slice(start, start + size)
        return Block(start, size, scale)

    def add_if_any(self, name: str, size: int) -> Block:
        """As `add`, but a block with no columns is not listed."""
        return self.add(name, size) if size else Block(0, 0, 1)

    def add_numbers(self, owner: str, scales: Mapping[str, int]) -> list[Block]:
        """Add a block of one column, called `OWNER.NAME`, for each name."""
        return [self.add(f"{owner}.{name}", 1, scale) for name, scale in scales.items()]

    def add_planes(self, name: str, start: int, rows: int, columns: int) -> None:
        """Give one more name to all the columns from `start` on, which are a stack of grids."""
        self.blocks[name] = slice(start, len(self.scales))
        self.shapes[name] = ((len(self.scales) - start) // (rows * columns), rows, columns)


def places_in(names: Sequence[object], choices: Sequence[object]) -> list[int]:
    """For each name, its place among the choices, or `NO_PLACE`."""
    return [choices.index(name) if name in choices else NO_PLACE for name in names]


class Rows:
    """Rows of zeros, which are filled in one after another.

    A place that its block does not have is passed over. With `cut_off`, every number is held
    between 0 and the scale of its block.
    """

    def __init__(self, layout: Layout, rows: int, cut_off: bool) -> None:
        self.width: Final[i64] = len(layout.scales)
        self.data: Final = bytearray(2 * len(layout.scales) * rows)
        self.cut_off: Final = cut_off
        self.start: i64 = -self.width
        self.players = 1
        self.first = 0

    def next_row(self, first: int, players: int) -> None:
        """Begin a row in which the seats are numbered from `first`."""
        self.start += self.width
        self.first = first
        self.players = players

    def seat_at(self, place: int) -> int:
        return (self.first + place) % self.players

    def place_of(self, seat: int) -> int:
        """A seat's number in this row, or `NO_PLACE` for anything that is not a seat."""
        if seat < 0 or seat >= self.players:
            return NO_PLACE
        return seat - self.first if seat >= self.first else seat - self.first + self.players

    def put(self, block: Block, place: i64, value: i64) -> None:
        if value == 0 or place < 0 or place >= block.size:
            return
        least: i64 = 0 if self.cut_off else -LARGEST
        most: i64 = block.scale if self.cut_off else LARGEST
        value = least if value < least else most if value > most else value
        at = int(2 * (self.start + block.start + place))
        self.data[at] = int(value & 0xFF)
        if value < 0 or value > 0xFF:
            self.data[at + 1] = int(value >> 8 & 0xFF)

    def number(self, block: Block, value: i64) -> None:
        self.put(block, 0, value)

    def numbers(self, blocks: list[Block], values: list[int]) -> None:
        """A value for each of the blocks that `Layout.add_numbers` made."""
        for index in range(len(blocks)):
            self.put(blocks[index], 0, values[index])

    def series(self, block: Block, values: list[int]) -> None:
        """A value for each place of a block."""
        for place in range(len(values)):
            self.put(block, place, values[place])

    def mark(self, block: Block, place: i64) -> None:
        if 0 <= place < block.size:
            self.data[int(2 * (self.start + block.start + place))] = 1

    def mark_members(self, block: Block, bits: i64, first: i64 = 0) -> None:
        """Mark each member of a bit set, with member 0 at the place `first`."""
        while bits > 0:
            if bits & 1:
                self.mark(block, first)
            bits >>= 1
            first += 1

    def mark_seat(self, block: Block, seat: int) -> None:
        self.mark(block, self.place_of(seat))

    def count(self, block: Block, place: i64) -> None:
        """Add 1 at a place. A count stops at `MAX_COUNT`."""
        if 0 <= place < block.size:
            at = int(2 * (self.start + block.start + place))
            so_far = self.data[at]
            if so_far < MAX_COUNT and not (self.cut_off and so_far == block.scale):
                self.data[at] = so_far + 1

    def count_tuple(self, block: Block, places: tuple[int, ...]) -> None:
        for place in places:
            self.count(block, place)

    def count_list(self, block: Block, places: list[int]) -> None:
        for place in places:
            self.count(block, place)

    def ranks(self, block: Block, order: tuple[int, ...]) -> None:
        """For each seat, where it first comes in an order of seats, counting from 1."""
        for index in range(len(order) - 1, -1, -1):
            self.put(block, self.place_of(order[index]), index + 1)


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Writes what a seat knows. Subclass this, and return it from `Analysis.observer`."""

    def __init__(self, origin: State) -> None:
        self.layout: Final = Layout()
        self.seat: Final = self.layout.add("seat", origin.players)
        self.actor: Final = self.layout.add("actor", origin.players)

    def observe(self, states: list[State], seats: list[int | None], cut_off: bool) -> bytearray:
        """A row for each state, as its seat knows it. A spectator counts from seat 0."""
        out = Rows(self.layout, len(states), cut_off)
        for index in range(len(states)):
            state, seat = states[index], seats[index]
            out.next_row(0 if seat is None else seat, state.players)
            if seat is not None:
                out.mark(self.seat, seat)
            out.mark_seat(self.actor, state.actor)
            self.write(state, seat, out)
        return out.data

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        """Fill in the game's own blocks, from nothing that is hidden from the seat."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class MoveFeatures:
    """Describes legal moves, each by the words of its text. A game's subclass adds more.

    `changes` has a name and a scale for each of the `totals`. Of a move whose first word is in
    `numeric`, only that word is counted.
    """

    def __init__(
        self, origin: State, changes: Mapping[str, int], numeric: tuple[str, ...] = ()
    ) -> None:
        self.layout: Final = Layout()
        self.words_of: Final[list[list[Block]]] = []
        known: dict[str, Block] = {}
        for move in range(origin.move_count):
            words = origin.move_text(move).split()
            words = words[:1] if words[0] in numeric else words
            for word in words:
                if word not in known:
                    known[word] = self.layout.add(f"word.{word}")
            self.words_of.append([known[word] for word in words])
        self.changes: Final = self.layout.add_numbers("change", changes)

    def describe(self, states: list[State], moves: list[list[int]]) -> bytearray:
        """A row for each of the legal `moves` of each state. A seat must be to act in each."""
        out = Rows(self.layout, sum([len(each) for each in moves]), False)
        for index in range(len(states)):
            state = states[index]
            before = self.totals(state, state.actor)
            for move in moves[index]:
                out.next_row(state.actor, state.players)
                for word in self.words_of[move]:
                    out.count(word, 0)
                after = state.clone()
                after.apply_unchecked(move)
                for number, total in enumerate(self.totals(after, state.actor)):
                    out.number(self.changes[number], total - before[number])
                self.write(state, move, after, out)
        return out.data

    def totals(self, state: State, seat: int) -> list[int]:
        """Figures that the seat knows, such as its money. A row has a move's change to each."""
        return []

    def write(self, state: State, move: int, after: State, out: Rows) -> None:
        """Fill in the game's own blocks, from nothing that is hidden from the actor."""


def masks(moves: list[list[int]], move_count: int) -> bytearray:
    """A row of bytes for each list of moves, with a 1 for each move in it."""
    data = bytearray(len(moves) * move_count)
    for row in range(len(moves)):
        for move in moves[row]:
            data[row * move_count + move] = 1
    return data
