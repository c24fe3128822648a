"""Sets up positions by playing, with a few figures set by hand. Seats count from 0."""

from itertools import pairwise

import pytest

import insuto
from insuto.games.age_of_steam.rules.components import COLOURS, OWN_GOOD
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import TrackFinder

GAME = insuto.game("age-of-steam")
IDLE = {
    "shares": "shares 0",
    "bid": "drop",
    "build": "done",
    "deurbanize": "deurbanize nothing",
    "move": "wait",
    "produce": "produce nothing",
    "roll": "die 1",
}
HARMLESS = ["production", "turn-order", "first-move", "first-build", "urbanization", "engineer"]


class Table:
    """A game in seat order. Unless `cubes` is set, the cities are emptied back into the bag."""

    def __init__(self, map="rust-belt", players=3, cash=100, cubes=False, game=GAME, **options):
        self.state = game.start(players=players, map=map, **options)
        while self.step == "fill":
            self.state.apply(max(self.state.chances(), key=lambda outcome: outcome[1])[0])
        self.play(*[f"order {seat + 1}" for seat in range(players)])
        for index, count in enumerate([] if cubes else self.state.cubes):
            if (colour := self.state.map.cube_colour[index]) != OWN_GOOD:
                self.state.bag[colour] += count
                self.state.cubes[index] = 0
        for seat in range(players if cash else 0):
            self.set(seat, cash=cash)

    @property
    def view(self):
        return self.state.view(None)

    @property
    def step(self):
        return self.state.pending().name

    @property
    def moves(self):
        return [self.state.text(move) for move in self.state.legal_moves()]

    def player(self, seat=0):
        return self.view["players"][seat]

    def figures(self, name):
        return [player[name] for player in self.view["players"]]

    def stop(self, id):
        return next(stop for stop in self.view["stops"] if stop["id"] == id)

    def preview(self, text):
        return self.state.preview(self.state.read(text))

    def set(self, seat, **figures):
        for name, value in figures.items():
            if name != "tokens":
                setattr(self.state.companies[seat], name, value)
            elif more := value - self.player(seat)["tokens"]:
                self.state.map_state.gain(seat, more)
        return self

    def put(self, city, *colours):
        number = [stop["id"] for stop in self.view["stops"]].index(city)
        for colour in map(COLOURS.index, colours):
            self.state.bag[colour] -= 1
            self.state.add_cube(number, colour)
        return self

    def play(self, *texts):
        for text in texts:
            self.state.play(text)
            self.state.audit()
        return self

    def refuses(self, text, rule, key=None):
        with pytest.raises(insuto.IllegalMove) as refused:
            self.state.play(text)
        assert (refused.value.rule, refused.value.key) == (rule, key or refused.value.key)
        assert text not in self.moves
        return self

    def until(self, step, seat=None, **actions):
        """Let everyone idle up to a step, keeping seat order. `s1="engineer"` picks an action."""
        while not (self.step == step and seat in (None, self.state.actor)):
            if self.step == "bid":  # Dropping in turn reverses the order, so reverse it first.
                if not self.state.dropped:
                    self.state.queue = tuple(sorted(self.state.queue, reverse=True))
                    self.state.actor = self.state.queue[0]
                self.play("drop")
            elif self.step == "action":
                spare = [a for a in HARMLESS if f"action {a}" in self.moves]
                spare = [a for a in spare if a not in actions.values()] or ["locomotive"]
                if self.state.actor == 0 and "first-build" in spare:
                    spare = ["first-build"]  # It leaves the order as it is.
                self.play(f"action {actions.get(f's{self.state.actor}', spare[0])}")
            elif self.step == "extra-cube":
                self.play(self.moves[0])
            else:
                self.play(IDLE[self.step])
        return self

    def next_round(self, step="build", seat=None, **actions):
        while self.step == "shares":
            self.play(IDLE["shares"])
        return self.until("shares").until(step, seat, **actions)

    def build(self, *tiles):
        """Lay tiles written as `8,2 3-5` or `9,1 exits 1 2`. Returns what they cost."""
        seat = self.state.actor
        before = self.player(seat)["cash"]
        for tile in tiles:
            self.play(*_moves(tile))
        return before - self.player(seat)["cash"]

    def connect(self, *stops):
        """Link each stop to the next by the cheapest track, with as many builds as that takes."""
        ids = [stop.id for stop in self.state.map.stops]
        for pair in pairwise(map(ids.index, stops)):
            plans = TrackFinder(self.state, self.state.actor, True).plans_from(pair[0], 5)
            plan = min((each for each in plans if each.stops == pair), key=lambda each: each.cost)
            for hex, layout in zip(plan.hexes, plan.layouts, strict=True):
                self.state.count = 0
                self.play(f"build {self.state.map.name(hex)}", LAYOUTS[layout].text())
        return self

    def events(self, *texts):
        """Play some moves, and return the key and the rule of each event."""
        told = [each for text in texts for each in self.state.narrate(self.state.read(text))]
        return [(event.key, event.rule) for event in told]

    def cannot_build(self, tile, rule, key=None):
        """The tile is refused for this reason on its hex, whether or not another would do."""
        site, layout = _moves(tile)
        trial = self.state.clone()
        trial.apply_unchecked(trial.parse(site))
        refusal = trial.why_not(trial.parse(layout))
        assert (refusal.rule, refusal.key) == (rule, key or refusal.key)
        assert trial.parse(layout) not in trial.legal_moves()
        return self

    def ship(self, city, colour, *stops):
        return self.play(f"ship {city} {colour}", *[f"to {stop}" for stop in stops])

    def links(self, owner):
        """Each as its two stops in alphabetical order and its number of pieces."""
        links = [link for link in self.view["links"] if link["owner"] == owner]
        return sorted((*sorted(link["stops"]), len(link["pieces"])) for link in links)

    def sections(self, owner):
        """The number of pieces in each."""
        return sorted(len(s["pieces"]) for s in self.view["sections"] if s["owner"] == owner)


def _moves(tile):
    hex, _, layout = tile.partition(" ")
    return f"build {hex}", layout if layout.startswith("exits") else f"track {layout}"


def opening_cubes(map, players):
    """By stop, how many cubes it starts with, and how many that leaves in the bag."""
    view = Table(map, players, cubes=True).view
    return {stop["id"]: len(stop["cubes"]) for stop in view["stops"]}, sum(view["bag"].values())


def columns_of(table, city):
    return [column["id"] for column in table.view["display"] if column["city"] == city]


def rounds_by_players(map):
    counts = GAME.counts_for(GAME.settle({"map": map}))
    return {players: GAME.start(players, map=map).view(None)["rounds"] for players in counts}


def building(map="rust-belt", players=3, options=None, **actions):
    """The first build turn of a game in which everyone is rich."""
    return Table(map, players, **options or {}).until("build", **actions)
