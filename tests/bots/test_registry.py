"""What importing the bots loads."""

import subprocess
import sys

import pytest

import insuto
from insuto.bots import registry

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
    assert printed.splitlines() == ["random easy casual normal seasoned expert master", "[]"]


def test_an_added_bot_keeps_a_name_that_a_newer_level_has(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "added", {})
    (file := tmp_path / "mine.py").write_text(
        "class Mine:\n    def choose(self, state): return 0\n"
    )
    registry.add([f"master={file}:Mine"])
    assert list(registry.added) == ["master"]
    assert registry.names().count("master") == 1
    with pytest.raises(insuto.Problem):
        registry.add([f"expert={file}:Mine"])
