"""Bots that fail, for a worker process to import."""

import os
import time


def choose(fault, tries, turn, seconds):
    """Fail in the named way, unless asked for `easy`. Each call is noted in the file `tries`."""
    first = not tries.exists()
    with tries.open("a") as notes:
        print(turn.level, file=notes)
    if turn.level == "easy" or (fault == "stumbles" and not first):
        return turn.choose(seconds)
    if fault == "hangs":
        time.sleep(600)
    if fault == "dies":
        os._exit(1)
    if fault == "cheats":
        return -5
    raise ZeroDivisionError
