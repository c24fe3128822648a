"""Positions and moves as numbers, for learning agents."""
