"""Finds the extra maps in a folder, and checks what each says of itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from insuto.kernel import i18n, registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game
from insuto.kernel.input.typed_text import decode, plain, read_file, typed_path
from insuto.teach.errors import coach_of
from insuto.teach.extra_maps.text_file import TEXT, BadExtraMap, Line, letters_of, read_text
from insuto.teach.extra_maps.wording import Wording, checksum
from insuto.teach.map_script import MapScript
from insuto.teach.map_text import EMPTY, Parts, literal, write_messages

USUAL_FOLDER = Path("extra-maps")
FILE_NAME = re.compile(r"(en|ja)(\.txt|\.md)+")
"""Windows hides a file's ending, so people save `en.txt.txt`."""
MAX_MAPS, MAX_PLAYERS, MAX_ROUNDS = 100, 8, 30
RANGE = re.compile(r"(\d{1,3}) ?(?:[-~〜‐–—−ー]|to|から) ?(\d{1,3})")


@dataclass(frozen=True, eq=False)
class ExtraMap:
    id: str
    game: str
    players: tuple[int, ...]
    script: MapScript
    text: dict[str, str]
    """Its Fluent messages by language."""
    summary: dict[str, str]
    """By language, what was read, for its writer to check."""


@dataclass(frozen=True)
class _Edition:
    """One language's file."""

    game: Game
    rounds: dict[int, int]
    """The number of rounds for each player count."""
    wording: Wording
    summary: str


def extra_maps(folder: str | Path | None = None) -> tuple[ExtraMap, ...]:
    """The map in a folder, or else those in the folders inside it. The usual one may be absent."""
    if folder is None and not USUAL_FOLDER.is_dir():
        return ()
    root = typed_path(folder or USUAL_FOLDER)
    entries = _entries(root)
    if any(FILE_NAME.fullmatch(plain(each.name)) for each in entries):
        return (_read_map(root),)
    folders = [each for each in entries if each.is_dir()]
    if not folders and entries:
        raise BadExtraMap("extra-no-file", path=quote(root, 300))
    if len(folders) > MAX_MAPS:
        raise BadExtraMap("extra-too-many-maps", path=quote(root, 300), most=MAX_MAPS)
    return tuple(map(_read_map, folders))


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(each for each in folder.iterdir() if not each.name.startswith((".", "__")))
    except OSError as error:
        raise BadExtraMap("extra-no-folder", path=quote(folder, 300), why=error.strerror) from error


def _read_map(folder: Path) -> ExtraMap:
    map_id, editions = _id_of(folder.resolve().name), dict[str, _Edition]()
    for path in _entries(folder):
        if name := FILE_NAME.fullmatch(plain(path.name)):
            with _naming(path):
                if name[1] in editions:
                    raise BadExtraMap("extra-language-twice")
                editions[name[1]] = _read_edition(path, map_id, name[1])
                if len({(each.game, *each.rounds.items()) for each in editions.values()}) > 1:
                    raise BadExtraMap("extra-files-differ")
        elif path.suffix.lower() == ".txt" and plain(path.stem) != "readme":
            raise BadExtraMap("extra-file-name", path=quote(path, 300))
    if not editions:
        raise BadExtraMap("extra-no-file", path=quote(folder, 300))
    first = next(iter(editions.values()))
    additions = {a.passage.id: a for each in editions.values() for a in each.wording.additions}
    text = {
        language: write_messages(_messages(editions.get(language, first), [*editions.values()]))
        for language in i18n.LANGUAGES
    }
    script = MapScript([*additions.values()])
    summary = {language: editions.get(language, first).summary for language in i18n.LANGUAGES}
    return ExtraMap(map_id, first.game.id, tuple(first.rounds), script, text, summary)


def _messages(own: _Edition, editions: list[_Edition]) -> dict[str, Parts]:
    """The page looks for a message in both languages, so what only the other has is empty."""
    blank = {
        key: {name: text if name == "after" else EMPTY for name, text in parts.items()}
        for each in editions
        for key, parts in each.wording.messages.items()
        if each.wording.map_id in key
    }
    mine = {key: blank.get(key, {}) | parts for key, parts in own.wording.messages.items()}
    return blank | mine


def _id_of(name: str) -> str:
    """An id that fits in an address and a message's key, and is no other folder's or map's."""
    return f"extra-{name if re.fullmatch('[a-z0-9][a-z0-9-]{0,29}', name) else checksum(name)}"


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        raise problem.within("data-in-file", path=quote(path, 300)) from problem


def _read_edition(path: Path, map_id: str, language: str) -> _Edition:
    file = read_text(decode(read_file(path)))
    game = _game(file.header["game"])
    rounds = _rounds(file.header["rounds"], _players(file.header["players"]))
    wording = Wording(game, map_id, file, language)
    key = f"option-{game.need_data_option().name}-{map_id}"
    for label, end in {"map": "", "about": "-help", "credit": "-credit"}.items():
        line = file.header.get(label)
        wording.messages[key + end] = {"": literal(line.text) if line else EMPTY}
    variants = "".join(f"    [{players}] {count}\n" for players, count in rounds.items())
    wording.messages["script-rounds"] = {"": f"{{ $players ->\n{variants}   *[other] ?\n}}"}
    name = file.header["map"].text
    values = {"name": name, "players": list(rounds), "rounds": list(rounds.values())}
    lines = [i18n.say(language, "extra-summary", values, TEXT), *wording.changes]
    return _Edition(game, rounds, wording, "\n  ".join(lines))


def _game(line: Line) -> Game:
    games = [game for game in map(registry.game, registry.game_ids()) if game.data_option]
    mapped = [game for game in games if (coach := game.coach()) and coach.map_folders]
    for game in mapped:
        if letters_of(line.text) in map(letters_of, [game.id, *_titles(game)]):
            return game
    raise line.fault("extra-unknown-game", choices=[name for g in mapped for name in _titles(g)])


def _titles(game: Game) -> list[str]:
    folder = game.text_folder or coach_of(game).folder
    return [i18n.lone_message(i18n.source(folder, each), "title") for each in i18n.LANGUAGES]


def _players(line: Line) -> list[int]:
    def every(found: re.Match[str]) -> str:
        return " ".join(map(str, range(int(found[1]), int(found[2]) + 1))) or "0"

    written = RANGE.sub(every, re.sub("人|players?", "", plain(line.text)[:200]))
    counts = _numbers(written)
    if not counts or counts != sorted(set(counts)) or counts[0] < 1 or counts[-1] > MAX_PLAYERS:
        raise line.fault("extra-bad-players", most=MAX_PLAYERS)
    return counts


def _rounds(line: Line, players: list[int]) -> dict[int, int]:
    rounds = _numbers(re.sub("ラウンド|rounds?", "", plain(line.text)))
    if len(rounds) not in (1, len(players)) or not all(0 < n <= MAX_ROUNDS for n in rounds):
        raise line.fault("extra-bad-rounds", choices=players, most=MAX_ROUNDS)
    return dict(zip(players, rounds * len(players), strict=False))


def _numbers(text: str) -> list[int]:
    """The whole numbers in a list, or none if anything else is in it."""
    words = re.sub("[,;、・/]| or | and |か", " ", text.rstrip(".。")).split()
    return [int(w) for w in words] if all(re.fullmatch("[0-9]{1,3}", w) for w in words) else []
