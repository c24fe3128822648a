"""Every limit's figure, and the counters that hold clients to them."""

from __future__ import annotations

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import MAX_FILE_BYTES, plain
from insuto.server.work.traffic import Traffic
from insuto.service.errors import LimitExceeded

LOCAL = "local"
"""The client that calls from this machine, and not through a proxy."""

# The operator may change these with --limit. docs/host/hosting.md says what each one means.
FOR_THE_SERVER = {
    "body-bytes": 65_536,
    "file-bytes": MAX_FILE_BYTES,
    "sockets": 10_000,
    "jobs": 200,
    "job-workers": 3,
    "bot-workers": 4,
    "bot-move-seconds": 0.2,
    "bot-timeout-seconds": 15,
}
FOR_A_CLIENT = {
    "requests-per-minute": 1200,
    "requests-at-once": 4,
    "chat-per-minute": 60,
    "passwords-per-minute": 10,
    "bot-seconds-per-minute": 60,
    "work-seconds-per-minute": 30,
    "jobs-per-client": 16,
    "sockets-per-client": 60,
    "tables-per-client": 50,
}
DEFAULTS: dict[str, float] = {**FOR_THE_SERVER, **FOR_A_CLIENT}

# These are fixed.
ENDED_TABLES_COUNT_FOR = timedelta(days=1)
"""How long after its creation a table that has ended still counts for `tables-per-client`."""
GREETING_SECONDS = 10
"""How long a new socket has to send its first message."""
BODY_SECONDS = 120
"""How long a request's body may take to arrive."""
BYTES_PER_REQUEST = 100_000
"""A long body or reply counts as one more request for each this many bytes."""
BURST_WAIT_SECONDS = 0.025
"""How far apart a busy server takes the requests of a client that has no place free."""
DEPOSIT_SECONDS = 1.0
"""What a job is charged when it is admitted, until its true cost is known."""
LEAST_CHARGE_SECONDS = 0.02
"""However quick a worker is, the server has to hand it the job and deal with the result."""
MAX_RECORD_MOVES = 10_000
"""How many moves another machine may bring to a new table. Each makes its whole state longer."""
MAX_QUEUED_MESSAGES = 32
"""A socket that falls further behind is sent the whole state instead."""
MAX_JOB_SECONDS = 90.0
MAX_JOB_BYTES = 500_000_000
"""What a job in a worker process may take."""
MAX_TABLES_IN_MEMORY = 4000
"""Past this, a table that nobody is following is dropped for each one that is loaded."""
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


class RateLimiter:
    """Each client's allowance for a minute, which refills steadily."""

    def __init__(self, limits: Limits, name: str) -> None:
        self._limits = limits
        self._name = name
        self._full_at: dict[str, float] = {}
        """When each client's allowance will be whole again."""

    def wait(self, client: str, amount: float = 0) -> float:
        """How many seconds until the client can afford this much."""
        return max(0.0, self._after(client, amount) - time.monotonic() - 60.001)

    def check(self, client: str, amount: float = 0) -> None:
        if wait := self.wait(client, amount):
            limit = self._limits.of(self._name, client)
            raise LimitExceeded(f"past-{self._name}", limit=limit, wait=math.ceil(wait))

    def charge(self, client: str, amount: float = 1) -> None:
        full_at = self._after(client, amount)
        self._full_at.pop(client, None)
        self._full_at[client] = full_at
        if len(self._full_at) > MAX_CLIENTS_METERED:
            del self._full_at[next(iter(self._full_at))]

    def spend(self, client: str) -> None:
        self.check(client, 1)
        self.charge(client)

    @contextmanager
    def deposit(self, client: str, amount: float) -> Iterator[None]:
        """Charge for work in advance, and give that back once its true cost has been charged."""
        self.charge(client, amount)
        try:
            yield
        finally:
            self.charge(client, -amount)

    def _after(self, client: str, amount: float) -> float:
        start = max(time.monotonic(), self._full_at.get(client, 0.0))
        return start + 60 * amount / self._limits.of(self._name, client)


class OpenCounter:
    """Counts what is open now against the limits `NAME` and `NAME-per-client`."""

    def __init__(self, limits: Limits, name: str) -> None:
        self._limits = limits
        self._name = name
        self._by_client: Counter[str] = Counter()
        self.total = 0

    @contextmanager
    def counting(self, client: str) -> Iterator[None]:
        counts = {f"{self._name}-per-client": self._by_client[client], self._name: self.total}
        for name, count in counts.items():
            if count >= (limit := self._limits.of(name, client)):
                raise LimitExceeded(f"past-{name}", limit=limit)
        self._by_client[client] += 1
        self.total += 1
        try:
            yield
        finally:
            self.total -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]


class RateLimits:
    """One server's counters. The bot pool has the one for `bot-seconds-per-minute`."""

    def __init__(self, limits: Limits) -> None:
        self.requests = RateLimiter(limits, "requests-per-minute")
        self.chat = RateLimiter(limits, "chat-per-minute")
        self.passwords = RateLimiter(limits, "passwords-per-minute")
        self.work = RateLimiter(limits, "work-seconds-per-minute")
        self.sockets = OpenCounter(limits, "sockets")
        self.uploads = OpenCounter(limits, "jobs")
        """The long bodies that are on their way to becoming jobs."""
        self.traffic = Traffic()

    def charge_for_length(self, client: str, length: int) -> None:
        if length >= BYTES_PER_REQUEST:
            self.requests.charge(client, length // BYTES_PER_REQUEST)
