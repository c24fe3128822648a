"""One-rule variations on the master's play. Each says which moves it allows itself."""

from __future__ import annotations

import re
from collections.abc import Callable

Allows = Callable[[str], bool]
"""Asked about a move's text. Where a variation allows no legal move, it plays as usual."""


def never(pattern: str) -> Allows:
    return lambda text: not re.match(pattern, text)


def always(pattern: str) -> Allows:
    return lambda text: bool(re.match(pattern, text))


def bid_cap(most: int) -> Allows:
    return lambda text: not text.startswith("bid ") or int(text[4:]) <= most


VARIATIONS: dict[str, dict[str, Allows]] = {
    "tokaido": {
        "always eats": never("eat nothing"),
        "always buys": never("buy nothing"),
        "buys one souvenir at most": never(r"buy \S+ "),
        "donates one coin": always("donate 1"),
        "donates three coins": always("donate 3"),
        "never stops at a temple": never("go (2|9|16|21|36|43)$"),
    },
    "tinners-trail": {
        **{f"never bids above £{most}": bid_cap(most) for most in (3, 6, 9)},
        "never opens an auction": never("auction"),
        "never invests": always("invest nothing"),
        "invests all that it can": never("invest nothing"),
        "never sells pasties": never("pasties"),
    },
    "viticulture": {
        **{f"wakes in row {row}": always(f"wake {row}") for row in (1, 5, 6, 7)},
        "never trains at the board": never("place train"),
        "never fills an order at the board": never("place fill_order"),
        "never sells a field": never("sell field"),
    },
    "age-of-steam": {
        **{f"never bids above ${most}": bid_cap(most) for most in (0, 3)},
        "takes Locomotive if it can": always("action locomotive"),
        "takes Urbanization if it can": always("action urbanization"),
        "issues two shares at most": never(r"(issue|shares) ([3-9]|\d\d)"),
    },
}
