"""A game as a whole: who may play it, its options, and how a state is started or restored."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from insuto import compat
from insuto.kernel import figures
from insuto.kernel.errors import DataWarning, Problem, quote
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.input.typed_text import plain
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.options import Option, Value

if TYPE_CHECKING:
    from insuto.kernel.interfaces.coach import Coach
    from insuto.kernel.interfaces.encoder import Encoder
    from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
    from insuto.kernel.interfaces.score_sheet import ScoreSheet
    from insuto.kernel.state import State


@dataclass(frozen=True)
class Setup:
    """What is fixed when a game starts. `options` holds a value for every option."""

    game: Game
    players: int
    options: Mapping[str, Value]

    def changed_options(self) -> dict[str, Value]:
        """The options that differ from the published game."""
        known = self.game.options
        return {name: value for name, value in self.options.items() if value != known[name].default}

    @property
    def own_data(self) -> str | None:
        """The name of the option that holds the content of someone's own file, if one does."""
        option = self.game.data_option
        return option.name if option and self.options[option.name] not in option.built_in else None

    def warnings(self) -> tuple[Problem, ...]:
        """What goes unused of someone's own file."""
        option = self.game.data_option
        return option.warnings(self.options[option.name]) if option else ()

    def outline(self) -> dict[str, Value]:
        """The options, with `own` in place of a file's content."""
        return {**self.options, **({self.own_data: "own"} if self.own_data else {})}

    def start(self) -> State:
        return self.game.new_state(self)


