"""How the bots judge the positions and moves of Crossroads."""
