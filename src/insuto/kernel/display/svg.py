"""A few shapes of SVG, for a game to draw its board in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from insuto.kernel.display.rendering import render

Point = Sequence[float]

SEAT_COLOURS = ("#b83c26", "#27609a", "#3d7445", "#7a4b9c", "#96650c", "#1d7480")
NEUTRAL = "#6b6f78"
INK = "#26303f"
PAPER = "#fffaf0"
MARGIN = 30


class Shape(NamedTuple):
    kind: Literal["area", "line", "disc", "label"]
    points: Sequence[Point]
    colour: str
    size: float = 0
    """A line's width, a disc's radius or a label's font size."""
    text: str = ""


class Canvas:
    """A drawing that grows to hold its shapes. Later shapes lie on top."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []

    def area(self, corners: Sequence[Point], fill: str) -> None:
        self._shapes.append(Shape("area", corners, fill))

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self.area([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], fill)

    def line(self, points: Sequence[Point], colour: str, width: float = 3) -> None:
        self._shapes.append(Shape("line", points, colour, width))

    def disc(self, at: Point, radius: float, fill: str) -> None:
        self._shapes.append(Shape("disc", [at], fill, radius))

    def label(self, at: Point, text: object, size: float = 10, colour: str = INK) -> None:
        self._shapes.append(Shape("label", [at], colour, size, str(text)))

    def piece(self, at: Point, seat: int | None, radius: float = 8) -> None:
        """A seat's piece, which bears its number. `None` belongs to no seat."""
        self.disc(at, radius, colour_of(seat))
        self.label(at, "" if seat is None else seat, 1.3 * radius, "#fff")

    def svg(self) -> str:
        points = [point for shape in self._shapes for point in shape.points]
        xs, ys = ([point[axis] for point in points] for axis in (0, 1))
        width, height = (max(each) - min(each) + 2 * MARGIN for each in (xs, ys))
        return render(
            "insuto.kernel.display",
            "canvas.svg.jinja",
            shapes=self._shapes,
            frame=(min(xs) - MARGIN, min(ys) - MARGIN, width, height),
            ink=INK,
            paper=PAPER,
        )


def colour_of(seat: object) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)] if isinstance(seat, int) else NEUTRAL
