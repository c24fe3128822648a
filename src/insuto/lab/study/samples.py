"""A set of games that a study sets beside others, kept as running sums."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from insuto.kernel.state import State
from insuto.lab.statistics import Mean, Products, Rate
from insuto.lab.study.facts import Facts, Measure


@dataclass
class Sample:
    origin: State
    """The start of a game by this sample's rules, or by its commonest."""
    bots: list[str] = field(default_factory=list)
    folder: str = ""
    data_file: str = ""
    figures: dict[str, int] = field(default_factory=dict)
    """Those that were not the usual ones. `origin` knows nothing of them."""
    changes: list[str] = field(default_factory=list)
    """For an arm, what was typed to make it from the baseline."""
    mixed_rules: bool = False
    forfeits: int = 0
    means: dict[Measure, Mean] = field(default_factory=dict)
    scores: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    paired: defaultdict[Measure, Products] | None = None
    """Where it was played with the same luck as the first sample, how the two moved together."""

    @property
    def games(self) -> int:
        return self.lengths.total()

    def add(self, cluster: Facts, baseline: Facts | None = None) -> None:
        """Add the games of one deal. `baseline` is the same deal in the first sample."""
        self.scores.update(cluster.scores)
        self.lengths.update(cluster.lengths)
        for measure, sums in cluster.sums.items():
            if measure not in self.means:
                self.means[measure] = Rate() if measure.kind == "wins" else Mean()
            self.means[measure].add(*sums)
            if baseline and self.paired is not None and measure in baseline.sums:
                self.paired[measure].add(baseline.sums[measure], sums)
