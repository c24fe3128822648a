"""How the bots judge positions and moves."""
