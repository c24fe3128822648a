"""Turns message keys into Japanese or English with the Fluent files."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "ja")
COMMON_TEXT = Path(__file__).parent.parent / "text"
LONGEST_VALUE = 2000
"""Fluent gives up on the whole message if a value is much longer."""

_EXTENSIONS: dict[Path, Callable[[str, str], str]] = {}


def extend(folder: Path, extension: Callable[[str, str], str]) -> None:
    """Add to a folder's messages. `extension` takes them and the language, and returns them all."""
    _EXTENSIONS[folder] = extension


def source(folder: Path, language: str) -> str:
    """A folder's Fluent messages for a language, or nothing if it has none."""
    own = own_source(folder, language)
    return _EXTENSIONS[folder](own, language) if folder in _EXTENSIONS else own


def own_source(folder: Path, language: str) -> str:
    path = folder / f"{language}.ftl"
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def lone_message(source: str, key: str) -> str:
    """A message that needs no other, or nothing. Parsing the whole file would be slow."""
    from fluent.runtime import FluentBundle, FluentResource

    found = re.findall(rf"^{key} *=.*(?:\n .*)*", source, re.MULTILINE)
    if not found:
        return ""
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(found[-1]))
    pattern = bundle.get_message(key).value
    return str(bundle.format_pattern(pattern)[0]) if pattern else ""


@cache
def _bundle(language: str, folder: Path | None) -> FluentBundle:
    # Imported late: a program that only plays games never pays for it.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for place in (COMMON_TEXT, folder):
        if place:  # Of a repeated id the last counts, as in the browser.
            bundle.add_resource(FluentResource(source(place, language)), allow_overrides=True)
    return bundle


def say(language: str, key: str, values: Mapping[str, object], folder: Path | None = None) -> str:
    """Word a message, looking in the common texts and in a game's `folder`.

    A value that is an id is worded too: `meal="fugu"` becomes the message `meal-fugu`.
    """
    bundle = _bundle(language, folder)
    if not bundle.has_message(key):
        return " ".join([key, *(f"{name}={value}" for name, value in values.items())])

    def word(name: str, value: object) -> object:
        if isinstance(value, list | tuple):
            return say(language, "separator", {}).join(str(word(name, item)) for item in value)
        if isinstance(value, str) and bundle.has_message(f"{name}-{value}"):
            return say(language, f"{name}-{value}", {}, folder)
        if isinstance(value, str) and len(value) > LONGEST_VALUE:
            return value[:LONGEST_VALUE] + "…"
        return value

    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, _ = bundle.format_pattern(pattern, {n: word(n, value) for n, value in values.items()})
    return str(text)
