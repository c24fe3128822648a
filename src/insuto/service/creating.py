"""Makes a new table, at the start of a game or from a record."""

from __future__ import annotations

from insuto.service.environment import Environment
from insuto.service.types import CreatedTable, NewTableRequest
from insuto.tables import seats
from insuto.tables.clock import Clock
from insuto.tables.start import starting_history
from insuto.tables.table import Table, new_table


def create(
    env: Environment, request: NewTableRequest, creator: str, trusted: bool
) -> tuple[Table, CreatedTable]:
    """The table to store, and the reply to give once it is stored.

    Only a `trusted` caller may bring a record that holds a snapshot.
    """
    history = starting_history(
        request["game"],
        len(request["seats"]),
        request.get("options", {}),
        request.get("record"),
        request.get("at"),
        trusted,
    )
    seated, tokens = seats.fill(request["seats"], request.get("names"), env.bot_levels, env.rng)
    host = next(filter(None, tokens), None) or seats.new_token(env.rng)
    invitation = seats.new_token(env.rng)
    seconds = request.get("clock")
    table = new_table(
        history,
        seated,
        env.rng,
        env.now(),
        creator=creator,
        host_hash=seats.hashed(host),
        invitation_hash=seats.hashed(invitation),
        hints=request.get("hints", True),
        clock=Clock(seconds) if seconds else None,
    )
    return table, {"id": table.id, "tokens": tokens, "host": host, "invitation": invitation}
