"""The routes that make a move or take one back."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import TypeAdapter, ValidationError
from starlette.types import Message, Receive, Scope, Send

from insuto.server.auth import (
    manager_of,
    rate_limits_of,
    token_of,
)
from insuto.server.routes.replies import JSON, TABLE_PREFIX, actions, fresh_table, perform, reply
from insuto.service import queries, types
from insuto.tables.types import TableMessage, WholeState

MOVE_REQUEST = TypeAdapter(types.MoveRequest)


class MoveRoute(APIRoute):
    """Reads a well-formed move itself, since FastAPI's general way is a large part of its cost."""

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        if request.method != "POST" or request.headers.get("content-type") != JSON:
            return await super().handle(scope, receive, send)
        content = await request.body()

        async def receive_again() -> Message:
            return {"type": "http.request", "body": content}

        try:
            body = MOVE_REQUEST.validate_json(content)
        except ValidationError:
            return await super().handle(scope, receive_again, send)
        response = await move(request, request.path_params["table_id"], body)
        return await response(scope, receive, send)


router = APIRouter(prefix=TABLE_PREFIX)


async def move(request: Request, table_id: str, body: types.MoveRequest) -> Response:
    live = await manager_of(request).get(table_id)
    message = await live.move(token_of(request), body)
    rate_limits_of(request).traffic.count_move()
    return Response(message, media_type=JSON)


router.add_api_route(
    "/moves", move, methods=["POST"], response_model=TableMessage, route_class_override=MoveRoute
)


@router.post("/warning", response_model=types.WarningReply)
async def warning(request: Request, table_id: str, body: types.WarningRequest) -> Response:
    return reply(queries.warning(await fresh_table(request, table_id), token_of(request), body))


@router.post("/undo", response_model=WholeState)
async def undo(request: Request, table_id: str, body: types.VersionRequest) -> Response:
    return await perform(request, table_id, actions(request).undo(body))


@router.post("/undo/answer", response_model=WholeState)
async def answer_undo(request: Request, table_id: str, body: types.UndoAnswerRequest) -> Response:
    return await perform(request, table_id, actions(request).answer_undo(body))
