option-map-fenland = Fenland
option-map-fenland-help = 3 players. Five rounds on a small map with costly marshes.
terrain-marsh = marsh
marsh-one-path = A marsh holds only one path.

rule-AS-5 = The game lasts 5 rounds.

heading-fenland = Fenland only
rule-FN-1 = Fenland is an invented map for 3 players, over 5 rounds.
rule-FN-2 = The first tile on a marsh costs $5.
rule-FN-3 = A marsh takes only simple tiles.
