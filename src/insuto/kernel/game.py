"""A game as a whole: who may play it, its options, and how a state is started or restored."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from insuto.kernel.errors import Problem, quote
from insuto.kernel.options import Option, Value, plain

if TYPE_CHECKING:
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

    def start(self) -> State:
        return self.game.new_state(self)


class Game:
    """Subclass this, fill in the attributes and `new_state`, and register the class."""

    id: str
    player_counts: tuple[int, ...]
    options: Mapping[str, Option] = MappingProxyType({})
    presets: Mapping[str, Mapping[str, Value]] = MappingProxyType({})
    rules_version = 1
    """Raised whenever a rule fix can make an older log replay differently."""
    text_folder: Path | None = None
    """Where the game keeps `en.ftl` and `ja.ftl`."""

    def new_state(self, setup: Setup) -> State:
        raise NotImplementedError

    @property
    def usual_players(self) -> int:
        return min(self.player_counts, key=lambda count: abs(count - 4))

    def start(self, players: int | None = None, **options: object) -> State:
        """A new game at its first step. A named option overrides `preset`."""
        return self.setup(self.usual_players if players is None else players, options).start()

    def setup(self, players: object, options: Mapping[str, object]) -> Setup:
        """Check a player count and options (`preset` among them), and fill in the defaults."""
        if (
            not isinstance(players, Integral)
            or isinstance(players, bool)
            or int(players) not in self.player_counts
        ):
            given = quote(players if isinstance(players, Integral) else repr(players))
            raise Problem("bad-player-count", id=self.id, given=given, choices=self.player_counts)
        values = {name: option.default for name, option in self.options.items()}
        values.update(self._preset(options.get("preset")))
        for name, value in options.items():
            if name != "preset":
                values[name] = self._option(name).check(value)
        return Setup(self, int(players), MappingProxyType(values))

    def parse_options(self, pairs: Iterable[str]) -> dict[str, Value]:
        """Read typed `name=value` pairs."""
        options: dict[str, Value] = {}
        for pair in pairs:
            name, equals, text = (part.strip() for part in plain(pair).partition("="))
            if not equals:
                raise Problem("option-needs-value", given=quote(pair))
            name = name.replace("-", "_")
            if name in options:
                raise Problem("option-twice", name=name)
            if name == "preset":
                self._preset(text)
                options[name] = text
            else:
                options[name] = self._option(name).parse(text)
        return options

    def restore(self, snapshot: Mapping[str, Any]) -> State:
        """The state that `State.snapshot` described."""
        try:
            if snapshot["game"] != self.id:
                raise Problem("snapshot-mismatch")
            if snapshot["rules"] > self.rules_version:
                raise Problem("newer-rules", given=quote(snapshot["rules"]))
            state = self.setup(snapshot["players"], snapshot["options"]).start()
            state.load(snapshot["state"])
            state.audit()
        except Problem:
            raise
        except Exception as error:  # Damaged data can trip any line of a game's `load`.
            raise Problem("bad-snapshot", cause=quote(repr(error))) from error
        return state

    def _option(self, name: str) -> Option:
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
