"""Runs one of these scripts on the checkout's source, in the development environment."""

from __future__ import annotations

import sys
from pathlib import Path

from environment import ROOT, development_environment, run

if __name__ == "__main__":
    script, *arguments = sys.argv[1:]
    python, path = development_environment().python, ROOT / "scripts" / script
    run(python, path, *arguments, folder=Path.cwd(), PYTHONPATH=str(ROOT / "src"))
