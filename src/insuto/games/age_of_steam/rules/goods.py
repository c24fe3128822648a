"""Where cubes come from: the opening deal, Production and the growth dice."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import (
    BOXES,
    COLOUR_COUNT,
    COLOURS,
    COLUMNS,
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

FACES: Final = [0, 1, 2, 3, 4, 5]
BOX_COLUMN: Final = [c for c in range(len(COLUMNS)) for _ in range(FIRST_BOX[c], FIRST_BOX[c + 1])]
DECLINE: Final = 0
ACCEPT: Final = 1


class DrawCube(Draw[Position]):
    """AS-6. The bag is kept as counts, so only the odds need it spelt out."""

    def bag(self, game: Position) -> list[int]:
        return [colour for colour in range(COLOUR_COUNT) for _ in range(game.bag[colour])]

    def choices(self, game: Position) -> list[int]:
        return [colour for colour in range(COLOUR_COUNT) if game.bag[colour]]

    def why_not(self, game: Position, colour: int) -> Refusal | None:
        return None if game.bag[colour] else Refusal("cannot-be-drawn", "AS-6")


class Fill(DrawCube):
    """AS-8, AS-10: the cities first, and then the display."""

    def pick(self, game: Position, rng: Rng) -> int:
        """The opening deal is half of a random game, so it skips listing the bag."""
        colour = 0
        left = rng.below(sum(game.bag))
        while left >= game.bag[colour]:
            left -= game.bag[colour]
            colour += 1
        return colour

    def make(self, game: Position, colour: int) -> None:
        game.bag[colour] -= 1
        box = game.count - len(game.chart.first_goods)
        if box < 0:
            game.add_cube(game.chart.first_goods[game.count], colour)
        else:
            game.display[box] = colour
        game.count += 1
        if box == BOXES - 1:
            game.draw(LINE_UP)


class LineUp(Draw[Position]):
    """AS-11."""

    def bag(self, game: Position) -> list[int]:
        return [seat for seat in range(game.players) if seat not in game.order]

    def make(self, game: Position, seat: int) -> None:
        game.order += (seat,)
        if len(game.order) == game.players:
            if game.narrating:
                game.emit("lined-up", "AS-11", seat=list(game.order))
            game.open_round()


def begin_growth(game: Position) -> None:
    game.count = 0
    game.queue = tuple([s for s in game.order if game.companies[s].action == PRODUCTION])
    if game.queue:
        game.ask(PRODUCE)
    else:
        game.draw(ROLL)


class Produce(Decision[Position]):
    """AS-53."""

    def choices(self, game: Position) -> list[int]:
        return [DECLINE, ACCEPT] if NONE in game.display and any(game.bag) else [DECLINE]

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        return None if choice in self.choices(game) else Refusal("nothing-to-produce", "AS-53")

    def make(self, game: Position, choice: int) -> None:
        game.draw(DRAW if choice == ACCEPT else ROLL)


class DrawProduce(DrawCube):
    def make(self, game: Position, colour: int) -> None:
        game.bag[colour] -= 1
        game.held += (colour,)
        if len(game.held) == PRODUCED or not any(game.bag):
            if game.narrating:
                drawn = [COLOURS[cube] for cube in game.held]
                game.emit("drew", "AS-53", seat=game.queue[0], colour=drawn)
            game.ask(PLACE)


class Place(Decision[Position]):
    """AS-53. A choice is a colour and a box."""

    def choices(self, game: Position) -> list[int]:
        return [
            colour * BOXES + box
            for colour in range(COLOUR_COUNT)
            if colour in game.held
            for box in range(BOXES)
            if game.display[box] == NONE
        ]

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        if choice // BOXES not in game.held:
            return Refusal("not-drawn", "AS-53", colour=COLOURS[choice // BOXES])
        return None if game.display[choice % BOXES] == NONE else Refusal("box-full", "AS-53")

    def make(self, game: Position, choice: int) -> None:
        colour, box = choice // BOXES, choice % BOXES
        game.display[box] = colour
        game.held = game.held[1:] if game.held[0] == colour else game.held[:1]
        if game.narrating:
            column = COLUMNS[BOX_COLUMN[box]]
            game.emit("placed", "AS-53", seat=game.actor, colour=COLOURS[colour], column=column)
        if game.held and NONE in game.display:
            return
        for spare in game.held:
            game.bag[spare] += 1
        game.held = ()
        game.draw(ROLL)


def city_of(game: Position, column: int) -> int:
    """The city that a column feeds, if it is on the map."""
    if column < NUMBERED_COLUMNS:
        return game.chart.column_city[column]
    return game.network.cities.placed[column - NUMBERED_COLUMNS]


class Roll(Draw[Position]):
    """AS-54, AS-55: one die at a time, the light half first."""

    def bag(self, game: Position) -> list[int]:
        return FACES

    def make(self, game: Position, face: int) -> None:
        column = face if game.count < game.players else face + 6
        grew = _grow(game, column, column)
        if 0 <= column - FIRST_LETTERED < NEW_CITY_COUNT:
            grew = _grow(game, NUMBERED_COLUMNS + column - FIRST_LETTERED, column) or grew
        if game.narrating and not grew:
            game.emit("no-growth", "AS-55", column=COLUMNS[column])
        game.count += 1
        if game.count < 2 * game.players:
            return
        if game.round == game.rules.rounds:
            game.end()
        else:
            game.open_round()


def _grow(game: Position, column: int, rolled: int) -> bool:
    city = city_of(game, column)
    if city == NONE:
        return False
    for box in range(FIRST_BOX[column], FIRST_BOX[column + 1]):
        colour = game.display[box]
        if colour != NONE:
            game.display[box] = NONE
            game.add_cube(city, colour)
            if game.narrating:
                to = game.stop_id(city)
                game.emit("grew", "AS-55", column=COLUMNS[rolled], colour=COLOURS[colour], to=to)
            return True
    return False
