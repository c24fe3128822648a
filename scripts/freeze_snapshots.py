"""Freezes snapshots, in every form that people keep them, as fixtures for later releases.

Run it, with the Python of an installed Insuto, before a game's `snapshot_version` is raised:
python scripts/freeze_snapshots.py tests/fixtures/snapshots-VERSION
"""

from __future__ import annotations

import json
import lzma
import pickle
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from freeze_database import freeze_tables, serving

import insuto
from insuto.kernel.game import Game, Setup
from insuto.kernel.state import CHANCE, OVER, State
from insuto.lab.conformance import setups

MIXES = 12
"""Seeded mixes of options, on top of each option alone."""


def play(setup: Setup, seed: int, level: str) -> Iterator[tuple[State, list[str]]]:
    """A game at every step, with the record's lines so far."""
    rng, bot, state = random.Random(seed), insuto.bot(level, seed), setup.start()
    lines: list[str] = []
    yield state, lines
    while state.actor != OVER:
        if state.actor == CHANCE:
            moves, odds = zip(*state.chances(), strict=True)
            move, who = rng.choices(moves, odds)[0], "*"
        else:
            move, who = bot.choose(state.resample(state.actor, rng)), str(state.actor + 1)
        lines.append(f"{who} {state.text(move)}")
        state.apply(move)
        yield state, lines


def corpus(game: Game) -> Iterator[dict[str, Any]]:
    """Games, each with a snapshot of every kind of position that no earlier game reached."""
    seen: set[tuple[object, ...]] = set()
    for seed, setup in enumerate(setups(game, MIXES)):
        snapshots: dict[int, dict[str, Any]] = {}
        for state, lines in play(setup, seed, "random" if seed % 4 else "normal"):
            last_verb = lines[-1].split()[1] if lines else ""
            kinds: set[tuple[object, ...]] = {(state.rule(), state.view(None)["step"], last_verb)}
            if state.actor == OVER:
                kinds |= {(state.players, "players"), *setup.changed_options().items()}
            if not kinds <= seen:
                seen |= kinds
                snapshots[len(lines)] = state.snapshot()
        if snapshots:
            yield {"moves": lines[: max(snapshots)], "snapshots": snapshots}


def freeze(game: Game, folder: Path) -> str:
    """Write one game's files. Returns a record that starts from a snapshot and is unfinished."""
    games = "".join(json.dumps(each) + "\n" for each in corpus(game))
    (folder / f"{game.id}.jsonl.xz").write_bytes(lzma.compress(games.encode()))

    steps = [(state.clone(), [*lines]) for state, lines in play(game.setup(3, {}), 0, "normal")]
    end, lines = steps[-1]
    state, earlier = next(step for step in steps[len(steps) // 2 :] if step[0].actor >= 0)
    try:
        state.play("nonsense")
    except insuto.IllegalMove as refusal:
        refusal.folder = None  # It is a path on the machine that made the fixture.
        bots = [insuto.bot(level, 1, iterations=50) for level in ("random", "normal", "expert")]
        kept = {"state": state, "moves": earlier, "bots": bots, "refusal": refusal}
    (folder / f"{game.id}.pickle").write_bytes(pickle.dumps(kept))

    head = f"game: {game.id}\nplayers: 3\nsnapshot: {json.dumps(state.snapshot())}\n"
    scores = f"scores: {', '.join(map(str, end.scores()))}\n"
    rest = [f"{line}\n" for line in lines[len(earlier) :]]
    (folder / f"{game.id}.insuto").write_text(f"{head}{scores}\n{''.join(rest)}", encoding="utf-8")
    return f"{head}\n"


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    records = {game: freeze(insuto.game(game), folder) for game in insuto.game_ids()}
    with serving() as server:
        freeze_tables(server, folder, records)


if __name__ == "__main__":
    main()
