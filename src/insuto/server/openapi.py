"""What the OpenAPI description needs beyond the routes' own types: refusals, files and views."""

from __future__ import annotations

from typing import Any

from fastapi import FastAPI
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from insuto.kernel import registry
from insuto.server.types import SocketGreeting, SocketMessage
from insuto.service.types import Refusal

SCHEMAS = "#/components/schemas/"
_REFUSAL = {"application/json": {"schema": {"$ref": f"{SCHEMAS}Refusal"}}}

REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "The request was refused.", "content": _REFUSAL},
    "503": {"description": "Nothing was changed. Send it again.", "content": _REFUSAL},
}
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}
"""For a route that takes a record, a map or a data file as its whole body."""


def install(app: FastAPI) -> None:
    """The description is built at the first request for it, since that imports every game."""
    describe_routes = app.openapi
    for route in app.routes:
        if isinstance(route, APIRoute):
            route.responses = REFUSALS | route.responses

    def describe() -> dict[str, Any]:
        description = describe_routes()
        description["components"]["schemas"] |= _other_schemas(description["components"]["schemas"])
        return description

    app.openapi = describe  # type: ignore[method-assign]


def _other_schemas(known: dict[str, Any]) -> dict[str, Any]:
    if "Refusal" in known:
        return {}
    schemas: dict[str, Any] = {}
    for declared in (Refusal, SocketGreeting, SocketMessage):
        schemas |= _schemas_of(declared, declared.__name__, "")
    for game in map(registry.game, registry.game_ids()):
        if view_type := game.view_type():
            schemas |= _schemas_of(view_type, f"{game.id}-view", f"{game.id}.")
    return schemas | known


def _schemas_of(declared: Any, name: str, prefix: str) -> dict[str, Any]:
    """A type's schema and those of its parts. The prefix keeps two games' names apart."""
    references = f"{SCHEMAS}{prefix}{{model}}"
    schema = TypeAdapter(declared).json_schema(ref_template=references, mode="serialization")
    parts = schema.pop("$defs", {})
    return {name: schema} | {prefix + key: part for key, part in parts.items()}
