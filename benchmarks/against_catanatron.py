"""Prints each game's moves a second as a multiple of Catanatron's, measured in one run.

    pip install . catanatron
    python benchmarks/against_catanatron.py ../shared/tools/peer_speed.py [GAME...]

Catanatron is measured by that script. Its rounds and ours alternate, and the median ratio is kept.
"""

from __future__ import annotations

import runpy
import statistics
import sys

import insuto
from insuto.kernel.state import is_compiled
from insuto.lab import bench

RUNS = 5


def main(peer_script: str, *game_ids: str) -> None:
    peers = runpy.run_path(peer_script)
    print("Insuto is", "compiled" if is_compiled() else "interpreted")
    for game_id in game_ids or insuto.game_ids():
        for setup in bench.setups(insuto.game(game_id)):
            runs = [
                (peers["measure"](peers["Catanatron"]())["actions_per_cpu_s"], bench.measure(setup))
                for _ in range(RUNS)
            ]
            peer = statistics.median(theirs for theirs, _ in runs)
            random = statistics.median(ours.moves_per_second / theirs for theirs, ours in runs)
            real = statistics.median(
                ours.bot_game_moves_per_second / theirs for theirs, ours in runs
            )
            print(
                f"{runs[0][1].game}: random play {random:.1f} times, bots' games {real:.1f} times "
                f"Catanatron's {peer:,.0f} moves a second"
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
