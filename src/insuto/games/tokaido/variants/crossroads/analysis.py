"""What Crossroads adds for studies and notebooks."""

from __future__ import annotations

from insuto.kernel.interfaces.analysis import Rows, View

FACETS = {
    "used": ("amulet", "amulet"),
    "took-legend": ("legend", "legend"),
    "calligraphy-scored": ("calligraphy", "calligraphy"),
}


def tables(view: View) -> dict[str, Rows]:
    """Each player's cards of the expansion, with `?` for one that is face down, and the stacks."""
    players = [
        {
            "cherry trees": player["cherry_trees"],
            "bathhouses": player["bathhouses"],
            "legends": [card["id"] for card in player["legends"]],
            "amulets": [card or "?" for card in player["amulets"]],
            "calligraphy": [card["id"] if card else "?" for card in player["calligraphy"]],
        }
        for player in view["players"]
    ]
    return {"crossroads": players, "stacks": [view["stacks"]]}
