"""Finds each map, and the classes that it brings, by its folder.

A folder is a package: one inside this one, or one that another distribution names in the entry
point group `GROUP`. Reading entry points is slow, so a built-in map is found without them.
"""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Final

from insuto.games.age_of_steam.rules.map_file import read_map
from insuto.games.age_of_steam.rules.map_rules import MapRules
from insuto.games.age_of_steam.rules.position import PlayableMap, Position
from insuto.games.age_of_steam.rules.steps import make_playable
from insuto.kernel.errors import Problem
from insuto.kernel.input.data_file import Node
from insuto.kernel.input.typed_text import plain
from insuto.kernel.options import Option

PACKAGE: Final = "insuto.games.age_of_steam.maps"
GROUP: Final = "insuto.age_of_steam.maps"
DEFAULT_MAP: Final = "southern-china"
_PARTS: Final[dict[tuple[type, str], Any]] = {}
_PACKAGES: Final[dict[str, str]] = {}


def _folder(package: str) -> Path:
    return Path(import_module(package).__path__[0])


def _own_packages() -> dict[str, str]:
    """The default map comes first, then any that is played by the base rules, and then the rest."""
    folders = {
        file.parent.name.replace("_", "-"): file.parent
        for file in _folder(PACKAGE).glob("*/map.json")
    }
    ids = sorted(
        folders, key=lambda id: (id != DEFAULT_MAP, (folders[id] / "rules.py").exists(), id)
    )
    return {id: f"{PACKAGE}.{folders[id].name}" for id in ids}


OWN_PACKAGES: Final = _own_packages()
"""By id, which is its folder's name with hyphens, each built-in map's package."""


def map_packages() -> dict[str, str]:
    """By id, the package of every map. Another distribution cannot replace a built-in one."""
    if not _PACKAGES:
        from importlib.metadata import entry_points

        others = {entry.name: entry.module for entry in entry_points(group=GROUP)}
        _PACKAGES.update({**OWN_PACKAGES, **dict(sorted(others.items())), **OWN_PACKAGES})
    return _PACKAGES


def package_of(id: str) -> str | None:
    return OWN_PACKAGES.get(id) or map_packages().get(id)


def map_file(package: str) -> Path:
    return _folder(package) / "map.json"


def map_files() -> dict[str, Path]:
    """Each map's file by the map's id."""
    return {id: map_file(package) for id, package in map_packages().items()}


def map_options() -> list[Option]:
    """The options that the built-in maps list under `OPTIONS` in their `__init__.py`."""
    packages = [import_module(package) for package in OWN_PACKAGES.values()]
    return [option for package in packages for option in getattr(package, "OPTIONS", ())]


def open_map(file: Node) -> PlayableMap:
    """A file with a `rules` table gets the rules of the map that it names, or that its id does.

    One with none gets the base rules, so that it plays as it always has. Only if they cannot play
    it does its id choose the rules.
    """
    settings = file.get("rules")
    if settings is not None and settings.key_names():
        name = settings.get("hooks") or file.get("id") or settings.required("hooks")
        return _playable(file, _rules_class(name.named("rules.hooks"))(settings))
    try:
        return _playable(file, MapRules(Node({})))
    except Problem:
        if not (id := namesake(file)):
            raise
    return _playable(file, _rules_class(Node(id))(Node({})))


def _playable(file: Node, map_rules: MapRules[Position]) -> PlayableMap:
    return make_playable(read_map(file, map_rules), map_rules)


def namesake(file: Node) -> str:
    """The id of a file that has no `rules` table, if a map with rules of its own has that id."""
    given = file.get("id")
    if given is None or not isinstance(given.value, str) or file.get("rules") is not None:
        return ""
    return plain(given.value) if _has_rules(plain(given.value)) else ""


def _has_rules(id: str) -> bool:
    package = package_of(id)
    return package is not None and find_spec(f"{package}.rules") is not None


def _rules_class(name: Node) -> Any:
    id = plain(name.text())
    if not _has_rules(id):
        name.word([each for each in map_packages() if _has_rules(each)])
    return _subclass_in(f"{package_of(id)}.rules", MapRules)


def map_part(position: Position, module: str, base: Any) -> Any:
    """An instance of the subclass of `base` in a module beside the map's rules, or of `base`."""
    key = (type(position.map_rules), module)
    if key not in _PARTS:
        _PARTS[key] = _part_class(type(position.map_rules), module, base)()
    return _PARTS[key]


def _part_class(rules_class: type, module: str, base: Any) -> Any:
    """A map whose rules extend another map's also takes the parts that it lacks from that map."""
    for each in rules_class.__mro__:
        package, _, name = each.__module__.rpartition(".")
        if package and name == "rules" and find_spec(f"{package}.{module}"):
            part = f"{package}.{module}"
            # A folder may hold only texts and lessons.
            if _subclasses_in(part, base) or not hasattr(import_module(part), "__path__"):
                return _subclass_in(part, base)
    return base


def _subclasses_in(module: str, base: Any) -> list[Any]:
    return [
        value
        for value in vars(import_module(module)).values()
        if isinstance(value, type) and issubclass(value, base) and value.__module__ == module
    ]


def _subclass_in(module: str, base: Any) -> Any:
    found = _subclasses_in(module, base)
    if len(found) != 1:
        raise TypeError(f"{module} must define exactly one subclass of {base.__name__}")
    return found[0]
