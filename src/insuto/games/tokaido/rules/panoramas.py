"""Panorama cards, and the two ways of choosing one."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import PANORAMAS
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.move_table import NO_PANORAMA
from insuto.games.tokaido.rules.position import INN_PANORAMA, Pawn, Position
from insuto.games.tokaido.rules.scoring import award
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision


def unfinished(pawn: Pawn) -> list[int]:
    return [panorama for panorama in range(len(PANORAMAS)) if not pawn.has_finished(panorama)]


def is_unclaimed(position: Position, panorama: int) -> bool:
    """Whether the achievement for finishing this panorama first is still to be had."""
    return not any(panorama in pawn.achievements for pawn in position.pawns)


def take_panorama_card(position: Position, panorama: int) -> None:
    """TK-36, TK-61: take the next card, and the achievement if it is the first to finish."""
    pawn = position.pawn
    pawn.panoramas[panorama] += 1
    if position.narrating:
        cards = pawn.panoramas[panorama]
        name = PANORAMAS[panorama]
        position.emit("viewed", "TK-36", seat=pawn.seat, panorama=name, card=cards, points=cards)
    if pawn.has_finished(panorama) and is_unclaimed(position, panorama):
        award(position, pawn, panorama)


class ChoosePanorama(Decision[Position]):
    """A guide's substitute card, which may be declined (TK-37a), or an inn's, which may not."""

    def choices(self, position: Position) -> list[int]:
        panoramas = unfinished(position.pawn)
        if position.step != INN_PANORAMA:
            panoramas.append(NO_PANORAMA)
        return panoramas

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice == NO_PANORAMA:
            return Refusal("must-sketch", self.rule) if position.step == INN_PANORAMA else None
        if position.pawn.has_finished(choice):
            return Refusal("view-finished", "TK-36", panorama=PANORAMAS[choice])
        return None

    def make(self, position: Position, choice: int) -> None:
        if choice != NO_PANORAMA:
            take_panorama_card(position, choice)
        elif position.narrating:
            position.emit("no-view", "TK-37a", seat=position.pawn.seat)
        end_stop(position)
