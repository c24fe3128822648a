"""Snapshots of a journey."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tokaido.rules.position import Position
from insuto.kernel.cards.pile import stacked
from insuto.kernel.fields import dump_fields, load_fields, whole

PAWN: Final = (
    "space slot tiles traveller coins donated paid_for_meals "
    "panoramas souvenirs meals springs encounters achievements"
).split()


def dump(journey: Position) -> dict[str, Any]:
    return {
        "step": journey.pending().name,
        "actor": journey.actor,
        "pawn": journey.pawn.seat,
        "pawns": [dump_fields(pawn, PAWN) for pawn in journey.pawns],
        "wares": list(journey.wares),
        "souvenirs": journey.souvenirs.batches(),
        "springs": journey.springs.batches(),
        "encounters": journey.encounters.dump(),
        "meals": journey.meals.dump(),
    }


def load(journey: Position, data: dict[str, Any]) -> None:
    journey.resume_at(data["step"], int(data["actor"]))
    journey.pawn = journey.pawns[data["pawn"]]
    for pawn in journey.pawns:
        load_fields(pawn, PAWN, data["pawns"][pawn.seat])
    journey.wares = tuple(whole(data["wares"]))
    journey.souvenirs = stacked([whole(batch) for batch in data["souvenirs"]])
    journey.springs = stacked([whole(batch) for batch in data["springs"]])
    journey.encounters.load([whole(step) for step in data["encounters"]])
    journey.meals.load([whole(step) for step in data["meals"]])
