"""Samples from a folder of records."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.history import History
from insuto.kernel.input.typed_text import read_file
from insuto.kernel.records.replay import replay
from insuto.kernel.state import OVER, State
from insuto.lab.matches.record_writer import deal_of
from insuto.lab.study.facts import Facts, facts_of
from insuto.lab.study.samples import Sample

Skipped = list[tuple[str, Problem]]
"""Files that were left out, each with the reason."""


def read_folder(game: Game, folder: Path, skipped: Skipped) -> list[Sample]:
    """A sample for each player count among the folder's finished games, the largest first."""
    samples: dict[int, Sample] = {}
    rules: defaultdict[int, Counter[str]] = defaultdict(Counter)
    origins: dict[str, State] = {}
    for (players, _), deal in groupby(_finished(game, folder, skipped), lambda each: each[0]):
        cluster = Facts()
        for _, history in deal:
            cluster.merge(facts_of(history))
            setup = history.origin.setup
            name = repr([players, setup.changed_options()])
            rules[players][name] += 1
            if name not in origins:
                origins[name] = setup.start()
        samples.setdefault(players, Sample(origins[name], folder=folder.resolve().name)).add(
            cluster
        )
    if not samples:
        raise Problem("study-no-records", path=str(folder), id=game.id)
    for players, sample in samples.items():
        sample.origin = origins[rules[players].most_common(1)[0][0]]
        sample.mixed_rules = len(rules[players]) > 1
    return sorted(samples.values(), key=lambda sample: -sample.games)


def _finished(
    game: Game, folder: Path, skipped: Skipped
) -> Iterator[tuple[tuple[int, object], History]]:
    """Each game, after its player count and deal. The arena's records of a deal sort together."""
    for path in sorted(each for each in folder.rglob("*") if each.suffix.lower() == ".insuto"):
        if path.name.startswith("._"):  # What macOS leaves beside a file in an archive.
            continue
        try:
            content = read_file(path)
            history = replay(content).history
            if history.state.setup.game.id != game.id:
                raise Problem("study-other-game", id=history.state.setup.game.id)
            if history.state.actor != OVER:
                raise Problem("study-unfinished")
            if history.origin.dump() != history.origin.setup.start().dump():
                raise Problem("study-from-snapshot")
        except Problem as problem:
            skipped.append((str(path.relative_to(folder)), problem))
        else:
            yield (history.state.players, deal_of(content) or path), history
