"""What each player of a finished Tinners' Trail did, in the measures that a study compares."""

from __future__ import annotations

from collections import Counter

from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import Habits, seat_events

EARLY_ROUNDS = 2
BIG_DIG = 3


def habits(history: History) -> list[Habits]:
    counts = [Counter[str]() for _ in range(history.state.players)]
    for key, seat, values in seat_events(history, "round"):
        count = counts[seat]
        count[key] += 1
        if key == "mine":
            count["bids"] -= values["money"]
        elif key == "dug":
            cubes = values["tin"] + values["copper"]
            count.update(cubes=cubes, copper=values["copper"], water=-values["money"])
            count["big"] += cubes >= BIG_DIG
            count["opening"] += cubes if values["round"] == 1 else 0
        elif key == "placed":
            count[values["piece"]] += 1
        elif key == "invested":
            count["spent"] -= values["money"]
            count["early"] -= values["money"] if values["round"] <= EARLY_ROUNDS else 0
        elif key == "passed":
            count["places"] += values["order"]
    return [
        {
            "mine-price": count["bids"] / max(1, count["cubes"]),
            "opening": count["opening"],
            "copper": count["copper"],
            "big-digs": count["big"],
            "early": count["early"] / max(1, count["spent"]),
            "water": count["water"] / max(1, count["cubes"]),
            "mines": count["mine"],
            "adits": count["adit"],
            "trains": count["train"],
            "pumps": count["pumps"],
            "pasties": count["pasties"],
            "passing": count["places"],
        }
        for count in counts
    ]
