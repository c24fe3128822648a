"""The failures that do not come from a table's own rules, and how any problem becomes a refusal."""

from __future__ import annotations

from insuto.kernel.errors import IllegalMove, Problem, RecordError
from insuto.service.types import Refusal
from insuto.tables.errors import Conflict, NotAllowed, UnknownTable, UnknownToken


class Unavailable(Problem):
    """The store failed, or holds a table that cannot be opened. Nothing was changed."""


class TooLarge(Problem):
    """The request is past a limit of size."""


class LimitExceeded(Problem):
    """The caller is past one of the operator's other limits."""


class Outdated(Exception):
    """Another writer changed the table first. Nothing was written: catch up and decide again."""


STATUS: dict[type[Problem], int] = {
    UnknownToken: 401,
    NotAllowed: 403,
    UnknownTable: 404,
    Conflict: 409,
    TooLarge: 413,
    IllegalMove: 422,
    LimitExceeded: 429,
    Unavailable: 503,
}


def status_of(problem: Problem) -> int:
    """The kind of a refusal, as the number that HTTP uses for it."""
    return STATUS.get(type(problem), 400)


def refusal(problem: Problem, language: str) -> Refusal:
    body: Refusal = {"error": problem.key, "message": problem.message(language)}
    if problem.rule:
        body["rule"] = problem.rule
    if isinstance(problem, RecordError):
        body["line"] = problem.line
    return body
