"""Writes the records of a match's games."""

from __future__ import annotations

import re
from pathlib import Path

from insuto.kernel.records import record
from insuto.lab.matches.match import Match, Outcome
from insuto.lab.matches.results_file import report_write_errors

FORFEITS_FOLDER = Path("insuto-forfeits")
"""Where forfeits go when no folder of records was asked for."""
DEAL = re.compile(rb"# match (\w+), deal (\d+)")


def write_records(match: Match, outcome: Outcome, folder: Path) -> None:
    write_texts(record_texts(match, outcome), folder)


def record_texts(match: Match, outcome: Outcome) -> dict[str, str]:
    """By name, a game's record or, for each forfeit, one that stops where the bot failed."""
    stem = f"{match.origin.setup.game.id}-{match.id}-{outcome.number:07}"
    texts = {} if outcome.forfeits else {stem: _record(match, outcome, len(outcome.moves))}
    for forfeit in outcome.forfeits:
        seat = record.who(outcome.seats[forfeit.entrant])
        why = f"seat {seat} forfeits here: {forfeit.kind}\n{forfeit.detail}"
        comments = "".join(f"# {line}\n" for line in why.splitlines())
        texts[f"{stem}-forfeit-{seat}"] = _record(match, outcome, forfeit.after) + comments
    return texts


def write_texts(texts: dict[str, str], folder: Path) -> None:
    with report_write_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (folder / f"{name}.insuto").write_text(text, encoding="utf-8", errors="replace")


def deal_of(content: bytes) -> bytes | None:
    """Equal for the records of games that shared their luck."""
    found = DEAL.match(content)
    return found[0] if found else None


def _record(match: Match, outcome: Outcome, length: int) -> str:
    state = match.origin.clone()
    lines = []
    for move in outcome.moves[:length]:
        lines.append((state.actor, state.text(move)))
        state.apply_unchecked(move)
    text = record.write(state.setup, lines, end=state, names=match.seated(outcome))
    return f"# match {match.id}, deal {match.deal(outcome.number)}\n{text}"
