"""Learns from PostgreSQL that another server has changed a table."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from insuto.storage.database import cause
from insuto.storage.writing import CHANNEL

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 1.0


class ChangeListener(threading.Thread):
    """Calls back, in its own thread. `on_listening` means that anything may have been missed."""

    def __init__(
        self,
        engine: sa.Engine,
        on_change: Callable[[str, int], object],
        on_listening: Callable[[], object],
    ) -> None:
        super().__init__(name="insuto-listen", daemon=True)
        self._engine = engine
        self._on_change = on_change
        self._on_listening = on_listening
        self._stopping = threading.Event()

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except Exception as error:  # The driver's own errors, which we do not import.
                log.warning("Lost the database's notifications, and will retry: %s", cause(error))
                self._stopping.wait(RECONNECT_SECONDS)

    def stop(self) -> None:
        self._stopping.set()

    def _listen(self) -> None:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            self._on_listening()
            while not self._stopping.is_set():
                for notification in connection.notifies(timeout=1.0):
                    table_id, _, revision = notification.payload.partition(" ")
                    if not self._stopping.is_set():
                        self._on_change(table_id, int(revision))
