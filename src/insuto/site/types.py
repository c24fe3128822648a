"""What the page and the Python in its worker say to each other."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from insuto.service.types import Refusal
from insuto.tables.types import TableSummary, Update, WholeState


class WorkerRequest(TypedDict):
    """A call on a `table` brings its `stored` text, and the tokens of the page's `subscribers`."""

    call: str
    arguments: list[Any]
    language: str
    table: NotRequired[str]
    stored: NotRequired[str]
    subscribers: NotRequired[list[str | None]]


class DeviceTable(TypedDict):
    """A table as the browser keeps it. Only Python reads `stored`, which holds every secret."""

    stored: str
    summary: TableSummary
    bot_to_move: bool


class WorkerReply(TypedDict):
    """The page stores `changed` first. Only then may it show `reply` or `updates`.

    `updates` has, for each change, a message for each subscriber whose token still holds.
    """

    reply: NotRequired[Any]
    refusal: NotRequired[Refusal]
    status: NotRequired[int]
    changed: list[DeviceTable]
    updates: list[list[Update | WholeState | None]]
