"""A designer's question, and the samples that answer it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.input.typed_text import typed_path
from insuto.lab.matches.match import DEFAULT_TIMEOUT, Match
from insuto.lab.study.arms import Arm, arms_beside
from insuto.lab.study.figures import put_into_file
from insuto.lab.study.findings import Table, tables
from insuto.lab.study.playing import play_samples
from insuto.lab.study.reading import Skipped, read_folder
from insuto.lab.study.samples import Sample


@dataclass(frozen=True)
class Answer:
    """The first sample is the one that the others are compared with."""

    game: Game
    seed: int
    samples: list[Sample]
    tables: list[Table]
    skipped: Skipped

    def as_json(self) -> dict[str, Any]:
        samples = [
            {
                "bots": sample.bots,
                "folder": sample.folder or None,
                "games": sample.games,
                "players": sample.origin.players,
                "options": sample.origin.setup.outline(),
                "figures": sample.figures,
                "changes": sample.changes,
                "forfeits": sample.forfeits,
            }
            for sample in self.samples
        ]
        return {
            "game": self.game.id,
            "seed": self.seed,
            "samples": samples,
            "tables": {table.name: asdict(table) for table in self.tables},
            "skipped": {file: str(problem) for file, problem in self.skipped},
        }


@dataclass(frozen=True)
class Question:
    """`options` and `versus` are typed `name=value` pairs, of options or figures.

    All of `versus` make one arm. Each of `arms` is another, as pairs parted by commas. Each of
    `sweeps` is a name with a list or range of values, and makes an arm of each value.
    One bot fills every seat.
    """

    game_id: str
    bots: Sequence[str] = ()
    players: int | None = None
    options: Sequence[str] = ()
    versus: Sequence[str] = ()
    folders: Sequence[Path] = ()
    games: int = 400
    seed: int = 0
    seconds: float | None = None
    iterations: int | None = None
    timeout: float = DEFAULT_TIMEOUT
    arms: Sequence[str] = ()
    sweeps: Sequence[str] = ()

    @property
    def needs_bots(self) -> bool:
        changes = self.options or self.versus or self.arms or self.sweeps
        return bool(self.bots or changes or self.players or not self.folders)

    def answer(
        self,
        workers: int = 1,
        cluster: str | None = None,
        progress: Callable[[int], object] = lambda done: None,
    ) -> Answer:
        game = registry.game(self.game_id)
        skipped: Skipped = []
        samples = [s for path in self.folders for s in read_folder(game, typed_path(path), skipped)]
        if self.needs_bots:
            samples = self._play(game, samples[:1], workers, cluster, progress) + samples
        return Answer(game, self.seed, samples, tables(samples), skipped)

    def _play(
        self,
        game: Game,
        recorded: list[Sample],
        workers: int,
        cluster: str | None,
        progress: Callable[[int], object],
    ) -> list[Sample]:
        """Beside records, the bots play by the same rules unless they are told otherwise."""
        bots = list(self.bots) or ["normal"]
        usual = Arm(recorded[0].origin.setup.options if recorded else {})
        base = usual.changed(game, self.options)
        default = recorded[0].origin.players if recorded else game.usual_players_for(base.options)
        players = self.players or (len(bots) if len(bots) > 1 else default)
        if len(bots) not in (1, players):
            raise Problem("study-bot-count", bots=len(bots), players=players)
        arms = [base, *arms_beside(game, base, self.versus, self.arms, self.sweeps)]
        rules = [put_into_file(game, arm.options, arm.figures) for arm in arms]
        matches = [
            Match(
                game.id,
                bots * (players // len(bots)),
                options,
                self.seed,
                seconds=self.seconds,
                iterations=self.iterations,
                timeout=self.timeout,
                shared_luck=len(set(bots)) > 1,  # Identical bots would only repeat each game.
            )
            for options, _ in rules
        ]
        figures = [of_rules for _, of_rules in rules]
        samples = play_samples(matches, self.games, workers, cluster, progress, figures)
        for sample, arm in zip(samples, arms, strict=True):
            # A built-in file keeps its name when some of its figures are changed.
            sample.origin = game.setup(players, arm.options).start()
            sample.data_file, sample.figures = arm.data_file, dict(arm.figures)
            sample.changes = [] if arm is base else list(arm.changes)
        return samples
