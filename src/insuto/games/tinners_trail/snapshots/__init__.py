"""Saving a position by stable names, and upgrading older saves."""
