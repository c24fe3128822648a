"""Makes a new table, at the start of a game or from a record."""

from __future__ import annotations

from dataclasses import replace

from insuto.kernel.history import History
from insuto.service.catalogue import in_both_languages
from insuto.service.environment import Environment
from insuto.service.retry_keys import secrets_for
from insuto.service.types import CreatedTable, NewTableRequest
from insuto.tables import seats
from insuto.tables.clock import Clock
from insuto.tables.start import starting_history
from insuto.tables.table import ID_BYTES, Table, new_table


def history_asked_for(request: NewTableRequest, trusted: bool) -> History:
    return starting_history(
        request["game"],
        len(request["seats"]),
        request.get("options", {}),
        request.get("record"),
        request.get("at"),
        trusted,
    )


def create(
    env: Environment, request: NewTableRequest, creator: str, trusted: bool
) -> tuple[Table, CreatedTable]:
    """The table to store, and the reply to give once it is stored.

    Only a `trusted` caller may bring a record that holds a snapshot. A repeated request gives a
    table with the same id, which the caller must not store again.
    """
    history = history_asked_for(request, trusted)
    key = request.get("retry_key")
    secrets = secrets_for(env, key, "table", {**request, "password": None})
    seated, tokens = seats.fill(request["seats"], request.get("names"), env.bot_levels, secrets)
    host = next(filter(None, tokens), None) or seats.new_token(secrets)
    invitation = seats.new_token(secrets)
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
        name=seats.clean_name(request.get("name", ""), seats.MAX_TABLE_NAME_LENGTH),
        public_chat_from=None if request.get("chat_hidden") else 0,
    )
    if key is not None:
        table = replace(table, id=secrets.randbytes(ID_BYTES).hex())
    reply: CreatedTable = {"id": table.id, "tokens": tokens, "host": host, "invitation": invitation}
    if unused := history.state.setup.warnings():
        reply["warnings"] = in_both_languages(unused)
    return table, reply
