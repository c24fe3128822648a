"""The comment in which a record lists the moves that its players did not choose themselves.

It is a comment so that every reader of format 1 passes over it. It counts the moves from 1.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby

COMMENT = re.compile(r"# ?not chosen by the players ?:(.*)")
SPAN = re.compile(r"\b([0-9]{1,9})(?: ?- ?([0-9]{1,9}))?\b")


def comment(places: Iterable[int]) -> str:
    """The line for some places in the log, or nothing if there are none."""
    spans = []
    for _, run in groupby(enumerate(sorted(set(places))), key=lambda pair: pair[1] - pair[0]):
        first, *later = (place + 1 for _, place in run)
        spans.append(f"{first}-{later[-1]}" if later else str(first))
    return f"# not chosen by the players: {', '.join(spans)}" if spans else ""


def spans_in(line: str) -> list[range]:
    """The places in the log that a line of plain text lists, if it is this comment."""
    listed = COMMENT.fullmatch(line)
    found = SPAN.findall(listed[1]) if listed else []
    return [range(int(first) - 1, int(last or first)) for first, last in found]


def places_in(spans: Iterable[range], length: int) -> frozenset[int]:
    """The places that lie in a log of this length. It is quick however the spans overlap."""
    places: list[int] = []
    for span in sorted(spans, key=lambda span: span.start):
        places += range(max(span.start, places[-1] + 1 if places else 0), min(span.stop, length))
    return frozenset(places)
