"""Joins a game's teaching messages with those that each of its maps or expansions brings.

docs/contribute/scripts-and-aids.md says how a map's messages are written. They are joined as text,
since parsing them would take seconds.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from textwrap import dedent, indent

MESSAGE = re.compile(r"^([a-zA-Z][\w-]*) *=(.*(?:\n+[ }].*)*)", re.MULTILINE)
ATTRIBUTE = re.compile(r"\n+ +\.([a-zA-Z][\w-]*) *=")
LISTED = ("aid-", "answer-", "setup-", "term-")
"""The page lists every message that begins so. One that a map adds is empty on the others."""
EMPTY = '{ "" }'

Parts = dict[str, str]
"""A message's value under the name "", and each of its attributes, in Fluent's syntax."""


def read_messages(source: str) -> dict[str, Parts]:
    found = {}
    for key, body in MESSAGE.findall(source):
        pieces = ["", *ATTRIBUTE.split(body)]
        parts = {name: _pattern(text) for name, text in zip(pieces[::2], pieces[1::2], strict=True)}
        found[key] = {name: text for name, text in parts.items() if text}
    return found


def write_messages(messages: Mapping[str, Parts]) -> str:
    return "".join(_message(key, parts) for key, parts in messages.items())


def with_maps(source: str, option: str, maps: Mapping[str, str]) -> str:
    """The game's messages and its maps', with each that a map rewords chosen by `option`.

    An expansion is joined as the one map, named `true`, of the option that turns it on.
    """
    messages = read_messages(source)
    order = list(messages)
    by_map: dict[str, dict[str, Parts]] = {}
    for name, text in maps.items():
        for key, parts in read_messages(text).items():
            before = parts.pop("after", None)
            if key not in messages and key not in by_map:
                order.insert(order.index(before) + 1 if before else len(order), key)
            for each in (name, *parts.pop("also", "").split()):
                by_map.setdefault(key, {})[each] = parts
    for key, versions in by_map.items():
        if key in messages or len(versions) > 1:
            messages[key] = _chosen(option, versions, messages.get(key, {}))
        else:
            ((name, parts),) = versions.items()
            only_here = {"": _select(option, {name: parts[""]}, EMPTY)}
            messages[key] = parts | only_here if key.startswith(LISTED) else parts
    return write_messages({key: messages[key] for key in order})


def literal(text: str) -> str:
    """Someone's text as a pattern in which no character has a meaning."""
    return '{ "' + re.sub(r'["\\\n]', lambda found: f"\\u{ord(found[0]):04X}", text) + '" }'


def _pattern(written: str) -> str:
    first, _, rest = written.partition("\n")
    # A closing brace may stand in the margin, where it would keep the rest from being dedented.
    return f"{first.strip()}\n{dedent(re.sub('(?m)^}', '    }', rest))}".strip()


def _chosen(option: str, versions: Mapping[str, Parts], usual: Parts) -> Parts:
    """A part that a map's version leaves out keeps its usual words."""
    joined = dict(usual)
    for part in dict.fromkeys(part for parts in versions.values() for part in parts):
        given = {name: parts[part] for name, parts in versions.items() if part in parts}
        joined[part] = _select(option, given, usual.get(part, EMPTY))
    return joined


def _select(option: str, given: Mapping[str, str], otherwise: str) -> str:
    variants = [f"    [{name}]{_after_sign(text, 8)}" for name, text in given.items()]
    return "\n".join(
        [f"{{ ${option} ->", *variants, f"   *[other]{_after_sign(otherwise, 8)}", "}"]
    )


def _message(key: str, parts: Parts) -> str:
    value = _after_sign(parts[""], 4) if "" in parts else ""
    attributes = (f"    .{name} ={_after_sign(text, 8)}\n" for name, text in parts.items() if name)
    return f"{key} ={value}\n{''.join(attributes)}"


def _after_sign(pattern: str, margin: int) -> str:
    return f"\n{indent(pattern, ' ' * margin)}" if "\n" in pattern else f" {pattern}"
