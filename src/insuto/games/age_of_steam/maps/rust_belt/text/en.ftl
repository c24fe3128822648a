### Rust Belt in English.

option-map-rust-belt = Rust Belt
option-map-rust-belt-help = The base game, and the best place to learn.

rule-AS-10 = Pittsburgh and Wheeling start with three cubes, and the other cities with two.
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes have nowhere to go until a black one is placed.
