"""Bots that fail, for a worker process to import."""

import os
import time

from insuto.bots import bot


def choose(fault, tries, level, world, seconds):
    """Fail in the named way, unless asked for `easy`. Each call is noted in the file `tries`."""
    first = not tries.exists()
    with tries.open("a") as notes:
        print(level, file=notes)
    if level == "easy" or (fault == "stumbles" and not first):
        return bot(level, seconds=seconds).choose(world)
    if fault == "hangs":
        time.sleep(600)
    if fault == "dies":
        os._exit(1)
    if fault == "cheats":
        return -5
    raise ZeroDivisionError
