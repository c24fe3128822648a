"""The routes that take a seat, hand it over or reissue a link."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.routes.replies import TABLE_PREFIX, actions, perform
from insuto.service import types
from insuto.tables.types import WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/join", response_model=types.JoinReply)
async def join(request: Request, table_id: str, body: types.JoinRequest) -> Response:
    return await perform(request, table_id, actions(request).join(body))


@router.post("/invitation", response_model=types.InvitationReply)
async def reissue_invitation(
    request: Request, table_id: str, body: types.Repeatable | None = None
) -> Response:
    return await perform(request, table_id, actions(request).reissue_invitation(body or {}))


@router.post("/seats/{seat}/link", response_model=types.TokenReply)
async def reissue_link(
    request: Request, table_id: str, seat: int, body: types.Repeatable | None = None
) -> Response:
    return await perform(request, table_id, actions(request).reissue_link(seat, body or {}))


@router.post("/seats/{seat}/hand", response_model=types.HandOverReply)
async def hand_over(
    request: Request, table_id: str, seat: int, body: types.HandOverRequest
) -> Response:
    return await perform(request, table_id, actions(request).hand_over(seat, body))


@router.post("/seats/{seat}/back", response_model=WholeState)
async def take_back(request: Request, table_id: str, seat: int) -> Response:
    return await perform(request, table_id, actions(request).take_back(seat))
