"""Sets a game up at a chosen point, and plays it by the texts of its moves."""

import pytest

import insuto
from insuto.games.viticulture.rules.components import CARDS, STRUCTURES, TOKENS, deck_of
from insuto.games.viticulture.rules.position import IN_DECK
from insuto.kernel.events import EVERYONE

GAME = insuto.game("viticulture")
BY_CHANCE = ("draw ", "reveal ", "automa ", "parent ", "deal ", "first ")
QUIET_CARDS = {"summer": "automa 16", "winter": "automa 1"}


def bits(names, text):
    return sum(1 << names.index(name) for name in text.split())


class Scenario:
    """A game at the first turn of a season in year 1, with bare estates and no lira.

    Turns go by seat, and seat n is on wake-up row n + 1. With no season, it is at its start.
    """

    def __init__(self, players=2, season="summer", **options):
        self.state = GAME.start(players=players, **options)
        self.events = []
        if season is None:
            return
        self.play("first 1")
        self.until("wake", "inherit lira")
        if season != "spring":
            self.until("place")
        if season == "winter":
            self.play("pass")
            self.skip_to("winter")
        for estate in self.state.estates:
            for card in list(estate.hand):
                self._back_to_deck(estate, card)
            self.give(estate.seat, lira=0, points=self.state.options.head_start)

    def _back_to_deck(self, estate, card):
        estate.hand.remove(card)
        self.state.decks[deck_of(card)].append(card)
        self.state.decks[deck_of(card)].sort()
        self.state.record_card_move(card, estate.seat, IN_DECK, EVERYONE)

    def _from_deck(self, name, target):
        card = CARDS.index(name)
        self.state.decks[deck_of(card)].remove(card)
        self.state.record_card_move(card, IN_DECK, target, EVERYONE)
        return card

    def give(self, seat=0, **things):
        """Set parts of an estate, under the names that `facts` uses."""
        estate = self.state.estates[seat]
        for name, value in things.items():
            if name == "hand":
                cards = [self._from_deck(card, seat) for card in value.split()]
                estate.hand = sorted(estate.hand + cards)
            elif name in ("f5", "f6", "f7"):
                for vine in value.split():
                    estate.add_vine(int(name[1]) - 5, self._from_deck(vine, IN_DECK + 1), 1)
            elif name in ("grapes", "wines"):
                setattr(estate, name, bits(TOKENS, value))
            elif name == "built":
                estate.built = bits(STRUCTURES, value)
            elif name in ("sold", "harvested"):
                setattr(estate, name, bits(["5", "6", "7"], value))
            elif name == "points":
                estate.points, estate.sources = value, (0, 0, 0, 0, value)
            elif name == "workers":
                estate.idle += value - estate.workers
                estate.workers = value
            else:
                setattr(estate, name, value)
        self.state.audit()
        return self

    def discard(self, names):
        for name in names.split():
            self.state.discard(self._from_deck(name, IN_DECK + 1))
        return self

    def exhaust(self, deck, seat=1, leave=0):
        """Put a deck's cards into a hand."""
        return self.give(seat, hand=" ".join(CARDS[c] for c in self.state.decks[deck][leave:]))

    def _make(self, text):
        self.events += self.state.narrate(self.state.read(text))
        self.state.audit()

    def settle(self):
        while self.state.actor == insuto.CHANCE:
            quiet = QUIET_CARDS.get(self.view["season"])
            self._make(quiet if quiet in self.moves else self.moves[0])

    def play(self, script, settle=True):
        """Make some moves, separated by commas. Chance outcomes that are left out are filled in."""
        for text in script.split(", "):
            if not text.startswith(BY_CHANCE):
                self.settle()
            self._make(text)
        if settle:
            self.settle()
        return self

    def until(self, step, *preferred):
        """Make the preferred move, or else the first, until a decision comes up."""
        while self.step != step:
            self.play(next((move for move in preferred if move in self.moves), self.moves[0]))
        return self

    def skip_to(self, season):
        """Pass, and make the first move elsewhere, until a season is under way."""
        while self.view["season"] != season and self.step != "over":
            self.play("pass" if "pass" in self.moves else self.moves[0])
        return self

    def end_year(self):
        return self.skip_to("winter").skip_to("spring")

    def visit(self, name, script=None):
        """Play a visitor from the left space."""
        self.play(f"place {self.view['season']}_visitor left, play {name}", settle=not script)
        return self.play(script) if script else self

    def refused(self, text):
        """The rule that refuses a move."""
        assert text not in self.moves
        with pytest.raises(insuto.IllegalMove) as refusal:
            self.state.play(text)
        assert refusal.value.key not in ("unknown-move", "not-now")
        return refusal.value.rule

    @property
    def view(self):
        return self.state.view(None)

    @property
    def step(self):
        return self.view["step"]

    @property
    def actor(self):
        return self.state.actor

    @property
    def moves(self):
        return [self.state.text(move) for move in self.state.legal_moves()]

    def hand(self, seat=0):
        return " ".join(card["id"] for card in self.state.view(seat)["players"][seat]["hand"])

    def facts(self, seat=0):
        """An estate as everyone sees it. `cards` has the initial of each card's deck."""
        player = self.view["players"][seat]
        fields = player["fields"]
        return {
            **{name: player[name] for name in ("lira", "points", "residual", "workers")},
            **{name: " ".join(player[name]) for name in ("grapes", "wines")},
            "built": " ".join(player["structures"]),
            "cards": "".join(deck[0] * count for deck, count in player["cards"].items()),
            **{f"f{f['capacity']}": " ".join(vine["id"] for vine in f["vines"]) for f in fields},
            **{
                mark: " ".join(str(f["capacity"]) for f in fields if f[mark])
                for mark in ("sold", "harvested")
            },
        }

    def has(self, seat=0, **expected):
        facts = {**self.view["players"][seat], **self.facts(seat)}
        assert {name: facts[name] for name in expected} == expected
        return self
