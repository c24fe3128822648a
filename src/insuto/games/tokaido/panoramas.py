"""Panorama cards, and the two ways of choosing one."""

from __future__ import annotations

from insuto.games.tokaido.components import PANORAMAS
from insuto.games.tokaido.inn import end_stop
from insuto.games.tokaido.journey import SKETCH, Journey, Pawn
from insuto.games.tokaido.notation import NO_VIEW
from insuto.games.tokaido.scoring import award
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def unfinished(pawn: Pawn) -> list[int]:
    return [panorama for panorama in range(len(PANORAMAS)) if not pawn.has_finished(panorama)]


def is_unclaimed(journey: Journey, panorama: int) -> bool:
    """Whether the achievement for finishing this panorama first is still to be had."""
    return not any(panorama in pawn.achievements for pawn in journey.pawns)


def take_view(journey: Journey, panorama: int) -> None:
    """TK-36, TK-61."""
    pawn = journey.pawn
    pawn.panoramas[panorama] += 1
    if journey.narrating:
        cards = pawn.panoramas[panorama]
        name = PANORAMAS[panorama]
        journey.tell("viewed", "TK-36", seat=pawn.seat, panorama=name, card=cards, points=cards)
    if pawn.has_finished(panorama) and is_unclaimed(journey, panorama):
        award(journey, pawn, panorama)


class ChooseView(Decision[Journey]):
    """TK-37a: a guide's substitute, which may be declined. TK-50: Hiroshige's, which may not."""

    def choices(self, journey: Journey) -> list[int]:
        panoramas = unfinished(journey.pawn)
        if journey.step != SKETCH:
            panoramas.append(NO_VIEW)
        return panoramas

    def why_not(self, journey: Journey, choice: int) -> Refusal | None:
        if choice == NO_VIEW:
            return Refusal("must-sketch", "TK-50") if journey.step == SKETCH else None
        if journey.pawn.has_finished(choice):
            return Refusal("view-finished", "TK-36", panorama=PANORAMAS[choice])
        return None

    def make(self, journey: Journey, choice: int) -> None:
        if choice != NO_VIEW:
            take_view(journey, choice)
        elif journey.narrating:
            journey.tell("no-view", "TK-37a", seat=journey.pawn.seat)
        end_stop(journey)
