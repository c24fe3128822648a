"""Redraws the cards that a seat has not seen, keeping all that it has.

The card history lists each move of a card into or out of a face-down place. Seen from one seat,
some moves show a face and the rest are blank. Every card that was seen leaving a place is first
led there, along blank moves, from where such a card was seen to arrive. The blanks that remain are
then filled at random. Nothing here reads a face that the seat did not see.
"""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import VINE, deck_of
from insuto.games.viticulture.rules.effects.opponents import pledge_order
from insuto.games.viticulture.rules.estate import NONE
from insuto.games.viticulture.rules.packing import pack_pledge
from insuto.games.viticulture.rules.position import FACE_UP, IN_DECK, PLEDGED, CardMove, Position
from insuto.kernel.events import EVERYONE, only, sees
from insuto.kernel.rng import Rng

MAX_TRIES: Final = 20_000
RESHUFFLES_KEPT: Final = 3
FRESH_STARTS: Final = 60
REPAIRS: Final = 200
"""How many more repairs each fresh start may make than the one before."""
DIRECT_TRIES: Final = 100
"""How many deals may leave an opponent unable to finish before less likely ones are tried."""


def _remembered(card_history: list[CardMove], all_vines: list[int]) -> list[CardMove]:
    """The history, with the vines' moves before their latest few reshuffles replaced by one deal.

    Vines have copies, so fitting them to a long run of reshuffles can take minutes.
    """
    vines = [number for number, each in enumerate(card_history) if deck_of(each.card) == VINE]
    reshuffles = [
        vines[at]
        for at in range(1, len(vines))
        if card_history[vines[at]].target == IN_DECK
        and card_history[vines[at - 1]].target != IN_DECK
    ]
    if len(reshuffles) <= RESHUFFLES_KEPT:
        return card_history
    cut = reshuffles[-RESHUFFLES_KEPT]
    places: list[list[int]] = [[] for _ in range(FACE_UP + 1)]
    places[IN_DECK] = all_vines.copy()
    for number in vines:
        if number < cut:
            places[card_history[number].source].remove(card_history[number].card)
            places[card_history[number].target].append(card_history[number].card)
    deal = [
        CardMove(card, IN_DECK, place, EVERYONE if place == FACE_UP else only(place), None)
        for place in [*range(PLEDGED), FACE_UP]
        for card in sorted(places[place])
    ]
    return [
        *deal,
        *[each for each in card_history[:cut] if deck_of(each.card) != VINE],
        *card_history[cut:],
    ]


def _shuffled(items: list[int], rng: Rng) -> list[int]:
    return [rng.take(items) for _ in range(len(items))]


