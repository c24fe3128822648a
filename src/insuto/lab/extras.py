"""Checks for the optional libraries, which are installed as extras."""

from __future__ import annotations

from importlib.util import find_spec

from insuto.kernel.errors import Problem


def require_extra(extra: str, module: str) -> None:
    """Raise a `Problem` that says what to install, unless `module` is there."""
    if find_spec(module) is None:
        raise Problem("extra-missing", module=module, extra=extra)
