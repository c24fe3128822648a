"""A few shapes of SVG, for a game to draw its board in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

Point = Sequence[float]

SEAT_COLOURS = ("#b83c26", "#27609a", "#3d7445", "#7a4b9c", "#96650c", "#1d7480")
NEUTRAL = "#6b6f78"
INK = "#26303f"
PAPER = "#fffaf0"
MARGIN = 30


class Canvas:
    """Later shapes lie on top. The picture grows to hold them all."""

    def __init__(self) -> None:
        self._shapes: list[str] = []
        self._points: list[Point] = []

    def area(self, corners: Sequence[Point], fill: str) -> None:
        self._add(corners, f'<path d="{_path(corners)}Z" fill="{fill}" stroke="#b9ab8a"/>')

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self.area([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], fill)

    def line(self, points: Sequence[Point], colour: str, width: float = 3) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
        self._add(points, f'<path d="{_path(points)}" {style}/>')

    def disc(self, at: Point, radius: float, fill: str) -> None:
        place = f'cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius}"'
        self._add([at], f'<circle {place} fill="{fill}" stroke="{INK}" stroke-width=".6"/>')

    def label(self, at: Point, text: object, size: float = 10, colour: str = INK) -> None:
        place = f'x="{at[0]:.1f}" y="{at[1] + 0.35 * size:.1f}"'
        words = escape(str(text))
        self._add([at], f'<text {place} font-size="{size}" fill="{colour}">{words}</text>')

    def piece(self, at: Point, seat: int | None, radius: float = 8) -> None:
        """A seat's piece, which bears its number. `None` belongs to no seat."""
        self.disc(at, radius, colour_of(seat))
        self.label(at, "" if seat is None else seat, 1.3 * radius, "#fff")

    def svg(self) -> str:
        xs, ys = ([point[axis] for point in self._points] for axis in (0, 1))
        width, height = (max(each) - min(each) + 2 * MARGIN for each in (xs, ys))
        frame = f"{min(xs) - MARGIN:.0f} {min(ys) - MARGIN:.0f} {width:.0f} {height:.0f}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}" width="{width:.0f}" '
            f'role="img" aria-label="The board" text-anchor="middle" font-family="sans-serif" '
            f'style="max-width:100%;background:{PAPER}">{"".join(self._shapes)}</svg>'
        )

    def _add(self, points: Sequence[Point], shape: str) -> None:
        self._points += points
        self._shapes.append(shape)


def colour_of(seat: object) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)] if isinstance(seat, int) else NEUTRAL


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
