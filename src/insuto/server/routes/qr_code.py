"""The route that draws a link as a QR code."""

from __future__ import annotations

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse

from insuto.server.encoding import qr_code_url
from insuto.server.routes.costly import in_worker
from insuto.server.types import QrCodeRequest

router = APIRouter(prefix="/api")


@router.post("/qr", response_class=PlainTextResponse)
async def qr_code(request: Request, body: QrCodeRequest) -> str:
    """The link comes in the body, since it may carry a token."""
    return await in_worker(request, qr_code_url, body["link"])
