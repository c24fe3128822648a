"""Measuring how fast the rules run."""
