"""Seeded ways to damage good input, and the checks that a refusal of it must pass."""

import copy
import random
import re
from collections import defaultdict
from contextlib import contextmanager
from functools import cache

from hypothesis import strategies as st

import insuto
from insuto.kernel.errors import is_control
from insuto.kernel.history import History

NUMBERS = [-(10**30), -2, -1, 0, 1, 2, 3, 7, 99, 1000, 2**31, 2**33, 2**62, 10**30, 1.5, 1e300]
WORDS = [
    *("", " ", "?", "*", "#", "=", ",", "-", "--1", "..", "/", "~nobody-at-all", "{", "[", "\n"),
    *("\0", "\x1b[2J", "\u202e", "\ud800", "３", "²", "٣", "東海道", "nan", "inf", "1e999", "true"),
    *("{ $given }", "%s", "9" * 5000),
]
VALUES = [*NUMBERS, *WORDS, None, True, False, float("nan"), [], [[]], [1], ["a"], {}, {"a": {}}]
LONGEST_MESSAGE = 1000

rngs = st.randoms(use_true_random=True)
noises = st.text(max_size=8) | st.sampled_from(WORDS)


@cache
def played(game_id):
    """A whole random game for three."""
    history, rng = History(insuto.game(game_id).start(3)), random.Random(1)
    while history.state.actor != insuto.OVER:
        history.apply(rng.choice(history.state.legal_moves()))
    return history


def damaged(tree, rng, values=VALUES):
    """A copy of some JSON with one part replaced, dropped or doubled. Each field is as likely."""
    tree = copy.deepcopy(tree)
    fields = defaultdict(list)
    for field, holder, key in _parts(tree, ()):
        fields[field].append((holder, key))
    alike = rng.choice(list(fields.values()))
    (holder, key), (other, other_key) = rng.choice(alike), rng.choice(alike)
    match rng.randrange(10):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, list):
            holder.append(holder[key])
        case 1:
            holder[rng.choice(WORDS)] = holder[key]
        case 2 | 3:
            holder[key] = copy.deepcopy(other[other_key])
        case _:
            holder[key] = rng.choice(values)
    return tree


def mistyped(text, rng, noise):
    """A text with one word or sign replaced, dropped or doubled, or with its end cut off."""
    pieces = re.findall(r"\w+|\W", text) or [""]
    at = rng.randrange(len(pieces))
    if rng.random() < 0.1:
        return "".join(pieces[:at])
    piece = pieces[at]
    pieces[at] = rng.choice([noise, noise, piece + noise, "", piece * 2, rng.choice(pieces)])
    return "".join(pieces)


def saved(text):
    return text.encode("utf-8", "surrogatepass")


def assert_clear(message):
    assert 0 < len(message) < LONGEST_MESSAGE
    assert not any(map(is_control, message))


@contextmanager
def taken_or_refused():
    """The block must succeed, or raise a `Problem` that is worded in both languages."""
    try:
        yield
    except insuto.Problem as problem:
        english, japanese = problem.message("en"), problem.message("ja")
        assert english != japanese
        assert_clear(english)
        assert_clear(japanese)


def _parts(tree, field):
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            inner = (*field, key if isinstance(tree, dict) else 0)
            yield inner, tree, key
            yield from _parts(tree[key], inner)
