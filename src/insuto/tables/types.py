"""What a table tells a seat or a spectator. docs/host/http.md says what each field means."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from insuto.kernel.types import Choices, GameEvent, Options, Seat

WebhookForm = TypeAliasType("WebhookForm", Literal["discord", "slack"])
UndoWarning = TypeAliasType("UndoWarning", Literal["reveal", "turn"])


class TableSeat(Seat):
    """An `owned` seat has a person's token, even while a bot or a friend is playing it."""

    free: bool
    owned: bool
    lent: bool


class PendingUndo(TypedDict):
    """`moves` and `events` are the choice as a spectator saw it. `later` choices go with it."""

    seat: int
    waiting: list[int]
    moves: list[str]
    events: list[GameEvent]
    later: int


class ClockReading(TypedDict):
    seconds: int
    left: float
    running: bool
    paused: bool


class NoticeSettings(TypedDict):
    form: WebhookForm
    after: int


class NoteValues(TypedDict):
    """The values in the message that words a note. Which are present depends on the note's key."""

    seat: NotRequired[int | None]
    text: NotRequired[str]
    level: NotRequired[str]
    number: NotRequired[int]
    status: NotRequired[int]


class Note(TypedDict):
    """A line of chat, or of the table's own log."""

    number: int
    time: int
    key: str
    values: NoteValues


class TableOutline(TypedDict):
    """A table without its board."""

    id: str
    name: str
    game: str
    options: Options
    version: int
    revision: int
    actor: int
    over: bool
    closed: bool
    scores: list[int]
    seats: list[TableSeat]
    undo_request: PendingUndo | None
    rematch: str | None


class TableSummary(TableOutline):
    """A table without its board, and what the caller's token is good for."""

    seat: int | None
    host: bool
    guest: bool
    follows: str | None


class PublicPosition(TableOutline):
    """The part of a position that is the same for everyone."""

    places: list[int]
    private: bool
    may_undo: list[int]
    hints: bool
    clock: ClockReading | None
    notices: NoticeSettings | None
    chat_hidden: bool


class Position(PublicPosition, Choices):
    """A table as one seat or a spectator sees it."""

    seat: int | None
    view: Mapping[str, Any]
    notes: list[Note]


class WholeState(Position):
    """A position with every event so far, and the latest notes."""

    log: list[GameEvent]


class Update(Position):
    """A position with only the events and notes that one change added."""

    events: list[GameEvent]


TableMessage = TypeAliasType("TableMessage", WholeState | Update)
