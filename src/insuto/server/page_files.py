"""Serves the page's files, and compresses each only once."""

from __future__ import annotations

import gzip
from functools import lru_cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

COMPRESSIBLE = (".html", ".js", ".css", ".svg", ".json", ".md")


class PageFiles(StaticFiles):
    """No limit counts these requests, and `GZipMiddleware` would compress afresh for each.

    A table's replies are never compressed: their length would hint at a seat's secrets.
    """

    async def get_response(self, path: str, scope: Scope) -> Response:
        file, asked = await super().get_response(path, scope), Headers(scope=scope)
        if not isinstance(file, FileResponse) or not str(file.path).endswith(COMPRESSIBLE):
            return file
        file.headers["vary"] = "Accept-Encoding"
        if "gzip" not in asked.get("accept-encoding", "") or "range" in asked:
            return file
        content = await run_in_threadpool(_compressed, str(file.path), file.headers["etag"])
        changed = {"content-encoding": "gzip", "content-length": str(len(content))}
        return Response(content, file.status_code, {**file.headers, **changed})


@lru_cache(maxsize=500)
def _compressed(path: str, _etag: str) -> bytes:
    return gzip.compress(Path(path).read_bytes(), compresslevel=6)
