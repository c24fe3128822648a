"""Plays through the service as the page would, with no server."""

import itertools
import random

from insuto.service import Environment, MemoryStore, Service


def seeded_service(seed=0, store=None, on_change=None):
    """Its clock moves on by a second each time that it is read."""
    env = Environment(random.Random(seed), itertools.count(1000.0).__next__)
    return Service(store or MemoryStore(), env, on_change)


def play(service, created, moves=10_000):
    """Make each person's first listed move, and run the bots. Returns a spectator's state."""
    table_id = created["id"]
    for _ in range(moves):
        now = service.summary(table_id, None)
        if now["over"]:
            break
        if turn := service.bot_turn(table_id):
            service.finish_bot_turn(turn, turn.choose(seconds=1))
        else:
            token = created["tokens"][now["actor"]]
            move = service.whole_state(table_id, token)["moves"][0]
            request = {"id": f"m{now['version']}", "version": now["version"], "move": move}
            service.move(table_id, token, request)
    return service.whole_state(table_id, None)
