"""Panorama cards, and the two ways of choosing one."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import PANORAMAS
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.notation import NO_VIEW
from insuto.games.tokaido.rules.position import SKETCH, Pawn, Position
from insuto.games.tokaido.rules.scoring import award
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def unfinished(pawn: Pawn) -> list[int]:
    return [panorama for panorama in range(len(PANORAMAS)) if not pawn.has_finished(panorama)]


def is_unclaimed(journey: Position, panorama: int) -> bool:
    """Whether the achievement for finishing this panorama first is still to be had."""
    return not any(panorama in pawn.achievements for pawn in journey.pawns)


def take_view(journey: Position, panorama: int) -> None:
    """TK-36, TK-61."""
    pawn = journey.pawn
    pawn.panoramas[panorama] += 1
    if journey.narrating:
        cards = pawn.panoramas[panorama]
        name = PANORAMAS[panorama]
        journey.emit("viewed", "TK-36", seat=pawn.seat, panorama=name, card=cards, points=cards)
    if pawn.has_finished(panorama) and is_unclaimed(journey, panorama):
        award(journey, pawn, panorama)


class ChooseView(Decision[Position]):
    """TK-37a: a guide's substitute, which may be declined. TK-50: Hiroshige's, which may not."""

    def choices(self, journey: Position) -> list[int]:
        panoramas = unfinished(journey.pawn)
        if journey.step != SKETCH:
            panoramas.append(NO_VIEW)
        return panoramas

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        if choice == NO_VIEW:
            return Refusal("must-sketch", "TK-50") if journey.step == SKETCH else None
        if journey.pawn.has_finished(choice):
            return Refusal("view-finished", "TK-36", panorama=PANORAMAS[choice])
        return None

    def make(self, journey: Position, choice: int) -> None:
        if choice != NO_VIEW:
            take_view(journey, choice)
        elif journey.narrating:
            journey.emit("no-view", "TK-37a", seat=journey.pawn.seat)
        end_stop(journey)
