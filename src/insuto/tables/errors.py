"""The ways in which a table can turn a request down."""

from insuto.kernel.errors import Problem


class UnknownTable(Problem):
    """No table has this id."""


class UnknownToken(Problem):
    """The token or invitation is missing, or is not one of this table's."""


class NotAllowed(Problem):
    """The caller is known, but may not do this."""


class Conflict(Problem):
    """The request answers a position that the table is no longer in."""
