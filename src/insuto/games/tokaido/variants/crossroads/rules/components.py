"""The expansion's actions, cards and die, with their figures. A card is its index in its list."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules import components as base

# TX-11: each action with the coins that it needs in hand. Each usual action is followed by the
# new one of the same spaces.
_ACTIONS: Final = {
    "panorama": 0,
    "cherry": 0,
    "spring": 0,
    "bathhouse": 1,
    "farm": 0,
    "gamble": 2,
    "donation": 1,
    "amulet": 1,
    "souvenirs": 1,
    "legend": 1,
    "encounter": 0,
    "calligraphy": 1,
}
ACTIONS: Final = list(_ACTIONS)
COINS_NEEDED: Final = list(_ACTIONS.values())
PANORAMA: Final = 0
CHERRY: Final = 1
SPRING: Final = 2
BATHHOUSE: Final = 3
FARM: Final = 4
GAMBLE: Final = 5
DONATION: Final = 6
AMULET: Final = 7
SOUVENIRS: Final = 8
LEGEND: Final = 9
ENCOUNTER: Final = 10
CALLIGRAPHY: Final = 11
NO_ACTION: Final = 12

ACTIONS_AT: Final[dict[int, list[int]]] = {
    base.PADDY: [PANORAMA, CHERRY],
    base.MOUNTAIN: [PANORAMA, CHERRY],
    base.SEA: [PANORAMA, CHERRY],
    base.HOT_SPRING: [SPRING, BATHHOUSE],
    base.FARM: [FARM, GAMBLE],
    base.TEMPLE: [DONATION, AMULET],
    base.VILLAGE: [SOUVENIRS, LEGEND],
    base.ENCOUNTER: [ENCOUNTER, CALLIGRAPHY],
    base.INN: [],
}

STACK_SIZE: Final = 6  # TX-1
FULL_STACK: Final = (1 << STACK_SIZE) - 1
"""A set of the cards of one stack has a bit for each."""

CHERRY_POINTS: Final = 2  # TX-20
CHERRY_COINS: Final = 1
BATHHOUSE_PRICE: Final = 1  # TX-21
BATHHOUSE_POINTS: Final = 4
GAMING_ROOM_STAKE: Final = 2  # TX-22
INN_STAKE: Final = 1  # TX-60
DIE_FACES: Final = [0, 1, 2, 3, 3, 4]  # TX-23

# Friendship comes last, since it alone has no `use` move.
AMULETS: Final = ["vitality", "fortune", "health", "hospitality", "devotion", "friendship"]
AMULET_RULE: Final = ["TX-34", "TX-35", "TX-36", "TX-38", "TX-39", "TX-37"]
VITALITY: Final = 0
FORTUNE: Final = 1
HEALTH: Final = 2
HOSPITALITY: Final = 3
DEVOTION: Final = 4
FRIENDSHIP: Final = 5
NO_AMULET: Final = -1
AMULET_PRICE: Final = 1  # TX-30

# TX-41 to TX-43
SCROLL: Final = 0
OFFERING: Final = 1
SWORD: Final = 2
SORTS: Final = ["scroll", "offering", "sword"]
SORT_RULE: Final = ["TX-41", "TX-42", "TX-43"]
LEGENDS: Final = ["shodo", "emaki", "buppatsu", "ema", "murasame", "masamune"]
LEGEND_SORT: Final = [SCROLL, SCROLL, OFFERING, OFFERING, SWORD, SWORD]
LEGEND_PRICE: Final = [1, 1, 2, 2, 3, 3]
SWORD_POINTS: Final = 8

CALLIGRAPHIES: Final = [
    "foresight",
    "contemplation",
    "nostalgia",
    "patience",
    "perfection",
    "fasting",
]
CALLIGRAPHY_RULE: Final = ["TX-52", "TX-53", "TX-54", "TX-55", "TX-56", "TX-57"]
FORESIGHT: Final = 0
CONTEMPLATION: Final = 1
NOSTALGIA: Final = 2
PATIENCE: Final = 3
PERFECTION: Final = 4
FASTING: Final = 5
CALLIGRAPHY_PRICE: Final = 1  # TX-50
POINTS_PER_COIN: Final = 2  # TX-52
POINTS_PER_PANORAMA: Final = 3  # TX-53
POINTS_PER_LEGEND: Final = 2  # TX-54
PATIENCE_POINTS: Final = [6, 4, 2, 2, 2]  # TX-55, from the last to arrive
POINTS_PER_ACHIEVEMENT: Final = 2  # TX-56
POINTS_PER_MISSED_MEAL: Final = 3  # TX-57
MEALS_SERVED: Final = 4
