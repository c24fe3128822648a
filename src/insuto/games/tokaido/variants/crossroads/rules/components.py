"""The expansion's actions, cards and die, with their figures. A card is its index in its list."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules import components as base

figure: Final = base.figure.needing("crossroads=true")

BATHHOUSE_PRICE: Final = figure("bathhouse.price", 1, 1, 9)  # TX-21
GAMING_ROOM_STAKE: Final = figure("gaming_room.stake", 2, 1, 9)  # TX-22
AMULET_PRICE: Final = figure("amulet.price", 1, 1, 9)  # TX-30
CALLIGRAPHY_PRICE: Final = figure("calligraphy.price", 1, 1, 9)  # TX-50

# TX-11: each action with the coins that it needs in hand. Each usual action is followed by the
# new one of the same spaces.
_ACTIONS: Final = {
    "panorama": 0,
    "cherry": 0,
    "spring": 0,
    "bathhouse": BATHHOUSE_PRICE,
    "farm": 0,
    "gamble": GAMING_ROOM_STAKE,
    "donation": 1,
    "amulet": AMULET_PRICE,
    "souvenirs": 1,
    "legend": 1,
    "encounter": 0,
    "calligraphy": CALLIGRAPHY_PRICE,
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

CHERRY_POINTS: Final = figure("cherry_tree.points", 2, 0, 20)  # TX-20
CHERRY_COINS: Final = figure("cherry_tree.coins", 1, 0, 9)
BATHHOUSE_POINTS: Final = figure("bathhouse.points", 4, 0, 20)  # TX-21
INN_STAKE: Final = figure("traveller.jirocho.stake", 1, 1, 9)  # TX-60
DIE_FACES: Final = sorted(figure.each("die.face_{}", [0, 1, 2, 3, 3, 4], 0, 9))  # TX-23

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

# TX-41 to TX-43
SCROLL: Final = 0
OFFERING: Final = 1
SWORD: Final = 2
SORTS: Final = ["scroll", "offering", "sword"]
SORT_RULE: Final = ["TX-41", "TX-42", "TX-43"]
LEGENDS: Final = ["shodo", "emaki", "buppatsu", "ema", "murasame", "masamune"]
LEGEND_SORT: Final = [SCROLL, SCROLL, OFFERING, OFFERING, SWORD, SWORD]
LEGEND_PRICE: Final = [
    figure(f"legend.{LEGENDS[card]}.price", price, 1, 9)
    for card, price in enumerate([1, 1, 2, 2, 3, 3])
]
SWORD_POINTS: Final = figure("legend.sword.points", 8, 0, 30)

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
POINTS_PER_COIN: Final = figure("calligraphy.foresight.points", 2, 0, 9)  # TX-52
POINTS_PER_PANORAMA: Final = figure("calligraphy.contemplation.points", 3, 0, 9)  # TX-53
POINTS_PER_LEGEND: Final = figure("calligraphy.nostalgia.points", 2, 0, 9)  # TX-54
# TX-55, from the last to arrive.
PATIENCE_POINTS: Final = figure.each("calligraphy.patience.points_{}", [6, 4, 2, 2, 2], 0, 20)
POINTS_PER_ACHIEVEMENT: Final = figure("calligraphy.perfection.points", 2, 0, 9)  # TX-56
POINTS_PER_MISSED_MEAL: Final = figure("calligraphy.fasting.points", 3, 0, 9)  # TX-57
MEALS_SERVED: Final = 4
