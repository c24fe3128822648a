"""The requests, replies and socket messages that only a server has."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from insuto.kernel.types import Language
from insuto.service.types import MONTH_SECONDS
from insuto.service.validation import Within, strict
from insuto.tables.types import Update, WebhookForm, WholeState


@strict
class NoticesRequest(TypedDict):
    """A `null` URL stops turn notices. The defaults are `discord`, 300 seconds and `en`."""

    url: Annotated[str, Within(max_length=2000)] | None
    form: NotRequired[WebhookForm]
    after: NotRequired[Annotated[int, Within(ge=0, le=MONTH_SECONDS)]]
    language: NotRequired[Language]


@strict
class QrCodeRequest(TypedDict):
    link: Annotated[str, Within(max_length=600)]


@strict
class SocketGreeting(TypedDict):
    """The client's first message. `after` is the version that it already has."""

    token: NotRequired[str | None]
    after: NotRequired[int | None]


class Pong(TypedDict):
    pong: Literal[True]


SocketMessage = TypeAliasType("SocketMessage", WholeState | Update | Pong)


class Health(TypedDict):
    status: Literal["ok"]


class ServerInfo(TypedDict):
    """`address` is where friends reach the server, or `null` if they cannot."""

    address: str | None
    password: bool
    webhook_origins: list[str]
