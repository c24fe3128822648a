"""Finds the figures that the rules never use. It needs a new process and uncompiled rules."""

import operator
import random

import insuto
from insuto.kernel import figures

MOST_GAMES = 400
used = set()
playing = False


class Traced:
    """A number that knows which figures it came from, and notes them when play computes with it."""

    def __init__(self, value, names):
        self.value, self.names = value, names

    def __index__(self):
        used.update(self.names)  # It counts out cards or moves, which may happen on import.
        return self.value

    def __hash__(self):
        return hash(self.value)

    def __bool__(self):
        return _compute(bool, self)

    def __neg__(self):
        return _compute(operator.neg, self)

    def __str__(self):
        return str(self.value)


def _compute(function, *operands):
    names = {name for each in operands if isinstance(each, Traced) for name in each.names}
    result = function(*(each.value if isinstance(each, Traced) else each for each in operands))
    if playing:
        used.update(names)
    return result if playing or type(result) is not int else Traced(result, names)


for _name in "add sub mul floordiv truediv mod lshift rshift and or xor eq ne lt le gt ge".split():
    _function = getattr(operator, f"__{_name}__")
    setattr(Traced, f"__{_name}__", lambda a, b, f=_function: _compute(f, a, b))
    setattr(Traced, f"__r{_name}__", lambda a, b, f=_function: _compute(f, b, a))


def _make_rich(state):
    """Random players would never afford most of what there is to do, or fill every rank."""
    for number, pawn in enumerate(getattr(state, "pawns", ()), start=1):
        pawn.donated = max(pawn.donated, number)
    for company in getattr(state, "companies", ()):
        company.cash = max(company.cash, 40)
    for estate in getattr(state, "estates", ()):
        estate.lira = max(estate.lira, 20)
        estate.grapes |= 0b100100100
        estate.wines |= sum(1 << 9 * colour + n for colour in range(4) for n in (6, 7, 8))


def unused_figures(game_id, tables):
    """How many figures there are, and those that random games at these tables leave unused."""
    global playing
    declare = figures.Figures.__call__
    figures.Figures.__call__ = lambda self, name, *rest: Traced(declare(self, name, *rest), {name})
    game, rng = insuto.game(game_id), random.Random(0)
    playing = True
    for number in range(MOST_GAMES):
        players, options = tables[number % len(tables)]
        state = game.start(players, **options)
        while state.actor != insuto.OVER:
            if state.actor >= 0:
                _make_rich(state)
            state.apply_unchecked(rng.choice(state.legal_moves()))
        state.scores()
        names = {figure.name for figure in figures.declared(game_id)}
        if number >= len(tables) and names <= used:
            break
    return len(names), sorted(names - used)
