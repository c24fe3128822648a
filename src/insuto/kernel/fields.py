"""Saves and loads an object's plain fields by name, for `State.dump` and `State.load`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any


def dump_fields(holder: object, names: Iterable[str]) -> dict[str, Any]:
    """Fields that hold a number, a flag, or a list or tuple of numbers."""
    values = {name: getattr(holder, name) for name in names}
    return {n: list(v) if isinstance(v, list | tuple) else v for n, v in values.items()}


def load_fields(holder: object, names: Iterable[str], data: Mapping[str, Any]) -> None:
    """Set each field to a value of the type that it has now. A list is filled in place."""
    for name in names:
        now = getattr(holder, name)
        if isinstance(now, list):
            now[:] = whole(data[name])
        elif isinstance(now, tuple):
            setattr(holder, name, tuple(whole(data[name])))
        else:
            setattr(holder, name, type(now)(data[name]))


def whole(numbers: Iterable[Any]) -> list[int]:
    return [int(number) for number in numbers]
