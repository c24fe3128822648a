"""The route that draws a link as a QR code."""

from __future__ import annotations

import segno
from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from insuto.server.types import QrCodeRequest

router = APIRouter(prefix="/api")


@router.post("/qr", response_class=PlainTextResponse)
def qr_code(body: QrCodeRequest) -> str:
    """The link comes in the body, since it may carry a token."""
    code = segno.make_qr(body["link"].encode("utf-8", "replace"), error="l")
    return code.svg_data_uri(light="#fff", omitsize=True)
