"""A tiny game in plain Python, such as another package might add.

Each of two players is dealt one of four cards, and says whether theirs is the higher.
"""

from insuto.kernel.events import EVERYONE, Refusal, only
from insuto.kernel.game import Game
from insuto.kernel.state import CHANCE, NO_MOVE, OVER, State, require

TEXTS = ["card 0", "card 1", "card 2", "card 3", "say higher", "say lower"]


class ToyState(State):
    def __init__(self, setup):
        super().__init__(setup, 2, len(TEXTS))
        self.made = []

    def legal_moves(self):
        if len(self.made) < 2:
            return [card for card in range(4) if card not in self.made]
        return [] if self.actor == OVER else [4, 5]

    def why_not(self, move):
        return None if move in self.legal_moves() else Refusal("cannot-be-drawn", "TOY-1")

    def apply_unchecked(self, move):
        self.made.append(move)
        self.actor = [CHANCE, CHANCE, 0, 1, OVER][len(self.made)]

    def move_text(self, move):
        return TEXTS[move]

    def parse(self, text):
        return TEXTS.index(text) if text in TEXTS else NO_MOVE

    def rule(self):
        return "TOY-1"

    def audience(self):
        return only(len(self.made)) if self.actor == CHANCE else EVERYONE

    def clone(self):
        copy = type(self)(self.setup)
        copy.load(self.dump())
        return copy

    def show(self, seat):
        return {"said": self.made[2:], "cards": self.made[:2] if self.actor == OVER else []}

    def determinize(self, seat, rng):
        world = self.clone()
        if self.actor != OVER:
            cards = self.made[:2]
            unseen = [card for card in range(4) if seat is None or [card] != cards[seat : seat + 1]]
            world.made[:2] = [
                card if n == seat else rng.take(unseen) for n, card in enumerate(cards)
            ]
        return world

    def disclosed(self, move):
        return self.actor == OVER

    def scores(self):
        if self.actor != OVER:
            return [0, 0]
        return [int((self.made[s] > self.made[1 - s]) == (self.made[2 + s] == 4)) for s in (0, 1)]

    def dump(self):
        return {"made": list(self.made)}

    def load(self, data):
        for move in data["made"]:
            self.apply_unchecked(move)

    def audit(self):
        require(len(set(self.made[:2])) == len(self.made[:2]), "no card twice")


class Toy(Game):
    id = "toy"
    player_counts = (2,)

    def __init__(self, kind=ToyState):
        self.kind = kind

    def new_state(self, setup):
        return self.kind(setup)
