"""Whether a reader can tell the recommended move from a hint's reasons alone.

`write FOLDER --seed N` takes hints from games between `normal` bots. For each game it writes
FOLDER/sheet-GAME.txt, for the reader, and FOLDER/key/GAME.json, which the reader must not see.
A sheet shows each hint's moves in a random order and in the page's words. It leaves out the bot's
verdicts and its estimates of the gaps, and shows one sign where the page weighs a difference with
up to three. The game's own figures, such as prices, stay, and so does an auction's ceiling.

`score FOLDER ANSWERS...` marks files that have a line such as `tokaido-7 B` for each hint. Answers
that a language model gave are model-labelled.
"""

from __future__ import annotations

import argparse
import json
import math
import random
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

import insuto
from insuto.kernel import i18n
from insuto.kernel.game import Game
from insuto.kernel.input.typed_text import decode, plain, read_file
from insuto.kernel.state import State
from insuto.kernel.types import GameEvent
from insuto.teach.errors import coach_of
from insuto.teach.hints import advise
from insuto.teach.payloads import teaching_text
from insuto.teach.types import Hint

PAGE_TEXT = Path(__file__).resolve().parent.parent / "web/src/i18n"
HINTS = 40
PLAYERS = (3, 4, 4, 3)
"""The player count of each game that the positions come from."""
LEFT_OUT_WEIGHT = 0.3
"""How much of its kind's share a hint uses up if it is left out."""
MAPS = ("rust-belt", "southern-china")
INSTRUCTIONS = """\
Each item is a hint from a game of {game}, with its moves in a random order.
Choose the move that the reasons speak for. Answer with one line for each item: `{game}-1 B`."""


class Wording:
    """Words messages as `translator` in web/src/i18n/messages.svelte.ts does."""

    def __init__(self, game: Game, language: str) -> None:
        self.language = language
        self.bundle = FluentBundle([language], use_isolating=False)
        folders = [*sorted(PAGE_TEXT.glob("*/")), i18n.COMMON_TEXT, game.text_folder]
        sources = [i18n.source(folder, language) for folder in folders if folder]
        coach = coach_of(game)
        taught = (*coach.expansion_folders.values(), coach.folder)
        for source in (*sources, *(teaching_text(folder, language) for folder in taught)):
            self.bundle.add_resource(FluentResource(source), allow_overrides=True)

    def say(self, key: str, values: Mapping[str, Any] | None = None) -> str:
        pattern = self.bundle.get_message(key).value
        assert pattern is not None
        worded = {name: self._word(name, value) for name, value in (values or {}).items()}
        text, errors = self.bundle.format_pattern(pattern, worded)
        if errors:
            raise ValueError(f"{key}: {errors[0]}")
        return str(text).replace("\u200b", "")

    def _word(self, name: str, value: Any) -> Any:
        if isinstance(value, list):
            return self.say("separator").join(str(self._word(name, item)) for item in value)
        if isinstance(value, dict):
            return value[self.language]
        if name == "seat":
            return self.say("player-name", {"number": value + 1})
        if isinstance(value, str) and self.bundle.has_message(f"{name}-{value}"):
            return self.say(f"{name}-{value}")
        return value

    def sentences(self, reasons: list[GameEvent]) -> str:
        said = (self.say(f"reason-{each['key']}", each["values"]) for each in reasons)
        return self.say("between-sentences").join(said)


def positions(game: Game, rng: random.Random) -> dict[str, list[State]]:
    """By kind, every decision of a few whole games, in a random order."""
    kinds: dict[str, list[State]] = defaultdict(list)
    for number, players in enumerate(PLAYERS):
        options = {"map": MAPS[number % len(MAPS)]} if game.id == "age-of-steam" else {}
        state = game.start(players=players, **options)
        bot = insuto.bot("normal", seed=rng.getrandbits(32))
        while state.actor != insuto.OVER:
            if state.actor == insuto.CHANCE:
                outcomes, odds = zip(*state.chances(), strict=True)
                state.apply(rng.choices(outcomes, odds)[0])
                continue
            world = state.resample(state.actor, rng)
            if len(state.legal_moves()) > 1:
                kinds[str(state.view(None)["step"])].append(world.clone())
            state.apply(bot.choose(world))
    return {kind: rng.sample(states, len(states)) for kind, states in kinds.items()}


def sample(
    game: Game, rng: random.Random, left_out: Counter[str]
) -> Iterator[tuple[str, list[Hint]]]:
    """Hints with their kinds of decision. Those that recommend nothing are only counted.

    A kind's share grows with the square root of its frequency, so that rare kinds are met too.
    """
    kinds = positions(game, rng)
    share = {kind: math.sqrt(len(states)) for kind, states in kinds.items()}
    taken = dict.fromkeys(kinds, 0.5)
    while waiting := [kind for kind, states in kinds.items() if states]:
        kind = min(waiting, key=lambda kind: taken[kind] / share[kind])
        hints = advise(kinds[kind].pop())
        if len(hints) == 1 or hints[0]["equal"]:
            left_out["one idea" if len(hints) == 1 else "equal"] += 1
            taken[kind] += LEFT_OUT_WEIGHT
        else:
            taken[kind] += 1
            yield kind, hints


