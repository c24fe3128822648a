"""Renders the Jinja templates in a package's `templates` folder, with every value escaped."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment


def render(package: str, template: str, /, **values: object) -> str:
    return _environment(package).get_template(template).render(values)


@cache
def _environment(package: str) -> Environment:
    import jinja2  # It is imported late, so that `import insuto` stays quick.

    return jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
