"""The lessons, the reference and the advice for Age of Steam."""
