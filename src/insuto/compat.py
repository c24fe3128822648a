"""Every released import path and method name that has since changed. No other module uses them."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MODULES: Mapping[str, tuple[str, Mapping[str, str]]] = {
    "insuto.bots.own": ("insuto.bots.custom.loader", {"OwnBot": "CustomBot"}),  # In a `Match`.
    "insuto.kernel.coach": ("insuto.kernel.interfaces.coach", {"expert_dials": "expert_weights"}),
    "insuto.kernel.features": ("insuto.kernel.interfaces.observation", {"Features": "Observation"}),
    "insuto.kernel.judgement": (
        "insuto.kernel.interfaces.evaluator",
        {"Judgement": "Evaluator", "Dials": "WeightReader"},
    ),
    "insuto.kernel.lens": (
        "insuto.kernel.interfaces.analysis",
        {"Lens": "Analysis", "told": "all_events", "traits_told": "traits_from_events"},
    ),
    "insuto.lab.match": ("insuto.lab.matches.match", {}),  # A pickled `Match` names it.
}
"""For each released module, today's module and the names in it that differ."""

STATE_METHODS: Mapping[str, str] = {
    "advance": "apply_unchecked",
    "imagine": "determinize",
    "spell": "move_text",
    "tell": "emit",
    "whisper": "emit_private",
}
GAME_METHODS: Mapping[str, str] = {"judgement": "evaluator", "lens": "analysis"}


def alias_methods(cls: type, names: Mapping[str, str]) -> None:
    """Give a class both names of each method, whichever of the two it or a base overrode last."""
    for pair in names.items():
        owner = next(base for base in cls.__mro__ if not vars(base).keys().isdisjoint(pair))
        defined = vars(owner)
        for name, other in (pair, pair[::-1]):
            if name not in defined:
                setattr(cls, name, defined[other])


class _ReleasedModules:
    """An import finder and loader that makes a released module from today's, when asked for."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        current, renamed = MODULES[module.__name__]
        members = vars(import_module(current))
        vars(module).update({name: members[name] for name in members if name[0] != "_"})
        vars(module).update({old: members[new] for old, new in renamed.items()})


sys.meta_path.append(_ReleasedModules())
