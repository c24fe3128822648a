"""How long `import insuto` and starting a game take in a new process: the median of 21."""

from __future__ import annotations

import statistics
import subprocess
import sys

import insuto

TIMED = """
import sys, time
started = time.perf_counter()
import insuto
insuto.game(sys.argv[1]).start(4)
print(1000 * (time.perf_counter() - started))
"""

if __name__ == "__main__":
    for game in insuto.game_ids():
        command = [sys.executable, "-c", TIMED, game]
        times = [float(subprocess.check_output(command)) for _ in range(21)]
        print(f"{game:14} {statistics.median(times):.0f} ms")
