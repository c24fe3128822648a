"""Fenland, a small invented map for Age of Steam: marshes are dear, and the game is short."""
