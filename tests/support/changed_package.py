"""Runs code on an edited copy of the package, to show what a later change would do."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import insuto
from tests.support.shared import ROOT


class ChangedPackage:
    """A copy of `insuto` in `folder`. It has no compiled extensions, so that edits take effect."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.package = self.folder / "insuto"
        left_out = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(Path(insuto.__file__).parent, self.package, ignore=left_out)

    def read(self, path):
        """The text of a file, named from the package's folder, such as `games/tokaido/game.py`."""
        return (self.package / path).read_text(encoding="utf-8")

    def write(self, path, text):
        (self.package / path).write_text(text, encoding="utf-8")

    def replace(self, path, old, new):
        """Replace a text that stands exactly once in a file."""
        text = self.read(path)
        assert text.count(old) == 1, f"{path} has {old!r} {text.count(old)} times"
        self.write(path, text.replace(old, new))

    def run(self, code, given=None):
        """Run code in a new process that imports the copy, and may import `tests` too.

        The code finds `given` under that name, and what it assigns to `result` is returned.
        Both travel as JSON.
        """
        program = "\n".join(
            [
                "import json, sys, insuto",
                f"assert insuto.__file__ == {str(self.package / '__init__.py')!r}, insuto.__file__",
                "given, result = json.load(sys.stdin), None",
                f"exec({code!r})",
                "print('\\n' + json.dumps(result))",
            ]
        )
        finished = subprocess.run(
            [sys.executable, "-c", program],
            input=json.dumps(given),
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join([str(self.folder), str(ROOT)])},
            check=False,
        )
        assert finished.returncode == 0, finished.stderr
        return json.loads(finished.stdout.splitlines()[-1])
