"""How often each bot picks the move that a real game's winner made, where there was a choice.

python benchmarks/against_people.py ../shared/rules/games/tokaido/*.insuto
"""

from __future__ import annotations

import random
import sys
from pathlib import Path

import insuto
from insuto.kernel.records.replay import replay

SECONDS = 0.02


def main(*paths: str) -> None:
    bots = {level: insuto.bot(level, 0, SECONDS) for level in ("random", "normal", "expert")}
    agreed, choices, rng = dict.fromkeys(bots, 0), 0, random.Random(0)
    for path in paths:
        history = replay(Path(path).read_bytes()).history
        state, places = history.origin.clone(), history.state.places()
        for entry in history.entries:
            if entry.actor >= 0 and places[entry.actor] == 1 and len(state.legal_moves()) > 1:
                choices += 1
                for level, bot in bots.items():
                    agreed[level] += bot.choose(state.resample(entry.actor, rng)) == entry.move
            state.apply(entry.move)
    for level, count in agreed.items():
        print(f"{level}: {count / choices:.1%} of {choices} choices in {len(paths)} games")


if __name__ == "__main__":
    main(*sys.argv[1:])
