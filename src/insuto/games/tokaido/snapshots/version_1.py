"""Upgrades a snapshot of version 1, which wrote cards as numbers, to version 2.

The numberings here are those of version 1. They must not follow later changes to the game.
"""

from __future__ import annotations

from typing import Any


def _numbered(ids: str) -> dict[int, str]:
    return dict(enumerate(ids.split()))


TRAVELLERS = _numbered(
    "hiroshige chuubei kinko yoshiyasu satsuki mitsukuni sasayakko hirotada umegae zenemon"
)
PANORAMAS = _numbered("paddy mountain sea")
SOUVENIRS = _numbered(
    "daifuku furoshiki geta gofu haori hashi jubako kamaboko kanzashi koma konpeito manju "
    "netsuke ocha sake sandogasa shamisen shikki sumie uchiwa ukiyoe washi yukata yunomi"
)
MEALS = _numbered(
    "dango misoshiru nigirimeshi soba sushi tempura tofu yakitori donburi fugu sashimi "
    "tai_meshi udon unagi"
)
ENCOUNTERS = _numbered("guide_paddy guide_mountain guide_sea artisan samurai noble shrine_maiden")
ACHIEVEMENTS = _numbered("first_paddy first_mountain first_sea gourmet collector bather chatterbox")
OPERATIONS = _numbered("move look bury")
ENCOUNTER_PLACES = {-2: "out", -1: "pile", 0: "held"}
MEAL_PLACES = {-2: "out", -1: "pile", 0: "menu", 1: "aside"}
EVERYONE = -1
AUDIENCES: dict[int, list[int]] = {0: []} | {1 << seat: [seat] for seat in range(5)}
NO_TRAVELLER = -1


def upgrade(data: dict[str, Any]) -> dict[str, Any]:
    return {
        "step": data["step"],
        "actor": data["actor"],
        "pawn": data["pawn"],
        "pawns": [_pawn(pawn) for pawn in data["pawns"]],
        "wares": _ids(SOUVENIRS, data["wares"]),
        "souvenirs_under": [_ids(SOUVENIRS, batch) for batch in data["souvenirs"][1:]],
        "encounters": [_operation(row, ENCOUNTERS, ENCOUNTER_PLACES) for row in data["encounters"]],
        "meals": [_operation(row, MEALS, MEAL_PLACES) for row in data["meals"]],
    }


def _ids(ids: dict[int, str], numbers: list[int]) -> list[str]:
    return [ids[number] for number in numbers]


def _pawn(pawn: dict[str, Any]) -> dict[str, Any]:
    unchanged = ("space", "slot", "coins", "donated", "paid_for_meals", "springs")
    return {key: pawn[key] for key in unchanged} | {
        "tiles": _ids(TRAVELLERS, pawn["tiles"]),
        "traveller": None if pawn["traveller"] == NO_TRAVELLER else TRAVELLERS[pawn["traveller"]],
        "panoramas": dict(zip(PANORAMAS.values(), pawn["panoramas"], strict=True)),
        "souvenirs": _ids(SOUVENIRS, pawn["souvenirs"]),
        "meals": _ids(MEALS, pawn["meals"]),
        "encounters": _ids(ENCOUNTERS, pawn["encounters"]),
        "achievements": _ids(ACHIEVEMENTS, pawn["achievements"]),
    }


def _operation(row: list[int], cards: dict[int, str], places: dict[int, str]) -> list[object]:
    kind, card, source, target, audience = row
    if OPERATIONS[kind] == "bury":
        return ["bury", places[source]]
    seats = "all" if audience == EVERYONE else list(AUDIENCES[audience])
    if OPERATIONS[kind] == "look":
        return ["look", places[source], seats]
    return ["move", cards[card], places[source], places[target], seats]
