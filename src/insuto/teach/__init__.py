"""Lessons, questions, hints, replays and reviews. They know no game by name."""
