"""Where cubes come from: the opening deal, Production and the growth dice."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.rules.components import (
    BOX_COLUMN,
    BOXES,
    COLOUR_COUNT,
    COLOURS,
    COLUMNS,
    DIE_FACES,
    FIRST_BOX,
    FIRST_LETTERED,
    NEW_CITY_COUNT,
    NONE,
    NUMBERED_COLUMNS,
    PRODUCED,
    PRODUCTION,
)
from insuto.games.age_of_steam.rules.position import DRAW, LINE_UP, PLACE, PRODUCE, ROLL, Position
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision, Draw

FACES: Final = list(range(DIE_FACES))
DECLINE: Final = 0
ACCEPT: Final = 1


@mypyc_attr(allow_interpreted_subclasses=True)
class DrawCube(Draw[Position]):
    """AS-6. The bag is kept as counts, and is listed cube by cube only to give the odds."""

    def bag(self, position: Position) -> list[int]:
        return [colour for colour in range(COLOUR_COUNT) for _ in range(position.bag[colour])]

    def choices(self, position: Position) -> list[int]:
        return [colour for colour in range(COLOUR_COUNT) if position.bag[colour]]

    def pick(self, position: Position, rng: Rng) -> int:
        colour = 0
        left = rng.below(sum(position.bag))
        while left >= position.bag[colour]:
            left -= position.bag[colour]
            colour += 1
        return colour

    def why_not(self, position: Position, colour: int) -> Refusal | None:
        return None if position.bag[colour] else Refusal("cannot-be-drawn", "AS-6")


class Fill(DrawCube):
    """AS-8, AS-10: the cities first, and then the display."""

    def make(self, position: Position, colour: int) -> None:
        position.bag[colour] -= 1
        box = position.count - len(position.map.first_goods)
        if box < 0:
            position.add_cube(position.map.first_goods[position.count], colour)
        else:
            position.display[box] = colour
        position.count += 1
        if box == position.map.boxes - 1 and not position.map_rules.before_phase(position, LINE_UP):
            position.draw(LINE_UP)


class LineUp(Draw[Position]):
    """AS-11."""

    def bag(self, position: Position) -> list[int]:
        return [seat for seat in range(position.players) if seat not in position.order]

    def make(self, position: Position, seat: int) -> None:
        position.order += (seat,)
        if len(position.order) == position.players:
            if position.narrating:
                position.emit("lined-up", "AS-11", seat=list(position.order))
            position.open_round()


def begin_growth(position: Position) -> None:
    position.count = 0
    position.queue = tuple(
        [s for s in position.order if position.companies[s].action == PRODUCTION]
    )
    if position.queue:
        position.ask(PRODUCE)
    else:
        _begin_rolling(position)


def _begin_rolling(position: Position) -> None:
    if not position.map_rules.before_phase(position, ROLL):
        position.draw(ROLL)


class Produce(Decision[Position]):
    """AS-53."""

    def choices(self, position: Position) -> list[int]:
        return [DECLINE, ACCEPT] if NONE in position.display and any(position.bag) else [DECLINE]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        return None if choice in self.choices(position) else Refusal("nothing-to-produce", "AS-53")

    def make(self, position: Position, choice: int) -> None:
        if choice == ACCEPT:
            position.draw(DRAW)
        else:
            if position.narrating:
                position.emit("produced-nothing", "AS-53", seat=position.actor)
            _begin_rolling(position)


class DrawProduce(DrawCube):
    def make(self, position: Position, colour: int) -> None:
        position.bag[colour] -= 1
        position.held += (colour,)
        if len(position.held) == PRODUCED or not any(position.bag):
            if position.narrating:
                drawn = [COLOURS[cube] for cube in position.held]
                position.emit("drew", "AS-53", seat=position.queue[0], colour=drawn)
            position.ask(PLACE)


class Place(Decision[Position]):
    """AS-53. A choice is a colour and a box."""

    def choices(self, position: Position) -> list[int]:
        empty = [box for box, cube in enumerate(position.display) if cube == NONE]
        return [
            colour * BOXES + box
            for colour in range(COLOUR_COUNT)
            if colour in position.held
            for box in empty
        ]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice // BOXES not in position.held:
            return Refusal("not-drawn", "AS-53", colour=COLOURS[choice // BOXES])
        if choice % BOXES >= position.map.boxes:
            return position.map_rules.missing_column()
        return None if position.display[choice % BOXES] == NONE else Refusal("box-full", "AS-53")

    def make(self, position: Position, choice: int) -> None:
        colour, box = choice // BOXES, choice % BOXES
        position.display[box] = colour
        placed = position.held.index(colour)
        position.held = position.held[:placed] + position.held[placed + 1 :]
        if position.narrating:
            column = COLUMNS[BOX_COLUMN[box]]
            position.emit(
                "placed", "AS-53", seat=position.actor, colour=COLOURS[colour], column=column
            )
        if position.held and NONE in position.display:
            return
        for spare in position.held:
            position.bag[spare] += 1
        position.held = ()
        _begin_rolling(position)


def city_of(position: Position, column: int) -> int:
    """The city that a column feeds, if it is on the map."""
    if column < NUMBERED_COLUMNS:
        return position.map.column_city[column]
    return position.network.cities.placed[column - NUMBERED_COLUMNS]


class Roll(Draw[Position]):
    """AS-54, AS-55: one die at a time, the light half first."""

    def bag(self, position: Position) -> list[int]:
        return FACES

    def make(self, position: Position, face: int) -> None:
        dice = position.map_rules.growth_dice(position.players)
        column = face if position.count < dice else face + DIE_FACES
        grew = _grow(position, column, column)
        if 0 <= column - FIRST_LETTERED < NEW_CITY_COUNT:
            grew = _grow(position, NUMBERED_COLUMNS + column - FIRST_LETTERED, column) or grew
        if position.narrating and not grew:
            position.emit("no-growth", "AS-55", column=COLUMNS[column])
        position.count += 1
        if position.count < 2 * dice:
            return
        if position.round == position.options.rounds:
            position.end()
        else:
            position.open_round()


def _grow(position: Position, column: int, rolled: int) -> bool:
    city = city_of(position, column)
    if city == NONE:
        return False
    for box in range(FIRST_BOX[column], FIRST_BOX[column + 1]):
        colour = position.display[box]
        if colour != NONE:
            position.display[box] = NONE
            position.add_cube(city, colour)
            if position.narrating:
                to = position.stop_id(city)
                position.emit(
                    "grew", "AS-55", column=COLUMNS[rolled], colour=COLOURS[colour], to=to
                )
            return True
    return False
