"""One table as a pure value: seats, undo, the clock, notes, and the payloads that describe it.

Nothing here reads a clock, draws from the system's randomness or stores anything. The time, the
chance source and new tokens are arguments, so the same arguments always give the same table.
"""