class DeckSampler:
    """One deck's moves as a seat saw them, each known by its number.

    A route is a card's moves from a seen arrival to a seen departure. No two routes share a
    blank move or an arrival, and no place has more routes through it than it held cards.
    """

    def __init__(self, deck: int, cards: list[int], rng: Rng) -> None:
        self.rng: Final = rng
        self.has_copies: Final = deck == VINE
        self.seen: Final[list[int]] = []
        self.sources: Final[list[int]] = []
        self.targets: Final[list[int]] = []
        self.moves_by_place: Final[list[list[int]]] = [[] for _ in range(FACE_UP)]
        """By place, the moves into and out of it."""
        self.counts: Final[list[list[int]]] = [[] for _ in range(FACE_UP)]
        """By place, how many cards it holds after each of those."""
        self.entries: Final[list[int]] = []
        """By move, its position among its target's moves."""
        self.exits: Final[list[int]] = []
        """By move, its position among its source's moves."""
        self.arrivals: Final[dict[int, list[int]]] = {}
        self.departures: Final[list[int]] = []
        self.routes: list[list[int]] = []
        self.spare: list[list[int]] = []
        """As `counts`, less the cards on routes."""
        self.claimed: list[bool] = []
        self.failures: list[int] = []
        """By departure, how often it has found no route."""
        self.faces: list[int] = []
        for card in cards:
            self.add(card, FACE_UP, IN_DECK)
        self.cursor = len(cards)

    def add(self, face: int, source: int, target: int) -> None:
        number = len(self.seen)
        self.seen.append(face)
        self.sources.append(source)
        self.targets.append(target)
        self.exits.append(self._count(source, number, -1))
        self.entries.append(self._count(target, number, 1))
        if face != NONE and source != FACE_UP:
            self.departures.append(number)
        if face != NONE and target != FACE_UP:
            self.arrivals.setdefault(face, []).append(number)

    def _count(self, place: int, number: int, change: int) -> int:
        if place == FACE_UP:
            return NONE
        counts = self.counts[place]
        counts.append((counts[-1] if counts else 0) + change)
        self.moves_by_place[place].append(number)
        return len(counts) - 1

    def solve(self, any_route: bool) -> list[list[int]]:
        """Give every move a face. Returns the cards that each place ends with.

        Cards take their most direct routes, but with `any_route` any deal that fits may come.
        """
        for start in range(1, FRESH_STARTS):
            if self._route_all(any_route, start * REPAIRS):
                return self._fill_blanks()
        raise AssertionError("no deal fits what this seat has seen")

    def _route_all(self, any_route: bool, repairs: int) -> bool:
        """Repairs are rare until a deck with copies has been reshuffled."""
        self.spare = [counts.copy() for counts in self.counts]
        self.claimed = [False] * len(self.seen)
        self.failures = [0] * len(self.seen)
        self.routes = []
        waiting = (
            _shuffled(self.departures.copy(), self.rng) if any_route else self.departures[::-1]
        )
        while waiting and repairs:
            departure = waiting.pop()
            if not self._explain(departure, any_route):
                waiting += self._make_room(departure)
                repairs -= 1
        return not waiting

    def _explain(self, departure: int, any_route: bool) -> bool:
        earlier = [number for number in self.arrivals[self.seen[departure]] if number < departure]
        for arrival in _shuffled(earlier, self.rng) if self.has_copies else earlier[-1:]:
            route = [arrival]
            if not self.claimed[arrival] and self._lead(route, departure, [], any_route):
                self._keep(route)
                return True
        return False

    def _lead(self, route: list[int], departure: int, tried: list[int], any_route: bool) -> bool:
        """Extend a route as far as a departure, or leave it as it was."""
        place, at = self.targets[route[-1]], self.entries[route[-1]]
        moves_by_place, spare = self.moves_by_place[place], self.spare[place]
        ways: list[int] = []
        while (
            spare[at] > 0 and at + 1 < len(moves_by_place) and moves_by_place[at + 1] <= departure
        ):
            at += 1
            number = moves_by_place[at]
            blank = self.seen[number] == NONE and not self.claimed[number]
            if self.sources[number] == place and (blank or number == departure):
                ways.append(number)
        for number in _shuffled(ways, self.rng) if any_route else ways[::-1]:
            if number not in tried:
                tried.append(number)
                route.append(number)
                if number == departure or self._lead(route, departure, tried, any_route):
                    return True
                route.pop()
        return False

    def _make_room(self, departure: int) -> list[int]:
        """Lift other routes until this departure has one. Returns those that then lack theirs.

        The routes that have failed least often are lifted first, so the search does not go round.
        """
        self.failures[departure] += 1
        rivals = self._rivals(departure)
        lifted: list[list[int]] = []
        while not self._explain(departure, True):
            route = rivals.pop() if rivals else self.routes[self.rng.below(len(self.routes))]
            self.routes.remove(route)
            self._reserve(route, -1)
            lifted.append(route)
        displaced: list[int] = []
        for route in lifted:
            if self._is_clear(route):
                self._keep(route)
            else:
                displaced.append(route[-1])
        return displaced

    def _rivals(self, departure: int) -> list[list[int]]:
        """The routes that may be in a departure's way, with those that failed least often last.

        They carry the same card, or use the same hand or one that handed it a card unseen.
        """
        hands = 1 << self.sources[departure]
        for number in range(departure, 0, -1):
            handed = self.seen[number] == NONE and self.sources[number] != IN_DECK
            if handed and hands >> self.targets[number] & 1:
                hands |= 1 << self.sources[number]
        ranks: list[tuple[int, int]] = []
        for index, route in enumerate(self.routes):
            same_face = self.seen[route[0]] == self.seen[departure]
            if same_face or any(hands >> self.targets[number] & 1 for number in route[:-1]):
                ranks.append((4 * self.failures[route[-1]] + self.rng.below(8), index))
        return [self.routes[index] for _, index in sorted(ranks, reverse=True)]

    def _is_clear(self, route: list[int]) -> bool:
        for leg in range(len(route) - 1):
            here = route[leg]
            stay = self.spare[self.targets[here]][self.entries[here] : self.exits[route[leg + 1]]]
            if self.claimed[here] or 0 in stay:
                return False
        return True

    def _keep(self, route: list[int]) -> None:
        self.routes.append(route)
        self._reserve(route, 1)

    def _reserve(self, route: list[int], count: int) -> None:
        for leg in range(len(route) - 1):
            here = route[leg]
            self.claimed[here] = count > 0
            spare = self.spare[self.targets[here]]
            for at in range(self.entries[here], self.exits[route[leg + 1]]):
                spare[at] -= count

    def _fill_blanks(self) -> list[list[int]]:
        self.faces = self.seen.copy()
        for route in self.routes:
            for number in route:
                self.faces[number] = self.seen[route[0]]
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


def redraw(position: Position, seat: int | None, rng: Rng) -> None:
    """Change a clone into a position that fits the seat's knowledge and can be played on."""
    card_history = _remembered(position.card_moves(), position.options.full_decks[VINE])
    samplers = [
        DeckSampler(deck, cards, rng) for deck, cards in enumerate(position.options.full_decks)
    ]
    for each in card_history:
        face = each.card if each.audience == EVERYONE or sees(each.audience, seat) else NONE
        samplers[deck_of(each.card)].add(face, each.source, each.target)
    for tries in range(MAX_TRIES):
        _lay_out(position, [sampler.solve(tries >= DIRECT_TRIES) for sampler in samplers])
        if position.actor < 0 or position.actor == seat or position.can_go_on():
            position.card_history = None
            for each in card_history:
                face = samplers[deck_of(each.card)].next_face()
                position.record_card_move(face, each.source, each.target, each.audience)
            return
    raise AssertionError("no deal lets the pending action be finished")


def _lay_out(position: Position, endings: list[list[list[int]]]) -> None:
    pledges: list[int] = []
    for deck, places in enumerate(endings):
        position.decks[deck] = sorted(places[IN_DECK])
    for each in position.estates:
        each.hand = sorted([card for places in endings for card in places[each.seat]])
        pledges += [
            pack_pledge(card, each.seat) for by in endings for card in by[PLEDGED + each.seat]
        ]
    position.pledges = tuple(sorted(pledges, key=pledge_order))
