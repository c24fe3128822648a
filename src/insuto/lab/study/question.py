"""A designer's question, and the samples that answer it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from insuto.kernel import registry
from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.input.typed_text import plain, typed_path
from insuto.lab.matches.match import DEFAULT_TIMEOUT, Match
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
    """`options` and `versus` are typed `name=value` pairs. One bot fills every seat."""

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

    @property
    def needs_bots(self) -> bool:
        return bool(self.bots or self.options or self.versus or self.players or not self.folders)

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
            matches = self._matches(game, samples[0] if samples else None)
            played = play_samples(matches, self.games, workers, cluster, progress)
            for sample, pairs in zip(
                played, (self.options, [*self.options, *self.versus]), strict=False
            ):
                sample.data_file = _data_file(game, pairs)
            samples = played + samples
        return Answer(game, self.seed, samples, tables(samples), skipped)

    def _matches(self, game: Game, recorded: Sample | None) -> list[Match]:
        """Beside records, the bots play by the same rules unless they are told otherwise."""
        bots = list(self.bots) or ["normal"]
        rules = [_changed(game, recorded.origin.setup.options if recorded else {}, self.options)]
        default = recorded.origin.players if recorded else game.usual_players_for(rules[0])
        players = self.players or (len(bots) if len(bots) > 1 else default)
        if len(bots) not in (1, players):
            raise Problem("study-bot-count", bots=len(bots), players=players)
        if self.versus:
            rules.append(_changed(game, rules[0], self.versus))
            if game.settle(rules[0]) == game.settle(rules[1]):
                raise Problem("study-same-rules")
        return [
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
            for options in rules
        ]


def _changed(game: Game, rules: Mapping[str, object], pairs: Sequence[str]) -> dict[str, object]:
    """Rules with a preset, and then named options, laid over them."""
    changes = game.parse_options(pairs, paths=True)
    preset = game.presets.get(str(changes.pop("preset", "")), {})
    return {**rules, **preset, **changes}


def _data_file(game: Game, pairs: Sequence[str]) -> str:
    """The name of the last map or data file among some typed options."""
    option = game.data_option
    typed = [re.split("[=＝]", pair, maxsplit=1) for pair in pairs]
    names = [
        Path(text.strip()).name for name, text in typed if option and plain(name) == option.name
    ]
    return names[-1] if names else ""
