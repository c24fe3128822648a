"""Finds each map, and the classes that it brings, by its folder."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

from insuto.games.age_of_steam.rules.map_file import read_map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.position import PlayableMap, Position
from insuto.games.age_of_steam.rules.steps import make_playable
from insuto.kernel.input.data_file import Node

PACKAGE: Final = "insuto.games.age_of_steam.maps"
_PARTS: Final[dict[tuple[type, str], Any]] = {}


def map_files() -> dict[str, Path]:
    """Each map's file by the map's id, which is its folder's name with hyphens."""
    root = Path(import_module(PACKAGE).__path__[0])
    return {path.parent.name.replace("_", "-"): path for path in sorted(root.glob("*/map.json"))}


def open_map(file: Node) -> PlayableMap:
    """A file with a `rules` table gets the rules of the map that it names, or that its id does."""
    settings = file.get("rules")
    map_rules: MapRules[Position]
    if settings is None or not settings.entries():
        map_rules = MapRules(Node({}))
    else:
        name = settings.get("hooks") or file.get("id") or settings.required("hooks")
        known = [id for id, path in map_files().items() if path.with_name("rules.py").exists()]
        folder = name.named("rules.hooks").word(known).replace("-", "_")
        map_rules = _subclass_in(f"{PACKAGE}.{folder}.rules", MapRules)(settings)
    return make_playable(read_map(file, map_rules), map_rules)


def map_part(position: Position, module: str, base: Any) -> Any:
    """An instance of the subclass of `base` in a module beside the map's rules, or of `base`."""
    key = (type(position.map_rules), module)
    if key not in _PARTS:
        _PARTS[key] = _part_class(type(position.map_rules), module, base)()
    return _PARTS[key]


def _part_class(rules_class: type, module: str, base: Any) -> Any:
    """A map whose rules extend another map's also takes the parts that it lacks from that map."""
    for each in rules_class.__mro__:
        package = each.__module__.rpartition(".")[0]
        if package.startswith(f"{PACKAGE}.") and find_spec(f"{package}.{module}"):
            return _subclass_in(f"{package}.{module}", base)
    return base


def _subclass_in(module: str, base: Any) -> Any:
    found = [
        value
        for value in vars(import_module(module)).values()
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module
    ]
    if len(found) != 1:
        raise TypeError(f"{module} must define exactly one subclass of {base.__name__}")
    return found[0]
