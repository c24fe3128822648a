"""Expansions that have rules of their own, each in a folder."""
