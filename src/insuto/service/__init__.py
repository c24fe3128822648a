"""Everything that a client may ask, in plain values and with no HTTP."""
