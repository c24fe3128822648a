"""The operator's limits, and the meters that hold clients to them."""

from __future__ import annotations

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import MAX_FILE_BYTES, plain
from insuto.tables.errors import TooMuch

LOCAL = "local"
"""The client that calls from this machine, and not through a proxy."""

# docs/host/hosting.md says what each one means.
FOR_THE_SERVER = {
    "body-bytes": 65_536,
    "file-bytes": MAX_FILE_BYTES,
    "sockets": 10_000,
    "bot-workers": 4,
    "bot-move-seconds": 0.2,
    "bot-timeout-seconds": 15,
}
FOR_A_CLIENT = {
    "requests-per-minute": 1200,
    "chat-per-minute": 60,
    "passwords-per-minute": 10,
    "bot-seconds-per-minute": 60,
    "sockets-per-client": 60,
    "tables-per-client": 50,
}
DEFAULTS: dict[str, float] = {**FOR_THE_SERVER, **FOR_A_CLIENT}
MAX_CLIENTS_METERED = 10_000


@dataclass(frozen=True)
class Limits:
    chosen: dict[str, float] = field(default_factory=dict)

    @staticmethod
    def parse(pairs: Iterable[str]) -> Limits:
        """Read `NAME=VALUE` pairs."""
        chosen = {}
        for pair in pairs:
            name, _, text = (part.strip() for part in plain(pair).replace("_", "-").partition("="))
            if name not in DEFAULTS:
                raise Problem("unknown-limit", given=quote(name), choices=list(DEFAULTS))
            try:
                chosen[name] = float(text) if "seconds" in name else int(text)
            except ValueError:
                raise Problem("bad-limit", name=name, given=quote(text)) from None
            if not 0 < chosen[name] < 1e12:
                raise Problem("bad-limit", name=name, given=quote(text))
        return Limits(chosen)

    def of(self, name: str, client: str = "") -> float:
        """A limit. One for clients spares this machine, unless the operator has set it."""
        spared = client == LOCAL and name in FOR_A_CLIENT
        return self.chosen.get(name, math.inf if spared else DEFAULTS[name])


class Meter:
    """Each client's allowance for a minute, which refills steadily."""

    def __init__(self, limits: Limits, name: str) -> None:
        self._limits = limits
        self._name = name
        self._paid_off: dict[str, float] = {}
        """When each client's allowance will be whole again."""

    def wait(self, client: str, amount: float = 0) -> float:
        """How many seconds until the client can afford this much."""
        return max(0.0, self._after(client, amount) - time.monotonic() - 60.001)

    def check(self, client: str, amount: float = 0) -> None:
        if wait := self.wait(client, amount):
            limit = self._limits.of(self._name, client)
            raise TooMuch(f"past-{self._name}", limit=limit, wait=math.ceil(wait))

    def charge(self, client: str, amount: float = 1) -> None:
        paid_off = self._after(client, amount)
        self._paid_off.pop(client, None)
        self._paid_off[client] = paid_off
        if len(self._paid_off) > MAX_CLIENTS_METERED:
            del self._paid_off[next(iter(self._paid_off))]

    def spend(self, client: str) -> None:
        self.check(client, 1)
        self.charge(client)

    def _after(self, client: str, amount: float) -> float:
        start = max(time.monotonic(), self._paid_off.get(client, 0.0))
        return start + 60 * amount / self._limits.of(self._name, client)
