"""Redraws the cards that a seat has not seen, keeping all that it has.

The trail lists each card's passages between face-down places. Seen from one seat, some of them
show a face and the rest are blank. Every card that was seen leaving a place is first led there,
along blank passages, from where such a card was seen to arrive. The blanks that remain are then
filled at random. Nothing here reads a face that the seat did not see.
"""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.components import VINE, deck_of, full_deck
from insuto.games.viticulture.effects.opponents import pledge_order
from insuto.games.viticulture.estate import NONE
from insuto.games.viticulture.valley import FACE_UP, IN_DECK, PLEDGED, Passage, Valley
from insuto.kernel.events import EVERYONE, sees
from insuto.kernel.rng import Rng

MOST_TRIES: Final = 20_000
TIDY_TRIES: Final = 4
"""Until this many tries have failed, a card takes its most direct route."""


def passages(state: Valley) -> list[Passage]:
    """The trail, oldest first."""
    trail: list[Passage] = []
    passage = state.trail
    while passage is not None:
        trail.append(passage)
        passage = passage.before
    trail.reverse()
    return trail


def _shuffled(items: list[int], rng: Rng) -> list[int]:
    return [rng.take(items) for _ in range(len(items))]


class Guess:
    """One deck's passages as a seat saw them, each known by its number."""

    def __init__(self, deck: int, cards: list[int], rng: Rng) -> None:
        self.rng: Final = rng
        self.has_copies: Final = deck == VINE
        self.seen: Final[list[int]] = []
        self.sources: Final[list[int]] = []
        self.targets: Final[list[int]] = []
        self.traffic: Final[list[list[int]]] = [[] for _ in range(FACE_UP)]
        """By place, the passages into and out of it."""
        self.counts: Final[list[list[int]]] = [[] for _ in range(FACE_UP)]
        """By place, how many cards it holds after each of those."""
        self.entries: Final[list[int]] = []
        """By passage, its position in its target's traffic."""
        self.arrivals: Final[dict[int, list[int]]] = {}
        self.departures: list[int] = []
        self.faces: list[int] = []
        self.spare: list[list[int]] = []
        self.claimed: list[bool] = []
        self.wild = False
        for card in cards:
            self.add(card, FACE_UP, IN_DECK)
        self.cursor = len(cards)

    def add(self, face: int, source: int, target: int) -> None:
        number = len(self.seen)
        self.seen.append(face)
        self.sources.append(source)
        self.targets.append(target)
        self.entries.append(NONE if target == FACE_UP else len(self.traffic[target]))
        if source != FACE_UP:
            self._count(source, number, -1)
            if face != NONE:
                self.departures.append(number)
        if target != FACE_UP:
            self._count(target, number, 1)
            if face != NONE:
                self.arrivals.setdefault(face, []).append(number)

    def _count(self, place: int, number: int, change: int) -> None:
        counts = self.counts[place]
        counts.append((counts[-1] if counts else 0) + change)
        self.traffic[place].append(number)

    def solve(self, wild: bool) -> list[list[int]]:
        """Give every passage a face. Returns the cards that each place ends with."""
        for tries in range(MOST_TRIES):
            self.wild = (wild and tries == 0) or (tries >= TIDY_TRIES and tries % 2 == 1)
            self.faces = self.seen.copy()
            self.spare = [counts.copy() for counts in self.counts]
            self.claimed = [False] * len(self.seen)
            stuck = NONE
            for departure in self.departures:
                if not self._explain(departure):
                    stuck = departure
                    break
            if stuck == NONE:
                return self._fill_blanks()
            self.departures.remove(stuck)  # Another card took its route, so it goes first.
            self.departures.insert(0, stuck)
        raise AssertionError("no deal fits what this seat has seen")

    def _explain(self, departure: int) -> bool:
        face = self.seen[departure]
        earlier = [n for n in self.arrivals[face] if n < departure and not self.claimed[n]]
        for arrival in _shuffled(earlier, self.rng) if self.has_copies else earlier[-1:]:
            if self._lead(arrival, departure, []):
                self.claimed[arrival] = True
                return True
        return False

    def _lead(self, arrival: int, departure: int, tried: list[int]) -> bool:
        """Find and reserve a route for a card from one passage to another."""
        place, start = self.targets[arrival], self.entries[arrival]
        traffic, spare = self.traffic[place], self.spare[place]
        exits: list[int] = []
        at = start
        while spare[at] > 0 and at + 1 < len(traffic) and traffic[at + 1] <= departure:
            at += 1
            number = traffic[at]
            if number == departure or (self.sources[number] == place and self.faces[number] < 0):
                exits.append(at)
        for at in _shuffled(exits, self.rng) if self.wild else exits[::-1]:
            number = traffic[at]
            if number == departure:
                if self.sources[number] != place:
                    continue
            elif number in tried:
                continue
            else:
                tried.append(number)
                if not self._lead(number, departure, tried):
                    continue
                self.faces[number] = self.seen[departure]
                self.claimed[number] = True
            for held in range(start, at):
                spare[held] -= 1
            return True
        return False

    def _fill_blanks(self) -> list[list[int]]:
        loose: list[list[int]] = [[] for _ in range(FACE_UP + 1)]
        for number in range(len(self.faces)):
            if self.faces[number] == NONE:
                self.faces[number] = self.rng.take(loose[self.sources[number]])
            if not self.claimed[number]:
                loose[self.targets[number]].append(self.faces[number])
        return loose

    def next_face(self) -> int:
        self.cursor += 1
        return self.faces[self.cursor - 1]


def redraw(world: Valley, seat: int | None, rng: Rng) -> None:
    """Change a clone into a world that fits the seat's knowledge and can be played on."""
    trail = passages(world)
    guesses = [Guess(deck, full_deck(deck, world.rules.solo), rng) for deck in range(4)]
    for each in trail:
        face = each.card if each.audience == EVERYONE or sees(each.audience, seat) else NONE
        guesses[deck_of(each.card)].add(face, each.source, each.target)
    for tries in range(MOST_TRIES):
        _lay_out(world, [guess.solve(tries >= TIDY_TRIES) for guess in guesses])
        if world.actor < 0 or world.actor == seat or world.can_go_on():
            world.trail = None
            for each in trail:
                face = guesses[deck_of(each.card)].next_face()
                world.track(face, each.source, each.target, each.audience)
            return
    raise AssertionError("no deal lets the pending action be finished")


def _lay_out(world: Valley, endings: list[list[list[int]]]) -> None:
    pledges: list[int] = []
    for deck, places in enumerate(endings):
        world.decks[deck] = sorted(places[IN_DECK])
    for each in world.estates:
        each.hand = sorted([card for places in endings for card in places[each.seat]])
        pledges += [8 * card + each.seat for by in endings for card in by[PLEDGED + each.seat]]
    world.pledges = tuple(sorted(pledges, key=pledge_order))
