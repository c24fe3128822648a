"""Face-down piles, and decks whose cards only some seats see."""
