"""The service's requests, and the replies that neither tables nor teaching declare."""

from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from insuto.kernel.records.record import LONGEST_MOVE
from insuto.kernel.types import Options, OptionValue
from insuto.service.validation import Within, strict
from insuto.tables.types import Note, UndoWarning
from insuto.teach.types import Hint, Translations

MONTH_SECONDS = 30 * 24 * 3600
LONGEST_GESTURE = 32

_ClientId = Annotated[str, Within(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]
_LaterMove = Annotated[str, Within(max_length=LONGEST_MOVE, pattern=r"^[^\x00]*$")]

# Requests


@strict
class Repeatable(TypedDict):
    """A request that is sent again with the same `retry_key` is done once, and gets the same reply.

    The reply's tokens are made from the key, so it must be random and be kept secret.
    """

    retry_key: NotRequired[Annotated[str, Within(min_length=20, max_length=128)]]


@strict
class NewTableRequest(Repeatable):
    """Each of the `seats` is `human`, `open` or `bot:LEVEL`. Hints are on unless turned off."""

    game: Annotated[str, Within(max_length=100)]
    seats: list[str]
    names: NotRequired[list[str] | None]
    options: NotRequired[dict[str, Any]]
    record: NotRequired[str | None]
    at: NotRequired[int | None]
    hints: NotRequired[bool]
    clock: NotRequired[Annotated[int, Within(ge=1, le=MONTH_SECONDS)] | None]
    password: NotRequired[str | None]
    name: NotRequired[str]
    chat_hidden: NotRequired[bool]


@strict
class SettingsRequest(TypedDict):
    """What is left out stays as it is."""

    name: NotRequired[str]
    chat_hidden: NotRequired[bool]


@strict
class VersionRequest(TypedDict):
    """A request that holds only while the table is at this version."""

    version: int


@strict
class WarningRequest(VersionRequest):
    """`then` has the later moves of a gesture, which are made together with `move`."""

    move: Annotated[str, Within(max_length=LONGEST_MOVE)]
    then: NotRequired[Annotated[list[_LaterMove], Within(max_length=LONGEST_GESTURE)]]


@strict
class MoveRequest(WarningRequest):
    """The client chooses the `id`. A move that is sent again with the same one is made once."""

    id: _ClientId


@strict
class UndoAnswerRequest(VersionRequest):
    agree: bool


@strict
class JoinRequest(Repeatable):
    invitation: str
    seat: int
    name: NotRequired[str]


@strict
class HandOverRequest(Repeatable):
    """`to` is `bot:LEVEL`, `friend` or `open`."""

    to: str


@strict
class ChatRequest(TypedDict):
    id: NotRequired[_ClientId]
    text: str


@strict
class PauseRequest(TypedDict):
    paused: bool


@strict
class StepRequest(TypedDict):
    """The learner's `moves` in a step so far. With `show`, the script does the task instead."""

    moves: NotRequired[list[str]]
    show: NotRequired[bool]


@strict
class SheetRequest(TypedDict):
    """What is entered in a score sheet or a calculator, by field and then by seat."""

    players: int
    options: NotRequired[dict[str, Any]]
    entries: dict[str, list[Annotated[str, Within(max_length=500)] | int]]


# Replies


class Refusal(TypedDict):
    """`error` is the message's key. `line` is a record's."""

    error: str
    message: str
    rule: NotRequired[str]
    line: NotRequired[int]


class GameAbout(TypedDict):
    title: str
    tagline: str
    credit: str


class OptionInfo(TypedDict):
    name: str
    default: OptionValue
    choices: list[OptionValue]
    maps: NotRequired[list[str]]
    """The built-in maps on which it matters, if it is one of theirs."""


class DataOptionInfo(TypedDict):
    """The option that takes a map or data file, with the player counts of each built-in one."""

    name: str
    default: str
    built_in: dict[str, list[int]]


class GameInfo(TypedDict):
    """`about` is by language. A `coached` game has lessons, hints and reviews."""

    id: str
    about: dict[str, GameAbout]
    player_counts: list[int]
    usual_players: int
    minutes: int
    coached: bool
    has_score_sheet: bool
    bgg_id: int | None
    options: list[OptionInfo]
    data: DataOptionInfo | None
    presets: dict[str, Options]


class Catalogue(TypedDict):
    games: list[GameInfo]
    bots: list[str]


class StartingViews(TypedDict):
    views: dict[str, dict[str, Any]]
    """By the name of a built-in map or data file."""


class DataReport(TypedDict):
    """What a game says of a data file. `kernel.input.data_file.Report` describes the fields."""

    text: str
    facts: dict[str, Any]
    figures: dict[str, int]
    warnings: list[Translations]


class CheckedData(TypedDict):
    """`content` is the value for the game's data option."""

    content: Any
    player_counts: list[int]
    report: NotRequired[DataReport]
    warnings: NotRequired[list[Translations]]
    """What the file holds that goes unused."""


class CreatedTable(TypedDict):
    """Only a `human` seat has a token. `host` is the first of them, or else a token of its own."""

    id: str
    tokens: list[str | None]
    host: str
    invitation: str
    warnings: NotRequired[list[Translations]]
    """What goes unused of a map file among the options."""


class WarningReply(TypedDict):
    warning: UndoWarning | None


class HintReply(TypedDict):
    version: int
    hints: list[Hint]


class TokenReply(TypedDict):
    token: str


class JoinReply(TokenReply):
    seat: int


class NotesReply(TypedDict):
    notes: list[Note]


class HandOverReply(TypedDict):
    """Only a seat that was handed to a friend has a new token."""

    token: str | None


class InvitationReply(TypedDict):
    invitation: str


class DeletedReply(TypedDict):
    deleted: str
