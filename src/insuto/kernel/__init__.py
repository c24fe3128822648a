"""What a game is: state, moves, chance, piles, refusals, events and records."""
