"""What tests run in a process whose game has changed figures. It imports no game itself."""

import pickle
import random

import insuto
from insuto.kernel.history import History
from insuto.kernel.records import record
from insuto.lab.arena import Match
from insuto.lab.matches import changed_game
from insuto.lab.study.facts import facts_of


def under(game_id, figures, function, *arguments):
    return changed_game.call({game_id: figures}, function, game_id, *arguments)


def after(game_id, players, options, moves):
    """The scores, their sources and the spectator's view after some moves."""
    state = insuto.game(game_id).start(players, **options)
    for move in moves:
        state.play(move)
    view = state.view(None)
    return state.scores(), state.setup.game.analysis().sources(view), view


def ratings(game_id, players, options, moves):
    state = insuto.game(game_id).start(players, **options)
    for move in moves:
        state.play(move)
    legal = state.legal_moves()
    return dict(zip(map(state.text, legal), state.ratings(legal), strict=True))


def all_that_is_saved(game_id):
    """A finished game's record, snapshot and pickle, and the id by which its match resumes."""
    match = Match(game_id, ["random"] * 3)
    state, lines = match.origin.clone(), []
    for move in match.play(0).moves:
        lines.append((state.actor, state.text(move)))
        state.apply(move)
    text = record.write(state.setup, lines, end=state)
    return text, state.snapshot(), pickle.dumps(state), match.id


def play_with_audits(game_id, options, seed):
    """Play a game among a bot and random players, as a study does, with checks at each move."""
    state = insuto.game(game_id).start(None, **options)
    history, rng, bot = History(state), random.Random(seed), insuto.bot("normal", seed)
    while (state := history.state).actor != insuto.OVER:
        legal = state.legal_moves()
        assert all(state.why_not(move) is None for move in legal[:5])
        if state.actor == 0:
            history.apply(bot.choose(state.resample(0, rng)))
        else:
            history.apply(rng.choice(legal))
        history.state.audit()
    facts_of(history)
    assert pickle.loads(pickle.dumps(state)).scores() == state.scores()
    return len(history.entries)
