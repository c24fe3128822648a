"""The components are those of the rule sheet's data."""

from insuto.games.viticulture.rules import components as box
from insuto.games.viticulture.variants.solo.automa import BLOCKS
from insuto.kernel.bit_sets import members
from tests.support.shared import sheet_data


def items(name):
    return sheet_data("viticulture")[name]["items"]


def test_vines():
    """VT-19."""
    assert [
        (v.name, v.red, v.white, [box.STRUCTURES[s] for s in members(v.needs)], v.copies)
        for v in box.VINES
    ] == [(v["id"], v["red"], v["white"], v["requires"], v["count"]) for v in items("vines")]


def test_orders():
    """VT-20."""
    assert [
        ([(box.COLOURS[wine // 9], wine % 9 + 1) for wine in o.wines], o.points, o.residual)
        for o in box.ORDERS
    ] == [
        ([(wine["type"], wine["min_value"]) for wine in o["wines"]], o["vp"], o["residual"])
        for o in items("orders")
    ]


def test_parents():
    """VT-18."""
    assert [(m.name, [m.draws.count(deck) for deck in range(4)], m.lira) for m in box.MAMAS] == [
        (m["id"], list(m["draw"].values()), m["lira"]) for m in items("mamas")
    ]
    assert [(p.name, p.lira, box.GIFTS[p.gift], p.instead) for p in box.PAPAS] == [
        (p["id"], p["lira"], {"vp": "point"}.get(p["gift"], p["gift"]), p["lira_instead"])
        for p in items("papas")
    ]


def test_visitors():
    assert [v["id"] for v in items("summer_visitors")] == list(box.SUMMER_VISITORS)
    assert [v["id"] for v in items("winter_visitors")] == list(box.WINTER_VISITORS)


def test_automa_cards():
    """VT-313."""
    ids = [action["id"] for action in items("actions")]
    assert [[ids[action] for action in card] for card in BLOCKS] == [
        card["summer"] + card["winter"] for card in items("automa_cards")
    ]
