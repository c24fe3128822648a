"""Makes the example game's package look installed, without building it."""

import os
import tomllib

from tests.support.shared import ROOT

PIG = ROOT / "examples/pig"


def pig_path(folder):
    """A `PYTHONPATH` with the package, and the metadata that pip would write for it."""
    project = tomllib.loads((PIG / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    info = folder / "insuto_pig-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n"
    )
    ((group, games),) = project["entry-points"].items()
    entries = "".join(f"{name} = {target}\n" for name, target in games.items())
    (info / "entry_points.txt").write_text(f"[{group}]\n{entries}")
    return os.pathsep.join(filter(None, [str(folder), str(PIG), os.environ.get("PYTHONPATH")]))
