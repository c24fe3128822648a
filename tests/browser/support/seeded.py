"""Tables whose luck comes from a seed, since a live table draws from the operating system."""

import random

import insuto
from insuto.kernel.records import record


class SeededGame:
    """A game beside the backend, which draws its own cubes, cards and dice."""

    def __init__(self, game, players=3, **options):
        self.state = insuto.game(game).start(players, **options)
        self._rng = random.Random(1)
        self._moves = []
        self._play_on()

    def play(self, move):
        """Make a move, and what a table would make after it. Says whether anything was drawn."""
        self._moves.append((self.state.actor, move))
        self.state.play(move)
        return self._play_on()

    def table(self, backend):
        """A new table of people, at the present position."""
        setup = self.state.setup
        text = record.write(setup, self._moves)
        return backend.create(game=setup.game.id, seats=["human"] * setup.players, record=text)

    def _play_on(self):
        state, drawn = self.state, False
        while state.actor == insuto.CHANCE or state.plainly_forced():
            if state.actor == insuto.CHANCE:
                moves, odds = zip(*state.chances(), strict=True)
                move, drawn = self._rng.choices(moves, odds)[0], True
            else:
                (move,) = state.legal_moves()
            self._moves.append((state.actor, state.text(move)))
            state.apply(move)
        return drawn


def dealt(backend, game, players=3, **options):
    """A table of people with the same setup every time. Its later draws are random."""
    return SeededGame(game, players, **options).table(backend)


class SeededTable:
    """A table whose every draw is seeded, as long as all its moves are made through `move`.

    After each draw the game goes on at a new table, which `show_to` opens.
    """

    def __init__(self, backend, game, players=3, **options):
        self._backend = backend
        self._game = SeededGame(game, players, **options)
        self._table = self._game.table(backend)
        self._shown = None

    def waiting(self):
        return self._table.waiting()

    def move(self, now, move):
        reply = self._table.move(now, move)
        if reply.is_success and self._game.play(move):
            self._table = self._game.table(self._backend)
        return reply

    def show_to(self, player):
        if self._shown is not self._table:
            self._shown = self._table
            player.sit(self._table)
