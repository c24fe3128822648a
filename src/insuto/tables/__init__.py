"""A game being played: seats, undo, bots and storage. No HTTP."""