def item(wording: Wording, id: str, hints: list[Hint]) -> Iterator[str]:
    """The lines of one hint on a sheet, with its moves in the order given."""
    yield f"\n## {id}"
    if context := hints[0]["context"]:
        yield wording.sentences(context)
    for letter, hint in zip(ascii_uppercase, hints, strict=False):
        name, *facts = hint["reasons"]
        comparison = hint["comparison"]
        yield f"{letter}. {wording.sentences([name])}"
        yield f"   {wording.sentences(facts)}"
        against = {wording.language: wording.sentences([comparison["against"]])}
        yield f"   {wording.say('compared-with', {'name': against})}"
        if comparison["later"]:
            yield "   " + wording.say("at-stage-end" if comparison["at_stage_end"] else "in-trials")
            for later in comparison["later"]:
                sign = "+" if later["weight"] > 0 else "−"
                yield f"   {sign} {wording.say('later-' + later['key'], later['values'])}"
            if comparison["gains"] or comparison["losses"]:
                yield f"   {wording.say('counted-now')}"
        for sign, measures in (("+", comparison["gains"]), ("−", comparison["losses"])):
            for each in measures:
                yield f"   {sign} {wording.say('measure-' + each['key'], each['values'])}"
        if not (comparison["later"] or comparison["gains"] or comparison["losses"]):
            yield f"   {wording.say('no-counted-difference')}"


def write(game: Game, folder: Path, seed: int, count: int, language: str) -> None:
    began, rng = time.process_time(), random.Random(f"{game.id} {seed}")
    wording, lines = Wording(game, language), [INSTRUCTIONS.format(game=game.id)]
    items: dict[str, dict[str, Any]] = {}
    left_out = Counter({"one idea": 0, "equal": 0})
    for kind, hints in islice(sample(game, rng, left_out), count):
        id, shuffled = f"{game.id}-{len(items) + 1}", rng.sample(hints, len(hints))
        lines += item(wording, id, shuffled)
        items[id] = {
            "answer": ascii_uppercase[shuffled.index(hints[0])],
            "kind": kind,
            "behind": [hint["behind"] for hint in shuffled],
        }
    (folder / "key").mkdir(parents=True, exist_ok=True)
    (folder / f"sheet-{game.id}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    key = {"seed": seed, "left_out": left_out, "items": items}
    (folder / "key" / f"{game.id}.json").write_text(json.dumps(key, indent=1), encoding="utf-8")
    kinds = dict(Counter(each["kind"] for each in items.values()))
    seconds = time.process_time() - began
    print(
        f"{game.id}: {len(items)} hints {kinds}, left out {dict(left_out)}, {seconds:.0f} s of CPU"
    )


def read_answers(paths: list[Path], choices: Mapping[str, int]) -> dict[str, str]:
    answers: dict[str, str] = {}
    for path in paths:
        try:
            lines = decode(read_file(path)).splitlines()
        except insuto.Problem as problem:
            sys.exit(f"{path}: {problem.message('en')}")
        for number, line in enumerate(lines, 1):
            words, place = plain(line.partition("#")[0]).split(), f"{path}, line {number}"
            if not words:
                continue
            if len(words) != 2 or words[0] not in choices:
                sys.exit(f"{place}: give an item of a sheet and a letter, as in `tokaido-7 B`.")
            id, letter = words[0], words[1].upper()
            if letter not in list(ascii_uppercase[: choices[id]]):
                sys.exit(f"{place}: {id} has no move {letter}.")
            if answers.setdefault(id, letter) != letter:
                sys.exit(f"{place}: {id} has been given another answer.")
    return answers


def score(folder: Path, paths: list[Path]) -> None:
    """An item that has no answer counts as wrong."""
    keys = {path.stem: json.loads(path.read_bytes()) for path in sorted(folder.glob("key/*.json"))}
    if not keys:
        sys.exit(f"{folder} has no key. Make one with `write`.")
    choices = {id: len(it["behind"]) for key in keys.values() for id, it in key["items"].items()}
    answers = read_answers(paths, choices)
    for game, key in keys.items():
        items = key["items"]
        wrong = [id for id, each in items.items() if answers.get(id) != each["answer"]]
        guessed = sum(1 / choices[id] for id in items)
        print(
            f"{game}: {len(items) - len(wrong)} of {len(items)} right (guessing: {guessed:.0f}),"
            f" {len(items.keys() - answers.keys())} unanswered, left out {key['left_out']}"
        )
        asked = Counter(each["kind"] for each in items.values())
        right = asked - Counter(items[id]["kind"] for id in wrong)
        print("  " + ", ".join(f"{kind} {right[kind]}/{asked[kind]}" for kind in asked))
        for id in filter(answers.__contains__, wrong):
            print(f"  {id} ({items[id]['kind']}): {answers[id]}, not {items[id]['answer']}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    writing, scoring = commands.add_parser("write"), commands.add_parser("score")
    writing.add_argument("folder", type=Path)
    writing.add_argument("--seed", type=int, required=True)
    writing.add_argument("--game", action="append", choices=insuto.game_ids())
    writing.add_argument("--hints", type=int, default=HINTS, choices=range(1, 101), metavar="N")
    writing.add_argument("--language", default="en", choices=i18n.LANGUAGES)
    scoring.add_argument("folder", type=Path)
    scoring.add_argument("answers", type=Path, nargs="+")
    given = parser.parse_args(arguments)
    if given.command == "score":
        score(given.folder, given.answers)
        return
    for game in map(insuto.game, given.game or insuto.game_ids()):
        if game.coach():
            write(game, given.folder, given.seed, given.hints, given.language)


if __name__ == "__main__":
    main()
