"""Turns one language's file of an extra map into passages and Fluent messages."""

from __future__ import annotations

import difflib
import re
import zlib
from functools import cache

from insuto.kernel import i18n
from insuto.kernel.game import Game
from insuto.teach.errors import coach_of
from insuto.teach.extra_maps.text_file import TEXT, Line, Part, Section, TextFile, letters_of
from insuto.teach.map_script import Addition, Passage
from insuto.teach.map_text import EMPTY, Parts, literal, read_messages

PREFIXES = {"script": "passage-", "aid": "aid-", "setup": "setup-"}
PLACES = ("before", "after", "instead")
LEAST_OF_A_NAME = 4
NO_WIDTH = "\u200b"
"""It keeps a bracket at the start of an aid's line or cell from naming a picture."""


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


class Wording:
    """What a file adds to its game's script and messages, and what it takes away."""

    def __init__(self, game: Game, map_id: str, file: TextFile, language: str) -> None:
        self.game, self.map_id, self.language = game, map_id, language
        self.changes: list[str] = []
        self.additions: list[Addition] = []
        self.messages: dict[str, Parts] = {}
        for name, part in file.parts.items():
            for line in part.left_out:
                self._leave_out(name, self._named(name, line))
        self._script(file.parts["script"])
        self._aid(file.parts["aid"])
        self._checklist(file.parts["setup"])

    def _leave_out(self, part: str, key: str) -> None:
        """The message is emptied, so that each language's file chooses for itself."""
        self.messages[key] = {"": EMPTY}
        self._note("extra-leaves-out", part, _names(self.game, part, self.language)[key])

    def _note(self, change: str, part: str, heading: str) -> None:
        values = {"where": part, "heading": heading}
        self.changes.append(i18n.say(self.language, change, values, TEXT))

    def _script(self, part: Part) -> None:
        beside, after = next(iter(_names(self.game, "script", "en"))), False
        for section in part.sections:
            if place := self._place("script", section):
                beside, after = place[1], place[0] != "before"
            key = self._key("script", section)
            # A line break in the middle of a paragraph is only where the writer's line ended.
            paragraphs = re.split("\n\n+", "\n".join(section.lines).strip())
            text = "\n\n".join(map(_on_one_line, paragraphs))
            cues = {
                n: literal(line.text) for n, line in section.labelled.items() if n not in PLACES
            }
            self.messages[key] = {"": literal(text), "title": literal(section.heading.text), **cues}
            passage = Passage(key.removeprefix("passage-"), "", [], {}, None)
            self.additions.append(Addition(passage, beside.removeprefix("passage-"), after))

    def _aid(self, part: Part) -> None:
        before = next(iter(_names(self.game, "aid", "en")))
        for section in part.sections:
            if place := self._place("aid", section):
                before = place[1]
            lines = list(filter(None, section.lines))
            box = {"title": literal(section.heading.text), "after": before}
            if all("|" in line or "｜" in line for line in lines):
                rows = [re.sub(r"^\|(.*)\|$", r"\1", line.replace("｜", "|")) for line in lines]
                lines = [row for row in rows if row.strip("|-: ")] or rows
                box["layout"] = "grid"
            before = self._key("aid", section)
            self.messages[before] = {"": _aid_text("\n".join(lines)), **box}

    def _checklist(self, part: Part) -> None:
        for section in part.sections:
            self.messages[self._key("setup", section)] = {"": _aid_text(section.lines[0])}

    def _key(self, part: str, section: Section) -> str:
        """It rests on the heading, so that an explainer's notes stay with their passage."""
        key = f"{PREFIXES[part]}{self.map_id}-{checksum(section.heading.text)}"
        if key in self.messages:
            raise section.heading.fault("extra-heading-twice")
        self._note("extra-adds", part, section.heading.text)
        return key

    def _place(self, part: str, section: Section) -> tuple[str, str] | None:
        """How a section is placed, and by which of the game's messages."""
        given = [(how, line) for how, line in section.labelled.items() if how in PLACES]
        if len(given) > 1:
            raise section.heading.fault("extra-two-places")
        for how, line in given:
            key = self._named(part, line)
            if how == "instead":
                self._leave_out(part, key)
            return how, key
        return None

    def _named(self, part: str, line: Line) -> str:
        """The game's message with this heading or these first words, in either language."""
        wanted = letters_of(line.text)
        names = [pair for each in i18n.LANGUAGES for pair in _names(self.game, part, each).items()]
        found = {key: name for key, name in names if letters_of(name) == wanted}
        if not found and len(wanted) >= LEAST_OF_A_NAME:
            found = {key: name for key, name in names if letters_of(name).startswith(wanted)}
        if len(found) == 1:
            return next(iter(found))
        near = [*found.values()] or difflib.get_close_matches(
            line.text, [name for _, name in names], 3, 0
        )
        fault = "extra-ambiguous" if found else "extra-unknown-name"
        raise line.fault(fault, part=part, choices=[f"“{name}”" for name in near])


def _on_one_line(paragraph: str) -> str:
    """Japanese is written with no space between one line and the next."""
    return re.sub("(?<=[\u3000-\uffef])\n", "", paragraph).replace("\n", " ")


def _aid_text(text: str) -> str:
    return literal(re.sub(r"(?m)(^|\| ?)\[", rf"\1{NO_WIDTH}[", text))


@cache
def _names(game: Game, part: str, language: str) -> dict[str, str]:
    """By key, the heading of each passage or box of the base game, or a checklist item's words."""
    from fluent.runtime import FluentBundle, FluentResource

    folder = coach_of(game).folder
    sources = [i18n.source(folder / each, language) for each in ("script", "aid")]
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource("\n".join(sources)))
    values = {**game.settle({}), game.need_data_option().name: "own", "players": game.usual_players}

    def words(key: str, attribute: str = "") -> str:
        message = bundle.get_message(key)
        pattern = message.attributes.get(attribute, message.value)
        assert pattern is not None
        return str(bundle.format_pattern(pattern, values)[0]).strip()

    keys = [key for source in sources for key in read_messages(source)]
    return {k: words(k, "title") for k in keys if k.startswith(PREFIXES[part]) and words(k)}
