"""Every visitor has a drawing of its own."""

from pathlib import Path
from xml.etree import ElementTree

from tests.games.viticulture.scenario import GAME

FILE = Path(__file__).parents[3] / "web/src/games/viticulture/art/visitors.svg"
SVG = "{http://www.w3.org/2000/svg}"


def test_each_of_the_76_visitors_has_a_drawing_unlike_the_others():
    cards = GAME.coach().facts()["cards"]
    visitors = [card["id"] for card in cards if card["deck"] in ("summer", "winter")]
    drawings = ElementTree.parse(FILE).findall(f"{SVG}symbol")
    assert sorted(drawing.attrib["id"] for drawing in drawings) == sorted(visitors)
    # Two drawings that differ only in colour count as one.
    outlines = {
        tuple(shape.get("d") or shape.get("href") for shape in drawing.iter())
        for drawing in drawings
    }
    assert len(outlines) == 76


def test_the_shared_parts_are_those_that_the_drawings_use():
    file = ElementTree.parse(FILE)
    parts = sorted(f"#{part.attrib['id']}" for part in file.findall(f"{SVG}defs/{SVG}g"))
    assert parts == sorted({use.attrib["href"] for use in file.iter(f"{SVG}use")})