class Game:
    """Subclass this, fill in the attributes and `new_state`, and register the class."""

    id: str
    player_counts: tuple[int, ...]
    options: Mapping[str, Option | DataOption[Any]] = MappingProxyType({})
    presets: Mapping[str, Mapping[str, Value]] = MappingProxyType({})
    minutes = 60
    """About how long people take to play it."""
    bgg_id: int | None = None
    """Its number at BoardGameGeek, by which a log of plays recognises it."""
    rules_version = 1
    """Raised whenever a rule fix can make an older log replay differently."""
    snapshot_version = 1
    """Raised whenever `State.dump` changes its form, with a new case in `upgrade_snapshot`."""
    text_folder: Path | None = None
    """Where the game keeps `en.ftl` and `ja.ftl`."""
    expert_file: Path | None = None
    """What `insuto train` wrote for the game's `evaluator`."""
    expert_maps: tuple[str, ...] = ()
    """The built-in maps that the expert is trained on, if not all of them."""
    master_file: Path | None = None
    """What `insuto train --level master` wrote for the game's `encoder`."""

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        compat.alias_methods(cls, compat.GAME_METHODS)

    def new_state(self, setup: Setup) -> State:
        raise NotImplementedError

    def upgrade_snapshot(self, version: int, data: dict[str, Any], setup: Setup) -> dict[str, Any]:
        """What `State.dump` wrote at `version`, in the form of the next. It leaves `data` alone."""
        raise NotImplementedError

    def view_type(self) -> type[object] | None:
        """The `TypedDict` that describes a view, if the game declares one. Import it here."""
        return None

    def evaluator(self, reader: WeightReader) -> Evaluator:
        """The game's rules of thumb with some weights, for the expert and its training."""
        raise Problem("no-judgement", id=self.id)

    def normal_evaluator(self, reader: WeightReader) -> Evaluator:
        """The same for `normal`'s rules of thumb, where the expert follows finer ones."""
        return self.evaluator(reader)

    def encoder(self, setup: Setup, evaluator: Evaluator | None) -> Encoder | None:
        """How the master's networks see the game, if not by its view.

        `evaluator` is the expert's, if the game has one.
        """
        return None

    def coach(self) -> Coach[Any] | None:
        """The game's lessons and advice. Import them here, so that only learners load them."""
        return None

    def score_sheet(self) -> ScoreSheet | None:
        """How a game played with the real box is scored. Import it here, as with `coach`."""
        return None

    def analysis(self) -> Analysis:
        """How studies, learning agents and notebooks look at the game."""
        return Analysis()

    def master_file_for(self, setup: Setup) -> Path | None:
        """A mode, expansion or map that is trained apart has a weight file of its own."""
        return self.master_file

    def counts_for(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        """The player counts that settled options allow. `player_counts` is for the defaults."""
        return self.player_counts

    @property
    def usual_players(self) -> int:
        return _nearest_to_four(self.player_counts)

    def usual_players_for(self, options: Mapping[str, object]) -> int:
        """The same for some options, such as a map that is only for two."""
        counts = self.counts_for(self.settle(options))
        return self.usual_players if self.usual_players in counts else _nearest_to_four(counts)

    @property
    def data_option(self) -> DataOption[Any] | None:
        return next((o for o in self.options.values() if isinstance(o, DataOption)), None)

    def data_file(self, name: str | None = None) -> Path:
        """A built-in map or data file."""
        option = self.need_data_option()
        if (name or option.default) not in option.built_in:
            choices = list(option.built_in)
            raise Problem("bad-option-value", name=option.name, given=quote(name), choices=choices)
        return option.built_in[name or option.default]

    def need_data_option(self) -> DataOption[Any]:
        if self.data_option is None:
            raise Problem("no-data-file", id=self.id)
        return self.data_option

    def start(self, players: int | None = None, **options: object) -> State:
        """A new game at its first step. A named option overrides `preset`."""
        if (data := self.data_option) and data.name in options:
            options[data.name] = data.open(options[data.name])
        count = self.usual_players_for(options) if players is None else players
        setup = self.setup(count, options)
        for problem in setup.warnings():
            warnings.warn(DataWarning(problem), stacklevel=2)
        return setup.start()

    def setup(self, players: object, options: Mapping[str, object]) -> Setup:
        """Check a player count and options. Unlike `start`, this never reads a path."""
        values = self.settle(options)
        counts = self.counts_for(values)
        if not isinstance(players, int | Integral) or isinstance(players, bool):
            raise Problem(
                "bad-player-count", id=self.id, given=quote(repr(players)), choices=counts
            )
        if int(players) not in counts:
            raise Problem("bad-player-count", id=self.id, given=quote(players), choices=counts)
        return Setup(self, int(players), MappingProxyType(values))

    def settle(self, options: Mapping[str, object]) -> dict[str, Value]:
        """Check options, `preset` among them, and fill in the defaults."""
        values = {name: option.default for name, option in self.options.items()}
        values.update(self._preset(options.get("preset")))
        for name, value in options.items():
            if name != "preset":
                values[name] = self._option(name).check(value)
        return values

    def parse_options(self, pairs: Iterable[str], *, paths: bool = False) -> dict[str, object]:
        """Read typed `name=value` pairs. With `paths`, a map or data file may be named by one."""
        options: dict[str, object] = {}
        for pair in pairs:
            written, *rest = re.split("[=＝]", pair, maxsplit=1)
            if not rest:
                raise Problem("option-needs-value", given=quote(pair))
            name, text = plain(written).replace("-", "_"), rest[0].strip()
            if name in options:
                raise Problem("option-twice", name=name)
            if name == "preset":
                options[name] = plain(text)
                self._preset(options[name])
            elif paths and isinstance(option := self._option(name), DataOption):
                options[name] = option.open(text)
            else:
                options[name] = self._option(name).parse(text)
        return options

    def restore(self, snapshot: Mapping[str, Any]) -> State:
        """The state that `State.snapshot` described."""
        with _reading_a_snapshot():
            setup, data = self.read_snapshot(snapshot)
            state = setup.start()
            state.load(data)
            state.audit()
        return state

    def read_snapshot(self, snapshot: Mapping[str, Any]) -> tuple[Setup, dict[str, Any]]:
        """A snapshot's setup, and its position in the form that `State.load` takes today."""
        with _reading_a_snapshot():
            if snapshot["game"] != self.id:
                raise Problem("snapshot-mismatch")
            if (saved := snapshot.get("figures", {})) != figures.changed(self.id):
                raise Problem("other-figures", given=quote(figures.as_text(saved), 200))
            if snapshot["rules"] > self.rules_version:
                raise Problem("newer-rules", given=quote(snapshot["rules"]))
            version = snapshot.get("version", 1)
            if version > self.snapshot_version:
                raise Problem("newer-snapshot", given=quote(version))
            if version not in range(1, self.snapshot_version + 1):
                raise ValueError(f"there is no version {version}")
            setup, data = self.setup(snapshot["players"], snapshot["options"]), snapshot["state"]
            for older in range(version, self.snapshot_version):
                data = self.upgrade_snapshot(older, data, setup)
        return setup, data

    def _option(self, name: str) -> Option | DataOption[Any]:
        if name not in self.options:
            choices = [*self.options, "preset"]
            raise Problem("unknown-option", id=self.id, given=quote(name), choices=choices)
        return self.options[name]

    def _preset(self, name: object) -> Mapping[str, Value]:
        if name is None:
            return {}
        if not isinstance(name, str) or name not in self.presets:
            choices = list(self.presets)
            raise Problem("unknown-preset", id=self.id, given=quote(name), choices=choices)
        return self.presets[name]

    def __repr__(self) -> str:
        return f"<Game {self.id}>"


compat.alias_methods(Game, compat.GAME_METHODS)


def _nearest_to_four(counts: Iterable[int]) -> int:
    return min(counts, key=lambda count: abs(count - 4))


@contextmanager
def _reading_a_snapshot() -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except Exception as error:  # Damaged data can trip any line of a game's `load`.
        raise Problem("bad-snapshot", cause=quote(repr(error))) from error
