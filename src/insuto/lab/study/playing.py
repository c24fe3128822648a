"""Samples from bots' games: one set of rules, or several played with the same luck."""

from __future__ import annotations

import pickle
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial

from insuto.kernel.errors import Problem
from insuto.kernel.history import History
from insuto.lab.matches import changed_game
from insuto.lab.matches.match import Match
from insuto.lab.matches.parallel import parallel_map
from insuto.lab.matches.record_writer import FORFEITS_FOLDER, record_texts, write_texts
from insuto.lab.statistics import Products
from insuto.lab.study.facts import Facts, facts_of
from insuto.lab.study.samples import Sample

Result = Facts | dict[str, str]
"""A game's facts or, if a bot forfeited it, the records that show why."""
Play = Callable[[int], bytes]
"""Plays the game with some number. Its result is pickled, which makes it small to keep."""

RUN = 2000
"""How many games of one arm are played before the next arm's, where each needs new processes."""


def play_samples(
    matches: Sequence[Match],
    games: int,
    workers: int,
    cluster: str | None,
    progress: Callable[[int], object],
    figures: Sequence[Mapping[str, int]] = (),
) -> list[Sample]:
    """A sample for each match, by its `figures`. A game forfeited in any is left out of all."""
    samples = [Sample(match.origin, match.names) for match in matches]
    for sample in samples[1:]:
        sample.paired = defaultdict(Products)
    plays = [*map(_play_of, matches, figures or [{}] * len(matches))]
    run = RUN if any(figures) else 1
    job = partial(_play_in_turn, plays, games, run)
    deal = [Facts() for _ in matches]
    with closing(parallel_map(job, range(games * len(plays)), workers, cluster)) as played:
        for done, results in enumerate(_by_game(played, len(plays), games, run, progress), start=1):
            complete = all(isinstance(result, Facts) for result in results)
            for sample, facts, result in zip(samples, deal, results, strict=True):
                sample.forfeits += not complete
                if not isinstance(result, Facts):
                    write_texts(result, FORFEITS_FOLDER)
                elif complete:
                    facts.merge(result)
            if done % matches[0].games_per_deal == 0 or done == games:
                for sample, facts in zip(samples, deal, strict=True):
                    sample.add(facts, deal[0])
                deal = [Facts() for _ in matches]
    if not samples[0].games:
        raise Problem("study-no-games", path=str(FORFEITS_FOLDER))
    return samples


def _play_in_turn(plays: Sequence[Play], games: int, run: int, job: int) -> bytes:
    """The jobs are a run of games in each arm, then the next run in each, and so on."""
    lap, place = divmod(job, run * len(plays))
    arm, offset = divmod(place, min(run, games - lap * run))
    return plays[arm](lap * run + offset)


def _by_game(
    played: Iterator[bytes], arms: int, games: int, run: int, progress: Callable[[int], object]
) -> Iterator[list[Result]]:
    """Gather the results of `_play_in_turn` into a list for each game."""
    for first in range(0, games, run):
        count = min(run, games - first)
        lap: list[bytes] = []
        while len(lap) < count * arms:
            lap.append(next(played))
            progress(first + len(lap) // arms)
        for offset in range(count):
            yield [pickle.loads(result) for result in lap[offset::count]]


def _play_of(match: Match, figures: Mapping[str, int]) -> Play:
    if not figures:
        return partial(_play, match)
    changes = {match.origin.setup.game.id: dict(figures)}
    return partial(changed_game.call, changes, _play_afresh, match.recipe())


def _play_afresh(recipe: Callable[[], Match], number: int) -> bytes:
    return _play(recipe(), number)


def _play(match: Match, number: int) -> bytes:
    outcome = match.play(number)
    if outcome.forfeits:
        return pickle.dumps(record_texts(match, outcome))
    history = History(match.origin)
    for move in outcome.moves:
        history.apply(move)
    return pickle.dumps(facts_of(history, match.seated(outcome)))
