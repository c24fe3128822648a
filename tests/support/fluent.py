"""Reads Fluent files for the tests that check them."""

import re
from functools import cache

from fluent.syntax import ast, parse

from insuto.kernel import i18n
from insuto.teach.payloads import guide_text


def messages(folder, language="en"):
    """Each message's key, and each `key.attribute`, with the names of the values that it uses."""
    return messages_in(i18n.source(folder, language))


@cache
def taught(game, language="en", part=""):
    """The messages of a game's guide, or of one folder of it, with those of its maps."""
    return messages_in(guide_text(game, language, part))


def messages_in(source):
    entries = parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]

    def values(pattern):
        return set(re.findall(r"\$([a-z]\w*)", source[pattern.span.start : pattern.span.end]))

    found = []
    for entry in entries:
        if isinstance(entry, ast.Message):
            key = entry.id.name
            found += [(key, values(entry.value))] if entry.value else []
            found += [(f"{key}.{each.id.name}", values(each.value)) for each in entry.attributes]
    assert len(dict(found)) == len(found), "a message is defined twice"
    return dict(found)


def all_messages(folder, language="en"):
    """The messages of a folder and of every folder in it."""
    files = sorted(folder.rglob(f"{language}.ftl"))
    return {key: used for file in files for key, used in messages(file.parent, language).items()}
