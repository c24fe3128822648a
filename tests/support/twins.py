"""Pairs of games that differ only in a card that a spectator has not seen."""

import insuto
from insuto.kernel.events import EVERYONE
from insuto.kernel.history import History


def random_history(game, rng, players=3, **options):
    history = History(insuto.game(game).start(players, **options))
    while history.state.actor != insuto.OVER:
        history.apply(rng.choice(history.state.legal_moves()))
    return history


def secret_draws(history):
    """The numbers of the entries in which chance gave a card that not everyone saw."""
    entries = enumerate(history.entries)
    return [n for n, entry in entries if entry.actor < 0 and entry.audience != EVERYONE]


def twins_after(whole, draw, rng):
    """The game and a twin with another card at `draw`, at each decision while they look alike."""
    one, other = whole.rewound(draw), whole.rewound(draw)
    drawn = whole.entries[draw].move
    if not (cards := [move for move in other.state.legal_moves() if move != drawn]):
        return
    later = [(entry.move, entry.move) for entry in whole.entries[draw + 1 :]]
    for move, twin_move in [(drawn, rng.choice(cards)), *later]:
        if twin_move not in other.state.legal_moves():
            return
        if _seen(one, move) != _seen(other, twin_move):
            return
        if one.state.actor >= 0:
            yield one.copy(), other.copy()


def _seen(history, move):
    """Make a move, and return all that it shows a spectator."""
    entry = history.apply(move)
    events = [event.view(None) for event in entry.events]
    return history.text_for(entry, None), events, history.state.actor, history.state.view(None)
