"""Marks request types with the checks that pydantic applies in the server, without importing it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

Declared = TypeVar("Declared")


def strict(request_type: Declared) -> Declared:
    """Make a `TypedDict` refuse unknown keys, and values that would need converting."""
    setattr(request_type, "__pydantic_config__", {"strict": True, "extra": "forbid"})  # noqa: B010
    return request_type


class Within:
    """Bounds for an `Annotated` field, under pydantic's names, such as `max_length` or `ge`."""

    def __init__(self, **bounds: int | str) -> None:
        self._bounds = bounds

    def __get_pydantic_core_schema__(
        self, source: object, handler: Callable[[object], dict[str, Any]]
    ) -> dict[str, Any]:
        return handler(source) | self._bounds
