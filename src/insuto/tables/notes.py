"""The table's own log: chat, and what happened round the game. Only chat can be hidden."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from insuto.kernel.errors import Problem, is_control
from insuto.kernel.input.typed_text import normalised
from insuto.tables.types import NoteValues

CHAT = "chat"
MAX_CHAT_LENGTH = 500
MAX_SHOWN = 200
"""Chat and other notes are counted apart, so that chat cannot push the others out of sight."""


@dataclass(frozen=True, slots=True)
class Note:
    number: int
    time: float
    key: str
    values: NoteValues
    ref: str = ""
    """Tells a repeat from a new note."""


def latest(notes: Iterable[Note]) -> tuple[Note, ...]:
    """The notes that a table keeps in memory and shows. The database keeps them all."""
    ordered = sorted(notes, key=lambda note: note.number)
    chat = [note for note in ordered if note.key == CHAT]
    rest = [note for note in ordered if note.key != CHAT]
    return tuple(sorted(chat[-MAX_SHOWN:] + rest[-MAX_SHOWN:], key=lambda note: note.number))


def clean_chat(text: str) -> str:
    spaced = " ".join(normalised("NFC", text).split())
    if len(spaced) > MAX_CHAT_LENGTH:
        raise Problem("chat-too-long", limit=MAX_CHAT_LENGTH)
    if not (line := "".join(letter for letter in spaced if not is_control(letter))):
        raise Problem("chat-empty")
    return line
