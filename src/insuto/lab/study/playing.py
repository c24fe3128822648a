"""Samples from bots' games: one set of rules, or two played with the same luck."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

from insuto.kernel.errors import Problem
from insuto.kernel.history import History
from insuto.lab.matches.match import Match, Outcome
from insuto.lab.matches.parallel import parallel_map
from insuto.lab.matches.record_writer import FORFEITS_FOLDER, write_records
from insuto.lab.statistics import Products
from insuto.lab.study.facts import Facts, facts_of
from insuto.lab.study.samples import Sample


def play_samples(
    matches: Sequence[Match],
    games: int,
    workers: int,
    cluster: str | None,
    progress: Callable[[int], object],
) -> list[Sample]:
    """A sample for each match. A game that is forfeited in any is left out of all."""
    samples = [Sample(match.origin, match.names) for match in matches]
    for sample in samples[1:]:
        sample.paired = defaultdict(Products)
    deal = [Facts() for _ in matches]
    with closing(parallel_map(partial(_play, matches), range(games), workers, cluster)) as played:
        for done, results in enumerate(played, start=1):
            complete = all(isinstance(result, Facts) for result in results)
            for match, sample, facts, result in zip(matches, samples, deal, results, strict=True):
                sample.forfeits += not complete
                if isinstance(result, Outcome):
                    write_records(match, result, FORFEITS_FOLDER)
                elif complete:
                    facts.merge(result)
            if done % matches[0].games_per_deal == 0 or done == games:
                for sample, facts in zip(samples, deal, strict=True):
                    sample.add(facts, deal[0])
                deal = [Facts() for _ in matches]
            progress(done)
    if not samples[0].games:
        raise Problem("study-no-games", path=str(FORFEITS_FOLDER))
    return samples


def _play(matches: Sequence[Match], number: int) -> list[Facts | Outcome]:
    return [_facts(match, match.play(number)) for match in matches]


def _facts(match: Match, outcome: Outcome) -> Facts | Outcome:
    if outcome.forfeits:
        return outcome
    history = History(match.origin)
    for move in outcome.moves:
        history.apply(move)
    return facts_of(history, match.seated(outcome))
