"""A first bot, for any game. Try `insuto arena tokaido examples/greedy.py:Greedy random random`."""


class Greedy:
    """Tries each move on a copy, and takes the first that leaves it the most points."""

    def choose(self, state):
        seat = state.actor

        def points_after(move):
            after = state.clone()
            after.apply(move)
            return after.scores()[seat]

        return max(state.legal_moves(), key=points_after)
