"""Each way of installing gives an Insuto that plays, away from the checkout."""

import os
import shutil
import subprocess
import venv

import pytest

from insuto.kernel.state import is_compiled
from tests.running import Server
from tests.shared import ROOT

pytestmark = pytest.mark.skipif(
    "INSUTO_WHEEL" not in os.environ, reason="needs the wheel that scripts/test builds"
)
ENGINE = "compiled" if is_compiled() else "interpreted"
NOT_IN_A_CLONE = shutil.ignore_patterns(
    ".git", ".venv*", ".*_cache", "__pycache__", "node_modules", "static", "dist"
)


def output(*command, folder, **environment):
    result = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def installed(source, folder, **environment):
    venv.create(folder / "env", with_pip=True, symlinks=True)
    pip = [folder / "env/bin/pip", "install", "--constraint", ROOT / "scripts/pins.txt"]
    output(*pip, source, folder=folder, **environment)
    return folder / "env/bin/insuto"


def plays(command, folder):
    with Server(folder / "insuto.sqlite3", command, folder) as server:
        script = server.http.get("/").text.split('src="./')[1].split('"')[0]
        assert server.http.get(script).status_code == 200
        return server.table(["human", "bot:normal"]).play()["over"]


@pytest.fixture
def checkout(tmp_path):
    return shutil.copytree(ROOT, tmp_path / "a checkout", ignore=NOT_IN_A_CLONE)


def test_the_wheel(tmp_path):
    insuto = installed(os.environ["INSUTO_WHEEL"], tmp_path)
    assert f"({ENGINE})" in output(insuto, "--version", folder=tmp_path)
    assert plays([insuto, "serve"], tmp_path)


@pytest.mark.parametrize("compiler", [False, pytest.param(True, marks=pytest.mark.full)])
def test_a_git_url(tmp_path, checkout, compiler):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*who, "commit", "--no-gpg-sign", "-m", "All"]):
        output("git", *command, folder=checkout)
    without = {} if compiler else {"CC": "no-such-compiler"}
    insuto = installed(f"git+{checkout.as_uri()}", tmp_path, **without)
    shutil.rmtree(checkout)
    version = output(insuto, "--version", folder=tmp_path)
    assert f"({ENGINE if compiler else 'interpreted'})" in version
    assert plays([insuto, "serve"], tmp_path)


def test_scripts_play_in_a_fresh_checkout(tmp_path, checkout):
    assert plays([checkout / "scripts/play"], tmp_path)
