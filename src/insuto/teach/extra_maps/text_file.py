"""Reads one language's file of an extra map. docs/host/extra-maps.md describes the format."""

from __future__ import annotations

import difflib
import re
from dataclasses import dataclass, field
from pathlib import Path

from insuto.kernel.errors import Problem, is_control, quote
from insuto.kernel.input.typed_text import normalised, plain

TEXT = Path(__file__).parent / "text"
MAX_CHARACTERS = 100_000
MAX_SECTION_CHARACTERS = 2000
MAX_SECTIONS = 100

BULLET = re.compile(r"^(?:[-*•]\s+|・\s*)")
PARTS = {
    "script": ("Script", "台本"),
    "aid": ("Aid", "Player aid", "早見表", "サマリー"),
    "setup": ("Set-up", "準備"),
}
LABELS = {
    "game": ("Game", "ゲーム"),
    "map": ("Map", "マップ"),
    "players": ("Players", "人数"),
    "rounds": ("Rounds", "ラウンド数"),
    "about": ("Changes", "変更点"),
    "credit": ("Credit", "クレジット"),
    "before": ("Before", "次の項目"),
    "after": ("After", "前の項目"),
    "instead": ("Instead of", "置き換え"),
    "omit": ("Leave out", "省略"),
    "point": ("Point", "Point at", "指すもの"),
    "later": ("Later", "後回し"),
    "note": ("Note", "脚注"),
}
NEEDED = ("game", "map", "players", "rounds")
ALLOWED = {
    "": (*NEEDED, "about", "credit"),
    "script": ("before", "after", "instead", "point", "later", "note"),
    "aid": ("after", "instead"),
    "setup": (),
}


class BadExtraMap(Problem):
    folder = TEXT


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    def fault(self, key: str, **values: object) -> BadExtraMap:
        return BadExtraMap(key, line=str(self.number), given=quote(self.text), **values)


@dataclass
class Section:
    """A passage of the script, or a box of the aid."""

    heading: Line
    labelled: dict[str, Line] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)


@dataclass
class Part:
    sections: list[Section] = field(default_factory=list)
    left_out: list[Line] = field(default_factory=list)


@dataclass
class TextFile:
    header: dict[str, Line] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=lambda: {name: Part() for name in PARTS})


def letters_of(text: str) -> str:
    """What is left of a name when case, width, spacing, figures and punctuation are ignored."""
    return re.sub(r"[\W\d_]", "", re.sub("《.*?》", "", plain(text)[:200]))


def read_text(text: str) -> TextFile:
    if len(text) > MAX_CHARACTERS:
        raise BadExtraMap("extra-too-long", most=MAX_CHARACTERS)
    reader = _Reader()
    for number, written in enumerate(normalised("NFC", text).split("\n"), start=1):
        kept = "".join(" " if is_control(letter) else letter for letter in written)
        reader.read(Line(number, " ".join(kept.replace("\u200b", "").split())))
    return reader.finish()


def _name_of(word: str, names: dict[str, tuple[str, ...]]) -> str | None:
    wanted = letters_of(word)
    return next((name for name, words in names.items() if wanted in map(letters_of, words)), None)


class _Reader:
    def __init__(self) -> None:
        self.file = TextFile()
        self.part = ""
        self.section: Section | None = None

    def read(self, line: Line) -> None:
        word, *value = re.split("[:：]", line.text, maxsplit=1)
        label = _name_of(word, LABELS) if value else None
        if line.text.startswith(("#", "＃")):
            self._heading(line)
        elif label == "omit" and self.part:
            self.file.parts[self.part].left_out.append(Line(line.number, value[0].strip()))
        elif label and label in ALLOWED[self.part]:
            self._labelled(label, word, Line(line.number, value[0].strip()))
        elif line.text or self.section:
            self._words(line, word if value else "")

    def finish(self) -> TextFile:
        for label in NEEDED:
            if label not in self.file.header:
                raise BadExtraMap("extra-missing", label=label)
        sections = [each for part in self.file.parts.values() for each in part.sections]
        if not sections:
            raise BadExtraMap("extra-nothing")
        if len(sections) > MAX_SECTIONS:
            raise BadExtraMap("extra-too-many", most=MAX_SECTIONS)
        for section in sections:
            given = [section.heading.text, *(line.text for line in section.labelled.values())]
            if not any(section.lines):
                raise section.heading.fault("extra-empty")
            if len("".join(given + section.lines)) > MAX_SECTION_CHARACTERS:
                raise section.heading.fault("extra-section-too-long", most=MAX_SECTION_CHARACTERS)
        return self.file

    def _heading(self, line: Line) -> None:
        title = Line(line.number, line.text.strip("#＃ "))
        if not line.text.startswith(("##", "＃＃")):
            if (part := _name_of(title.text, PARTS)) is None:
                raise title.fault("extra-unknown-part")
            self.part, self.section = part, None
        elif self.part not in ("script", "aid"):
            raise title.fault("extra-heading-astray")
        elif not title.text:
            raise title.fault("extra-no-title")
        else:
            self.section = Section(title)
            self.file.parts[self.part].sections.append(self.section)

    def _labelled(self, label: str, word: str, value: Line) -> None:
        if self.part and self.section is None:
            raise Line(value.number, word).fault("extra-no-heading")
        labelled = self.section.labelled if self.section else self.file.header
        if label in labelled:
            raise Line(value.number, word).fault("extra-twice")
        if not value.text:
            raise Line(value.number, word).fault("extra-no-value")
        labelled[label] = value

    def _words(self, line: Line, label: str) -> None:
        if not self.part:
            raise line.fault("extra-unknown-line")
        known = {letters_of(w): w for name in (*ALLOWED[self.part], "omit") for w in LABELS[name]}
        if near := difflib.get_close_matches(letters_of(label), known, 1, 0.82):
            raise Line(line.number, label).fault("extra-misspelt", meant=known[near[0]])
        text = line.text if self.part == "script" else BULLET.sub("", line.text)
        if self.part == "setup":
            self.file.parts["setup"].sections.append(Section(line, lines=[text]))
        elif self.section is None:
            raise line.fault("extra-no-heading")
        else:
            self.section.lines.append(text)
