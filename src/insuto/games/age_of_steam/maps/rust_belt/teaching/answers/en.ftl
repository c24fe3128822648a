### Questions that tables ask about Rust Belt, in English.

answer-black-rust-belt = Nowhere, until someone places a black new city with Urbanization.
    .question = Where do black cubes go?
    .rules = AS-9 AS-47
    .case = E-22
    .after = answer-own-colour
