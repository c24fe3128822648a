"""Playing many games between bots, and keeping their results."""
