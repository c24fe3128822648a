"""Opens the table from a checkout. The rules stay plain Python, so nobody waits for a compiler."""

from __future__ import annotations

import os
import subprocess
import sys
from contextlib import suppress

from environment import PINS, ROOT, TABLE_SOURCES, Environment, say


def main() -> int:
    environment = Environment(".venv")

    def install() -> None:
        say("Installing Insuto and building its table. This takes about a minute, once.")
        environment.pip("--constraint", PINS, "--editable", ROOT)

    if not (ROOT / "src/insuto/static/index.html").exists():
        environment.forget("insuto")
    environment.refresh("insuto", (*TABLE_SOURCES, "scripts/pins.txt"), install)
    command = [str(environment.programs / "insuto"), "serve", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main())
