### What Rust Belt adds to the aid and the checklist, in English.

setup-cities = Draw 3 cubes each for Pittsburgh and Wheeling, and 2 for every other city. 18 stay in the bag.
