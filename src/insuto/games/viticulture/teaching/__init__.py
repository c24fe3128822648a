"""The lessons, the reference and the advice for Viticulture."""
