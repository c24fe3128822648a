"""`scripts/site OUT` sets up what it needs, and writes over nothing but an earlier site."""

import os
import shutil
import subprocess

import pytest

from tests.install.test_install import NOT_IN_A_CLONE
from tests.site.support import make_move, see_turn_of, start_tokaido
from tests.support.shared import ROOT


@pytest.mark.full
def test_a_fresh_checkout_builds_a_site_that_plays_and_spares_other_files(visit, files, tmp_path):
    checkout = shutil.copytree(ROOT, tmp_path / "a checkout", ignore=NOT_IN_A_CLONE)
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def build(out):
        command = [checkout / "scripts/site", out]
        return subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True, text=True)

    letter = tmp_path / "papers/letter.txt"
    letter.parent.mkdir()
    letter.write_text("Dear Bea")
    for out, cause in (("papers", "holds other files"), ("papers/letter.txt", "is a file")):
        refused = build(out)
        assert refused.returncode and cause in refused.stderr, refused.stderr
    assert (list(letter.parent.iterdir()), letter.read_text()) == ([letter], "Dear Bea")

    built = build("my site")
    assert built.returncode == 0, built.stderr
    files.folder = tmp_path / "my site"
    player = visit()
    start_tokaido(player)
    make_move(player, "go 4")
    see_turn_of(player, 2)
