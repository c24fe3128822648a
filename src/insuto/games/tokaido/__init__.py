"""Tokaido, by Antoine Bauza. Comments cite the rule ids (TK-n) that the table shows."""
