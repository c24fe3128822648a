"""Encounters on the road."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import (
    ARTISAN,
    ENCOUNTERS,
    NOBLE,
    NOBLE_COINS,
    SAMURAI,
    SAMURAI_POINTS,
    SEA,
    SHRINE_MAIDEN,
    UMEGAE,
    YOSHIYASU,
)
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.panoramas import take_view, unfinished
from insuto.games.tokaido.rules.position import (
    ARTISAN_GIFT,
    DRAW_ENCOUNTER,
    GUIDE_VIEW,
    HELD,
    PICK_ENCOUNTER,
    Position,
)
from insuto.kernel.cards.deck import OUT, PILE
from insuto.kernel.events import EVERYONE, Refusal, only
from insuto.kernel.steps import Decision, Draw

FUNCTIONARY_SEES: Final = 2  # TK-53
RULES: Final = ["TK-37a", "TK-37a", "TK-37a", "TK-37c", "TK-37b", "TK-37e", "TK-37d"]


def begin_encounter(journey: Position) -> None:
    pawn = journey.pawn
    if pawn.traveller == UMEGAE:  # TK-58
        pawn.coins += 1
        if journey.narrating:
            journey.emit("performed", "TK-58", seat=pawn.seat, coins=1, points=1)
    journey.draw(DRAW_ENCOUNTER)


def _meet(journey: Position, card: int) -> None:
    """TK-37: keep the card and apply it."""
    pawn = journey.pawn
    coins = NOBLE_COINS if card == NOBLE else 0
    donation = 1 if card == SHRINE_MAIDEN else 0
    pawn.encounters += (card,)
    pawn.coins += coins
    pawn.donated += donation
    if journey.narrating:
        points = SAMURAI_POINTS if card == SAMURAI else donation
        name = ENCOUNTERS[card]
        journey.emit("met", RULES[card], seat=pawn.seat, encounter=name, coins=coins, points=points)
    if card == ARTISAN and journey.souvenirs.top:
        journey.draw(ARTISAN_GIFT)
    elif card <= SEA and not pawn.has_finished(card):
        take_view(journey, card)
        end_stop(journey)
    elif card <= SEA and unfinished(pawn):
        journey.ask(GUIDE_VIEW)
    else:
        end_stop(journey)


class DrawEncounter(Draw[Position]):
    def bag(self, journey: Position) -> list[int]:
        return journey.encounters.pile.top

    def audience(self, journey: Position) -> int:
        return only(journey.pawn.seat) if journey.pawn.traveller == YOSHIYASU else EVERYONE

    def make(self, journey: Position, choice: int) -> None:
        deck = journey.encounters
        if journey.pawn.traveller != YOSHIYASU:
            deck.move(choice, PILE, OUT, EVERYONE)
            _meet(journey, choice)
            return
        seat = journey.pawn.seat
        deck.move(choice, PILE, HELD, only(seat))
        if len(deck.hands[HELD]) == FUNCTIONARY_SEES:
            if journey.narrating:
                held = [ENCOUNTERS[card] for card in deck.hands[HELD]]
                journey.emit_private(
                    only(seat), {"encounter": held}, "weighing", "TK-53", seat=seat
                )
            journey.ask(PICK_ENCOUNTER)


class PickEncounter(Decision[Position]):
    """TK-53."""

    def choices(self, journey: Position) -> list[int]:
        return sorted(set(journey.encounters.hands[HELD]))

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        if choice in journey.encounters.hands[HELD]:
            return None
        return Refusal("encounter-not-drawn", "TK-53", encounter=ENCOUNTERS[choice])

    def is_private(self, journey: Position) -> bool:
        return True

    def make(self, journey: Position, choice: int) -> None:
        journey.encounters.move(choice, HELD, OUT, EVERYONE)
        journey.encounters.bury(HELD)
        _meet(journey, choice)
