"""How many choices remain in a decision that is made several times over."""

from __future__ import annotations

from insuto.games.viticulture.rules.effects.cards import Discard, Play
from insuto.games.viticulture.rules.effects.cellar import Make
from insuto.games.viticulture.rules.effects.fields import Harvest, Plant
from insuto.games.viticulture.rules.effects.opponents import PLEDGES_WANTED, NameOpponents, Pledge
from insuto.games.viticulture.rules.effects.workers import Recall
from insuto.games.viticulture.rules.position import Position
from insuto.games.viticulture.rules.visitors.winter_effects import KeepTwo, TakeDiscards
from insuto.kernel.bit_sets import size


def choices_left(position: Position) -> int | None:
    """Counting the pending one. `None` if the pending decision is not of that kind."""
    task = position.task
    effect, me = task.effect, position.estates[task.seat]
    if isinstance(effect, (Play, Make, Plant, Harvest)):  # Compiled, `|` would build a type.
        return effect.most - task.done
    if isinstance(effect, Discard):
        return effect.left(me, task)
    if isinstance(effect, NameOpponents):
        most = min(3, position.players - 1, me.lira // effect.price if effect.price else 3)
        return most - size(task.done)
    if isinstance(effect, Recall):
        return 2 - task.done
    if isinstance(effect, Pledge):
        return PLEDGES_WANTED - len(position.pledges)
    if isinstance(effect, TakeDiscards):
        return 2 - size(task.done)
    if isinstance(effect, KeepTwo):
        return min(2 - task.done, len(position.shown))
    return None
