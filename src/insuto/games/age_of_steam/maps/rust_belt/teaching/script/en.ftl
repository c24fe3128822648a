### What Rust Belt adds to the script, in English.

passage-story-rust-belt = We are in the American Midwest, in the age of steam. Goods are piling up in the cities round the Great Lakes, and each of us has founded a railway company to carry them.
    .title = The American Midwest
passage-tour-rust-belt =
    Chicago is in the middle, Kansas City and Des Moines (duh-MOYN) in the west, Pittsburgh and Wheeling in the east. Those last two start with three cubes, and the others with two.

    Notice that there is no black city. Black cubes have nowhere to go until one of us founds one.
    .title = Round the map
    .point = Point at each city as you name it.
