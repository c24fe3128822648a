"""Everything that a client may ask, in plain values, with no HTTP, threads or processes.

`catalogue` and `teaching` answer what needs no table. `actions`, `queries`, `bot_turns` and `hints`
decide what happens at a table, and store nothing. `Service` joins them to a store, one synchronous
call at a time. The server joins the same functions to its own queues, sockets and processes.
"""

from insuto.service.environment import Environment
from insuto.service.store import MemoryStore, Store
from insuto.service.synchronous import Service

__all__ = ["Environment", "MemoryStore", "Service", "Store"]
