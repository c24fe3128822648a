"""Tinners' Trail, first edition, by Martin Wallace. Comments cite the rule ids (TT-n)."""
