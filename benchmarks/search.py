"""How often the rule search puts a right rule in its first three results, through `scripts/ask`.

Usage: python benchmarks/search.py [--misses] FILE... Each line of a file has a game, a language, a
question and the right rule ids, parted by tabs. The ids are parted by spaces. The files of
questions beside this one are model-labelled.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from insuto import Problem
from insuto.kernel.input.typed_text import decode, plain, read_file

ASK = Path(__file__).resolve().parent.parent / "scripts/ask"
FIRST = 3


class Question(NamedTuple):
    game: str
    language: str
    text: str
    right: frozenset[str]


def read_questions(path: Path) -> list[Question]:
    try:
        lines = decode(read_file(path)).split("\n")
    except Problem as problem:
        sys.exit(f"{path}: {problem.message('en')}")
    questions = []
    for number, line in enumerate(lines, 1):
        cells = line.strip().split("\t")
        if cells == [""] or line.startswith("#") or plain(cells[0]) == "game":
            continue
        if len(cells) != len(Question._fields):
            sys.exit(f"{path}, line {number}: give a game, a language, a question and rule ids.")
        game, language, text, right = cells
        rules = frozenset(plain(right).replace(",", " ").split())
        questions.append(Question(plain(game), plain(language), text, rules))
    return questions


def ask(
    questions: Sequence[Question], command: Sequence[str | Path]
) -> dict[Question, list[list[str]]]:
    """For each question, the rule ids of each result."""
    found = {}
    for table in sorted({(each.game, each.language) for each in questions}):
        asked = [each for each in questions if (each.game, each.language) == table]
        lines = "".join(f"{each.text}\n" for each in asked)
        done = subprocess.run([*command, *table], input=lines.encode(), stdout=subprocess.PIPE)
        if done.returncode:
            sys.exit(done.returncode)
        for question, line in zip(asked, done.stdout.splitlines(), strict=True):
            found[question] = [result["rules"] for result in json.loads(line)]
    return found


def is_hit(question: Question, results: list[list[str]], first: int = FIRST) -> bool:
    return any(rule.lower() in question.right for rules in results[:first] for rule in rules)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the questions that missed")
    given = parser.parse_args()
    for path in given.files:
        found = ask(read_questions(path), ["sh", ASK])
        missed = [each for each, results in found.items() if not is_hit(each, results)]
        firsts = sum(is_hit(each, results, 1) for each, results in found.items())
        empty = sum(not results for results in found.values())
        print(
            f"{path}: of {len(found)} questions, a right rule is first for {firsts} and in the "
            f"first three for {len(found) - len(missed)}. Nothing is found for {empty}."
        )
        for each in missed if given.misses else []:
            print(f"  {each.game}: {each.text} {found[each][:FIRST]}")


if __name__ == "__main__":
    main()
