"""Finds points that lie far off the map, and redraws them so that the rest stays in sight.

Places are only for drawing, so such a point is a warning and never a reason to refuse a file.
"""

from __future__ import annotations

from math import dist
from statistics import fmean, median
from typing import Final

from insuto.games.tinners_trail.rules.board import Area, Board
from insuto.kernel.errors import Problem

FAR: Final = 8.0
"""How many times the median distance from the map's middle counts as far. Devon reaches 5."""


class Extent:
    """Where most of a map lies. Medians find it, since a few wrong points do not move them."""

    def __init__(self, areas: list[Area]) -> None:
        points = [point for area in areas for point in [area.centre, *area.outline]]
        self.middle: Final = [median([point[axis] for point in points]) for axis in (0, 1)]
        self.radius: Final = median([dist(point, self.middle) for point in points])

    def is_far(self, point: list[float]) -> bool:
        return 0 < FAR * self.radius < dist(point, self.middle)

    def near(self, points: list[list[float]]) -> list[list[float]]:
        """The points with each far one swapped if that brings it near, and otherwise left out."""
        tried = [point[::-1] if self.is_far(point) else point for point in points]
        return [point for point in tried if not self.is_far(point)]

    def outline(self, points: list[list[float]]) -> list[list[float]]:
        corners = self.near(points)
        return corners if len(corners) >= 3 else []

    def warnings(self, place: str, points: list[list[float]]) -> list[Problem]:
        """A warning of the first far point, if there is one."""
        return [
            Problem(
                "place-swapped" if self.near([point]) else "place-far",
                place=place,
                point=f"{point[0]:g}, {point[1]:g}",
            )
            for point in points
            if self.is_far(point)
        ][:1]


def redraw_far_places(board: Board) -> list[Problem]:
    """Move or drop the board's far points, and return a warning for each place that had one."""
    extent = Extent(board.areas)
    warnings: list[Problem] = []
    for area in board.areas:
        warnings += extent.warnings(f"areas.{area.id}.centre", [area.centre])
        warnings += extent.warnings(f"areas.{area.id}.outline", area.outline)
        area.outline = extent.outline(area.outline)
        if extent.is_far(area.centre):
            area.centre = _stand_in(area, board, extent)
    warnings += extent.warnings("beyond.outline", board.beyond)
    board.beyond[:] = extent.outline(board.beyond)
    return warnings


def _stand_in(area: Area, board: Board, extent: Extent) -> list[float]:
    """Where to draw an area whose centre is far: swapped, in its outline, or by its neighbours."""
    if points := extent.near([area.centre]) or area.outline:
        return _mean(points)
    neighbours = extent.near([board.areas[other].centre for other in area.neighbours])
    longitude, latitude = _mean(neighbours or [extent.middle])
    return [longitude, latitude + extent.radius / 3]  # So that it does not hide a lone neighbour.


def _mean(points: list[list[float]]) -> list[float]:
    return [fmean([point[axis] for point in points]) for axis in (0, 1)]
