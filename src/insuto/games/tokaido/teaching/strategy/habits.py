"""What each player of a finished game of Tokaido did, in the measures that a study compares."""

from __future__ import annotations

from collections import Counter

from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import Habits, seat_events

FULL_SET = 4
WELL_OFF = 4
FINAL_ACHIEVEMENTS = ("gourmet", "collector", "bather", "chatterbox")


def habits(history: History) -> list[Habits]:
    players = history.state.view(None)["players"]
    counts = [Counter[str]() for _ in players]
    for key, seat, values in seat_events(history):
        count = counts[seat]
        count["coins"] += values.get("coins", 0)
        if key == "walked":
            count.update(("stops", values["stop"]))
            count["well-off"] += values["stop"] == "village" and count["coins"] >= WELL_OFF
        elif key == "donated":
            count["donated"] += values["count"]
    return [
        {
            "stops": count["stops"],
            "achievements": sum(each in FINAL_ACHIEVEMENTS for each in player["achievements"]),
            "sets": sum(len(each["cards"]) >= FULL_SET for each in player["sets"]),
            "meals": len(player["meals"]),
            "springs": count["hot_spring"],
            "shopping": count["well-off"],
            "farms": count["farm"],
            "encounters": count["encounter"],
            "donations": count["donated"],
            "panoramas-begun": sum(each["cards"] > 0 for each in player["panoramas"]),
            "panoramas": sum(each["cards"] == each["length"] for each in player["panoramas"]),
            "unspent": player["coins"],
        }
        for player, count in zip(players, counts, strict=True)
    ]
