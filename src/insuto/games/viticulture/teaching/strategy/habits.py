"""What each player of a finished game of Viticulture did, in the measures that a study compares."""

from __future__ import annotations

from collections import Counter

from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import Habits, seat_events

EARLY_YEARS = 3


def habits(history: History) -> list[Habits]:
    players = history.state.view(None)["players"]
    counts = [Counter[str]() for _ in players]
    for key, seat, values in seat_events(history, "season"):
        count = counts[seat]
        count[key] += 1
        count[f"early {key}"] += values.get("year", 0) <= EARLY_YEARS
        if key == "places":
            count[values["season"]] += 1
            count["bonuses"] += bool(values.get("bonus"))
        elif key == "makes":
            count["blends"] += values["wine"] not in ("red", "white")
        elif key == "wakes":
            count["rows"] += values["row"]
    return [
        {
            "orders": count["fills"],
            "blends": count["blends"],
            "harvests": count["early harvests"],
            "winter": count["winter"],
            "bonuses": count["bonuses"],
            "unsold": len(player["wines"]),
            "visitors": count["plays"],
            "training": count["early trains"],
            "structures": count["builds"],
            "fields-sold": count["sells-field"],
            "waking": count["rows"],
        }
        for player, count in zip(players, counts, strict=True)
    ]
