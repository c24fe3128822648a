"""Costly work: who waits for it, where it runs, and what it is charged."""
