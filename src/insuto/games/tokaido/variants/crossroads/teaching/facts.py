"""The expansion's components, for the rule reference."""

from __future__ import annotations

from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.travellers import CROSSROADS_TRAVELLERS
from insuto.games.tokaido.variants.crossroads.view.table_view import legend
from insuto.games.tokaido.variants.crossroads.view.types import CrossroadsFacts


def facts() -> CrossroadsFacts:
    return {
        "travellers": [
            {"id": each.id, "coins": each.coins, "rule": each.rule}
            for each in CROSSROADS_TRAVELLERS
        ],
        "amulets": [
            {"id": name, "rule": rule} for name, rule in zip(c.AMULETS, c.AMULET_RULE, strict=True)
        ],
        "legends": [
            {**legend(card), "rule": c.SORT_RULE[sort]} for card, sort in enumerate(c.LEGEND_SORT)
        ],
        "calligraphy": [
            {"id": name, "rule": rule}
            for name, rule in zip(c.CALLIGRAPHIES, c.CALLIGRAPHY_RULE, strict=True)
        ],
    }
