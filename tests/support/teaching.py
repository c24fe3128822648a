"""The games that have a coach, and positions to try it on."""

import random
from functools import cache

import pytest

import insuto
from insuto.kernel.history import History
from insuto.kernel.records import record
from insuto.teach import questions
from insuto.teach.lesson_file import lesson
from tests.support.fluent import messages, taught

GAMES = [game for game in map(insuto.game, insuto.game_ids()) if game.coach()]
LESSONS = [
    (game, name, preset)
    for game in GAMES
    for name in game.coach().lessons
    for preset in (None, *game.presets)
]

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
each_lesson = pytest.mark.parametrize(
    ("game", "name", "preset"), LESSONS, ids=[f"{g.id}-{n}-{p}" for g, n, p in LESSONS]
)


@cache
def texts(game):
    return messages(game.text_folder) | taught(game) | taught(game, part="answers")


def answers(game_id, preset=None):
    """What the rules answer to each of a game's questions."""
    game = insuto.game(game_id)
    return {
        question.id: questions.answer(question).value
        for name in game.coach().lessons
        for question in lesson(game, name, preset).questions.values()
    }


@cache
def played(game, seed, levels=("easy", "normal", "normal")):
    """A whole game between bots."""
    rng = random.Random(seed)
    history = History(game.start(players=len(levels)))
    bots = [insuto.bot(level, seed=seed) for level in levels]
    state = history.state
    while state.actor != insuto.OVER:
        if state.actor == insuto.CHANCE:
            history.apply(rng.choices(*zip(*state.chances(), strict=True))[0])
        else:
            history.apply(bots[state.actor].choose(state.resample(state.actor, rng)))
    return history


def written(history, length=None):
    moves = [(entry.actor, entry.text) for entry in history.entries[:length]]
    return record.write(history.state.setup, moves).encode()


def decisions(history):
    """The state before each choice of a seat's."""
    state = history.origin.clone()
    for entry in history.entries:
        if entry.actor != insuto.CHANCE and not entry.forced:
            yield state.clone()
        state.apply(entry.move)
