"""Effects in which other players decide. The host is whoever played the visitor."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import ALL_DECKS, VISITOR_DECKS
from insuto.games.viticulture.rules.effects.basic import Lira
from insuto.games.viticulture.rules.effects.cards import (
    NO_CARD,
    NOT_YET,
    Discard,
    why_not_from_hand,
)
from insuto.games.viticulture.rules.effects.choices import Offer
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import GIVE, NAME, PLEDGE
from insuto.games.viticulture.rules.position import EMPTY, PLEDGED, Effect, Position, Question, Task
from insuto.kernel.bit_sets import size
from insuto.kernel.events import Refusal, only

NOT_AN_OPPONENT: Final = Refusal("not-an-opponent", "VT-90")
ALREADY_NAMED: Final = Refusal("already-named", "VT-90")
STOP_NAMING: Final = 6
PLEDGES_WANTED: Final = 3


class Everyone(Effect):
    """VT-90: offer something to the host and then to each opponent, clockwise."""

    def __init__(self, offered: Effect) -> None:
        super().__init__("", (Offer(offered),))

    def seats(self, state: Position, me: Estate) -> list[int]:
        return state.clockwise(me.seat)

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.takers = 0
        state.push_each(self.parts[0], self.seats(state, me))


class Opponents(Everyone):
    def seats(self, state: Position, me: Estate) -> list[int]:
        return state.clockwise(me.seat)[1:]


def takers(state: Position, me: Estate) -> int:
    return state.takers


def decliners(state: Position, me: Estate) -> int:
    return state.players - 1 - state.takers


class PerTaker(Effect):
    def __init__(self, reward: Effect) -> None:
        super().__init__("", (reward,))

    def run(self, state: Position, me: Estate, task: Task) -> None:
        for _ in range(state.takers):
            state.push(self.parts[0], me.seat)


class PayHost(Lira):
    def __init__(self, lira: int) -> None:
        super().__init__(-lira)

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.earn(me, self.lira, self.rule)
        state.earn(state.estates[state.host], -self.lira, self.rule)


def hand_over(state: Position, seat: int, card: int, source: int) -> None:
    """VT-355: only the giver and the host see the card."""
    audience = only(seat) | only(state.host)
    state.into_hand(state.estates[state.host], card, source, audience)
    if state.narrating:
        state.tell_card(audience, "gives", "VT-355", seat, card)


class Give(Discard):
    """Hand the host some cards."""

    def __init__(self, count: int, decks: int = ALL_DECKS) -> None:
        super().__init__(count, decks)
        self.step = "give"
        self.verb = GIVE

    def audience(self, state: Position, task: Task) -> int:
        return only(task.seat) | only(state.host)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        me.hand.remove(choice)
        hand_over(state, me.seat, choice, me.seat)
        state.push(self, me.seat, task.done + 1)


class NameOpponents(Question):
    """Name up to three opponents, with `price` lira in hand for each. Then each does `effect`."""

    def __init__(self, effect: Effect, price: int = 0) -> None:
        super().__init__("name", NAME, "", (effect,))
        self.price: Final = price
        self.reads = 0
        self.too_poor: Final = [Refusal("needs-lira", "VT-4", lira=n * price) for n in (1, 2, 3)]

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return self.too_poor[0] if me.lira < self.price else None

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return size(task.done) < min(3, state.players - 1)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_NAMING:
            return None if task.done else NOT_YET
        if choice == me.seat or choice >= state.players:
            return NOT_AN_OPPONENT
        if task.done >> choice & 1:
            return ALREADY_NAMED
        count = size(task.done)
        return self.too_poor[count] if me.lira < self.price * (count + 1) else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_NAMING:
            self.run(state, me, task)
            return
        if state.narrating:
            state.emit("named", self.rule, seat=choice)
        state.push(self, me.seat, task.done | 1 << choice)

    def run(self, state: Position, me: Estate, task: Task) -> None:
        seats = [seat for seat in state.clockwise(me.seat) if task.done >> seat & 1]
        state.push_each(self.parts[0], seats)


class Pledge(Question):
    """VT-95: put visitors forward, face down, while fewer than three are."""

    def __init__(self) -> None:
        super().__init__("pledge", PLEDGE, "VT-95")
        self.reads = VISITOR_DECKS

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return len(state.pledges) < PLEDGES_WANTED and me.holding(VISITOR_DECKS) > 0

    def audience(self, state: Position, task: Task) -> int:
        return only(task.seat)

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return [*me.kinds(VISITOR_DECKS), NO_CARD]

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice == NO_CARD else why_not_from_hand(me, choice, VISITOR_DECKS)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == NO_CARD:
            if state.narrating:
                state.emit("pledged", "VT-95", seat=me.seat, count=task.done)
            return
        me.hand.remove(choice)
        state.pledges = tuple(sorted([*state.pledges, 8 * choice + me.seat], key=pledge_order))
        state.track(choice, me.seat, PLEDGED + me.seat, only(me.seat))
        if state.narrating:
            state.tell_card(only(me.seat), "pledges", "VT-95", me.seat, choice)
        state.push(self, me.seat, task.done + 1)


def pledge_order(pledge: int) -> int:
    """By seat and then by card, so that the order tells nothing of the faces."""
    return pledge % 8 * 128 + pledge // 8


class SettlePledges(Effect):
    """VT-95: three pledges go to the host. Fewer go back, and the host does `otherwise`."""

    def __init__(self, otherwise: Effect) -> None:
        super().__init__("VT-95", (otherwise,))

    def run(self, state: Position, me: Estate, task: Task) -> None:
        enough = len(state.pledges) == PLEDGES_WANTED
        for pledge in state.pledges:
            card, seat = pledge // 8, pledge % 8
            if enough:
                hand_over(state, seat, card, PLEDGED + seat)
            else:
                state.into_hand(state.estates[seat], card, PLEDGED + seat, only(seat))
        if state.narrating and state.pledges and not enough:
            state.emit("pledges-returned", "VT-95")
        state.pledges = EMPTY
        if not enough:
            state.push(self.parts[0], me.seat)
