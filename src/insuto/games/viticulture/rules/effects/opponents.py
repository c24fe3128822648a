"""Effects in which other players decide. `visitor_seat` is the seat that played the visitor."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ALL_DECKS,
    CARDS,
    DECKS,
    MAX_PLAYERS,
    VISITOR_DECKS,
    deck_of,
)
from insuto.games.viticulture.rules.effects.basic import Lira
from insuto.games.viticulture.rules.effects.cards import (
    NO_CARD,
    NOT_YET,
    Discard,
    why_not_from_hand,
)
from insuto.games.viticulture.rules.effects.choices import Offer
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import GIVE, NAME, PLEDGE
from insuto.games.viticulture.rules.packing import pack_pledge, pledge_card, pledge_seat
from insuto.games.viticulture.rules.position import EMPTY, PLEDGED, Effect, Position, Question, Task
from insuto.kernel.bit_sets import size
from insuto.kernel.cards.pile import remove
from insuto.kernel.events import Refusal, only

NOT_AN_OPPONENT: Final = Refusal("not-an-opponent", "VT-90")
ALREADY_NAMED: Final = Refusal("already-named", "VT-90")
STOP_NAMING: Final = MAX_PLAYERS
PLEDGES_WANTED: Final = 3


class Everyone(Effect):
    """VT-90: offer something to the visitor's player and then to each opponent, clockwise."""

    kind = "offer_round"

    def __init__(self, offered: Effect) -> None:
        super().__init__("", (Offer(offered),))

    def seats(self, position: Position, me: Estate) -> list[int]:
        return position.clockwise(me.seat)

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.offers_accepted = 0
        position.push_each(self.parts[0], self.seats(position, me))


class Opponents(Everyone):
    def seats(self, position: Position, me: Estate) -> list[int]:
        return position.clockwise(me.seat)[1:]


def offers_accepted(position: Position, me: Estate) -> int:
    return position.offers_accepted


def offers_declined(position: Position, me: Estate) -> int:
    return position.players - 1 - position.offers_accepted


class PerAcceptance(Effect):
    kind = "per_acceptance"

    def __init__(self, reward: Effect) -> None:
        super().__init__("", (reward,))

    def run(self, position: Position, me: Estate, task: Task) -> None:
        for _ in range(position.offers_accepted):
            position.push(self.parts[0], me.seat)


class PayVisitorSeat(Lira):
    def __init__(self, lira: int) -> None:
        super().__init__(-lira)

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.earn(me, self.lira, self.rule)
        position.earn(position.estates[position.visitor_seat], -self.lira, self.rule)


def hand_over(position: Position, seat: int, card: int, source: int) -> None:
    """VT-355: only the giver and the visitor's player see the card."""
    audience = only(seat) | only(position.visitor_seat)
    position.into_hand(position.estates[position.visitor_seat], card, source, audience)
    if position.narrating:
        position.emit_private(
            audience,
            {"card": CARDS[card]},
            "gives",
            "VT-355",
            seat=seat,
            deck=DECKS[deck_of(card)],
            to=position.visitor_seat,
        )


class Give(Discard):
    """Hand some cards to the visitor's player."""

    def __init__(self, count: int, decks: int = ALL_DECKS) -> None:
        super().__init__(count, decks)
        self.step = "give"
        self.kind = "give"
        self.move_kind = GIVE

    def audience(self, position: Position, task: Task) -> int:
        return only(task.seat) | only(position.visitor_seat)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        remove(me.hand, choice)
        hand_over(position, me.seat, choice, me.seat)
        position.push(self, me.seat, task.done + 1)


class NameOpponents(Question):
    """Name up to three opponents, with `price` lira in hand for each. Then each does `effect`."""

    done_holds = "seats"

    def __init__(self, effect: Effect, price: int = 0) -> None:
        super().__init__("name", NAME, "", (effect,))
        self.price: Final = price
        self.depends_on_decks = 0
        self.too_poor: Final = [Refusal("needs-lira", "VT-4", lira=n * price) for n in (1, 2, 3)]

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return self.too_poor[0] if me.lira < self.price else None

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return size(task.done) < min(3, position.players - 1)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_NAMING:
            return None if task.done else NOT_YET
        if choice == me.seat or choice >= position.players:
            return NOT_AN_OPPONENT
        if task.done >> choice & 1:
            return ALREADY_NAMED
        count = size(task.done)
        return self.too_poor[count] if me.lira < self.price * (count + 1) else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_NAMING:
            self.run(position, me, task)
            return
        if position.narrating:
            card = CARDS[position.cards_in_play()[-1]]
            position.emit("named-for", self.rule, seat=choice, card=card)
            position.emit("named", self.rule, seat=choice)  # Programs may read this one.
        position.push(self, me.seat, task.done | 1 << choice)

    def run(self, position: Position, me: Estate, task: Task) -> None:
        seats = [seat for seat in position.clockwise(me.seat) if task.done >> seat & 1]
        position.push_each(self.parts[0], seats)


class Pledge(Question):
    """VT-95: put visitors forward, face down, while fewer than three are."""

    def __init__(self) -> None:
        super().__init__("pledge", PLEDGE, "VT-95")
        self.depends_on_decks = VISITOR_DECKS

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return len(position.pledges) < PLEDGES_WANTED and me.holding(VISITOR_DECKS) > 0

    def audience(self, position: Position, task: Task) -> int:
        return only(task.seat)

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return [*me.kinds(VISITOR_DECKS), NO_CARD]

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice == NO_CARD else why_not_from_hand(me, choice, VISITOR_DECKS)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == NO_CARD:
            if position.narrating:
                position.emit("pledged", "VT-95", seat=me.seat, count=task.done)
            return
        remove(me.hand, choice)
        position.pledges = tuple(
            sorted([*position.pledges, pack_pledge(choice, me.seat)], key=pledge_order)
        )
        position.record_card_move(choice, me.seat, PLEDGED + me.seat, only(me.seat))
        if position.narrating:
            position.emit_hidden_card(only(me.seat), "pledges", "VT-95", me.seat, choice)
        position.push(self, me.seat, task.done + 1)


def pledge_order(pledge: int) -> int:
    """By seat and then by card, so that the order tells nothing of the faces."""
    return pledge_seat(pledge) * len(CARDS) + pledge_card(pledge)


class SettlePledges(Effect):
    """VT-95: three pledges go to the Importer's player. Fewer go back, and `otherwise` follows."""

    kind = "settle_pledges"

    def __init__(self, otherwise: Effect) -> None:
        super().__init__("VT-95", (otherwise,))

    def run(self, position: Position, me: Estate, task: Task) -> None:
        enough = len(position.pledges) == PLEDGES_WANTED
        for pledge in position.pledges:
            card, seat = pledge_card(pledge), pledge_seat(pledge)
            if enough:
                hand_over(position, seat, card, PLEDGED + seat)
            else:
                position.into_hand(position.estates[seat], card, PLEDGED + seat, only(seat))
        if position.narrating and position.pledges and not enough:
            position.emit("pledges-returned", "VT-95")
        position.pledges = EMPTY
        if not enough:
            position.push(self.parts[0], me.seat)
