"""What importing the bots loads."""

import subprocess
import sys

SCRIPT = """
import sys
sys.modules.update(dict.fromkeys(["multiprocessing", "subprocess", "threading"]))
import insuto.bots.levels, insuto.bots.registry, insuto.bots.search
insuto.bots.registry.add([])
print(*insuto.bots.registry.names())
del sys.modules["threading"]
for game_id in insuto.game_ids():
    insuto.game(game_id).start(3)
print([name for name in ("bs4", "jinja2", "pebble", "insuto.bots.custom") if name in sys.modules])
"""


def test_the_bots_import_without_processes_or_threads_and_start_up_loads_no_late_library():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert printed.splitlines() == ["random easy normal expert", "[]"]
