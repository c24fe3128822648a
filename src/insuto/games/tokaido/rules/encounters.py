"""Encounters on the road."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import (
    ARTISAN,
    ENCOUNTER_RULE,
    ENCOUNTERS,
    NOBLE,
    NOBLE_COINS,
    NOT_A_GUIDE,
    PANORAMA_OF_GUIDE,
    SAMURAI,
    SAMURAI_POINTS,
    SHRINE_MAIDEN,
)
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.panoramas import take_panorama_card, unfinished
from insuto.games.tokaido.rules.position import (
    ARTISAN_GIFT,
    DRAW_ENCOUNTER,
    GUIDE_PANORAMA,
    HELD,
    PICK_ENCOUNTER,
    Position,
)
from insuto.kernel.cards.deck import OUT, PILE
from insuto.kernel.events import EVERYONE, Refusal, only
from insuto.kernel.steps import Decision, Draw


def perform(position: Position) -> None:
    """TK-58: what some travellers gain at an encounter, before any card is drawn."""
    pawn = position.pawn
    coins, points = pawn.traveller.encounter_coins, pawn.traveller.encounter_points
    pawn.coins += coins
    if position.narrating and (coins or points):
        position.emit("performed", pawn.traveller.rule, seat=pawn.seat, coins=coins, points=points)


def begin_encounter(position: Position) -> None:
    perform(position)
    draw_encounter(position)


def draw_encounter(position: Position) -> None:
    """Only the extra stops that amulets allow can empty the pile. It then gives nothing."""
    if position.encounters.pile.top:
        position.draw(DRAW_ENCOUNTER)
        return
    if position.narrating:
        position.emit("pile-empty", "TX-11", seat=position.pawn.seat)
    end_stop(position)


def _meet(position: Position, card: int) -> None:
    """TK-37: keep the card and apply it."""
    pawn = position.pawn
    coins = NOBLE_COINS if card == NOBLE else 0
    donation = 1 if card == SHRINE_MAIDEN else 0
    pawn.encounters += (card,)
    pawn.coins += coins
    pawn.donated += donation
    if position.narrating:
        points = SAMURAI_POINTS if card == SAMURAI else donation
        name = ENCOUNTERS[card]
        position.emit(
            "met", ENCOUNTER_RULE[card], seat=pawn.seat, encounter=name, coins=coins, points=points
        )
    panorama = PANORAMA_OF_GUIDE[card]
    if card == ARTISAN and position.souvenirs.top:
        position.draw(ARTISAN_GIFT)
    elif panorama != NOT_A_GUIDE and not pawn.has_finished(panorama):
        take_panorama_card(position, panorama)
        end_stop(position)
    elif panorama != NOT_A_GUIDE and unfinished(pawn):
        position.ask(GUIDE_PANORAMA)
    else:
        end_stop(position)


class DrawEncounter(Draw[Position]):
    """TK-37. A traveller who draws more than one card draws them in secret."""

    def bag(self, position: Position) -> list[int]:
        return position.encounters.pile.top

    def audience(self, position: Position) -> int:
        pawn = position.pawn
        return EVERYONE if pawn.traveller.encounters_drawn == 1 else only(pawn.seat)

    def make(self, position: Position, choice: int) -> None:
        deck = position.encounters
        traveller = position.pawn.traveller
        if traveller.encounters_drawn == 1:
            deck.move(choice, PILE, OUT, EVERYONE)
            _meet(position, choice)
            return
        seat = position.pawn.seat
        deck.move(choice, PILE, HELD, only(seat))
        if len(deck.hands[HELD]) == traveller.encounters_drawn or not deck.pile.top:
            if position.narrating:
                held = [ENCOUNTERS[card] for card in deck.hands[HELD]]
                position.emit_private(
                    only(seat), {"encounter": held}, "weighing", traveller.rule, seat=seat
                )
            position.ask(PICK_ENCOUNTER)


class PickEncounter(Decision[Position]):
    """TK-53: of the cards drawn, one is kept and the rest go under the pile unseen."""

    def choices(self, position: Position) -> list[int]:
        return sorted(set(position.encounters.hands[HELD]))

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice in position.encounters.hands[HELD]:
            return None
        return Refusal("encounter-not-drawn", self.rule, encounter=ENCOUNTERS[choice])

    def is_private(self, position: Position) -> bool:
        return True

    def make(self, position: Position, choice: int) -> None:
        position.encounters.move(choice, HELD, OUT, EVERYONE)
        position.encounters.bury(HELD)
        _meet(position, choice)
