"""Lessons, questions, hints and reviews. They know no game by name."""
