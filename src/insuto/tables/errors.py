"""The ways in which a table can turn a request down."""

from insuto.kernel.errors import Problem


class UnknownTable(Problem):
    pass


class UnknownToken(Problem):
    pass


class NotAllowed(Problem):
    """The seat is known, but this is not for it to do."""


class Conflict(Problem):
    """The request answers a position that the table is no longer in."""


class Unavailable(Problem):
    """The database failed, or holds a table that cannot be opened. Nothing was changed."""


class TooMuch(Problem):
    """The caller is past one of the operator's limits."""


class Outdated(Exception):
    """Another process changed the table first. Nothing was written: catch up and decide again."""
