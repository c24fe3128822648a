"""What each player of a finished Age of Steam did, in the measures that a study compares."""

from __future__ import annotations

from collections import Counter

from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import Habits, seat_events

EARLY_ROUNDS = 4
LASTING_ACTIONS = ("locomotive", "support")
"""A map offers one or the other, and each gives something that outlasts the round."""


def habits(history: History) -> list[Habits]:
    counts = [Counter[str]() for _ in range(history.state.players)]
    for key, seat, values in seat_events(history, "round"):
        count, early = counts[seat], values["round"] <= EARLY_ROUNDS
        count[key] += 1
        count[f"early {key}"] += early
        if key == "issued":
            count["early shares" if early else "late shares"] += values["count"]
        elif key == "ranked":
            count["bids"] += values["cost"]
        elif key == "chose":
            count["lasting"] += values["action"] in LASTING_ACTIONS
        elif key == "delivered":
            count["own links"] += values["owners"].count(seat)
            for owner, other in enumerate(counts):
                other["tolls"] += values["owners"].count(owner) if owner != seat else 0
    return [
        {
            "action": count["lasting"],
            "auction": count["bids"],
            "length": count["own links"] / max(1, count["delivered"]),
            "tolls": count["tolls"],
            "late-shares": count["late shares"],
            "early-shares": count["early shares"],
            "engine": count["early improved"],
            "deliveries": count["delivered"],
            "links": count["linked"],
            "cities": count["urbanized"],
            "shortfalls": count["short"],
        }
        for count in counts
    ]
