"""Text as people really type and save it."""

from __future__ import annotations

import codecs
import os
import re
import unicodedata
from pathlib import Path
from typing import Literal

from insuto.kernel.errors import Problem

MAX_FILE_BYTES = 1_000_000
STRETCH = re.compile(r"[^\n]{1,300}|\n+")
ODD_SPACING = re.compile(r"\s{2,}|[^\S ]")
CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Done a stretch at a time, since Python takes quadratic time over a long run of accents."""
    if text.isascii():
        return text
    return STRETCH.sub(lambda stretch: unicodedata.normalize(form, stretch[0]), text)


def plain(text: str) -> str:
    """Typed text without the differences that mean nothing: width, case and spacing."""
    return ODD_SPACING.sub(" ", normalised("NFKC", text).lower()).strip()


def typed_path(path: str | Path) -> Path:
    """A path with `~` expanded. As in a shell, a `~name` that is no user's is left as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def read_file(path: str | Path) -> bytes:
    """A file's bytes, or just enough of them for `decode` to refuse it as too large."""
    try:
        with typed_path(path).open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        raise Problem("file-unreadable", cause=cause) from error


def decode(content: bytes) -> str:
    """The text of a file in any usual encoding, with `\\n` for every line ending."""
    if len(content) > MAX_FILE_BYTES:
        raise Problem("file-too-large", limit=MAX_FILE_BYTES)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Windows-1252 comes last because it accepts almost anything.
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp932", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            lines = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
            return CODE_FENCE.sub("", lines)  # It comes along when a file is copied from a chat.
    raise Problem("file-not-text")
