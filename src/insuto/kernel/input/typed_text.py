"""Reading typed text and saved files, whatever their encoding, width, case or spacing."""

from __future__ import annotations

import os
import re
import unicodedata
from pathlib import Path
from typing import Literal

from insuto.kernel.errors import Problem

MAX_FILE_BYTES = 1_000_000
ENCODINGS = ("utf-8", "cp932", "cp1252")
"""Tried in this order, after any byte order mark. Windows-1252 accepts almost anything."""
CHUNK = re.compile(r"[^\n]{1,300}|\n+")
ODD_SPACING = re.compile(r"\s{2,}|[^\S ]")
CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalise in chunks, since Python takes quadratic time over a long run of accents."""
    if text.isascii():
        return text
    return CHUNK.sub(lambda chunk: unicodedata.normalize(form, chunk[0]), text)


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
    # These are imported late, so that `import insuto` stays quick.
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of what is refused below.
    decoded = UnicodeDammit(content, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    # Any other encoding is a guess by chardet or the like, which only some machines have.
    guessed = decoded.original_encoding not in (decoded.detector.sniffed_encoding, *ENCODINGS)
    if text and (guessed or decoded.contains_replacement_characters or "\0" in text):
        raise Problem("file-not-text")
    lines = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    return CODE_FENCE.sub("", lines)  # A code fence comes along when a file is copied from a chat.
