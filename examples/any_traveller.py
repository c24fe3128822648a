"""A Tokaido bot for studying the travellers. Left to itself, `normal` never takes the weak ones."""

import insuto


class AnyTraveller:
    """Takes a traveller at random, and then plays as `normal` does."""

    def __init__(self, seed=None):
        self.chooser = insuto.bot("random", seed)
        self.player = insuto.bot("normal", seed)

    def choose(self, state):
        keeping = state.text(state.legal_moves()[0]).startswith("keep")
        return (self.chooser if keeping else self.player).choose(state)
