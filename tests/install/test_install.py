"""Each way of installing gives an Insuto that plays, away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from insuto import game_ids
from insuto.kernel.state import is_compiled
from tests.support.running import Server
from tests.support.shared import ROOT

pytestmark = pytest.mark.skipif(
    "INSUTO_WHEEL" not in os.environ, reason="needs the wheel that scripts/test builds"
)
ENGINE = "compiled" if is_compiled() else "interpreted"
NOT_IN_A_CLONE = shutil.ignore_patterns(
    ".git", ".venv*", ".*_cache", "__pycache__", "node_modules", "static", "dist"
)
ON_ITS_OWN = ("env", "-u", "PYTHONPATH")
NO_COMPILER = {"CC": "no-such-compiler"}

either_way = pytest.mark.parametrize(
    "compiler",
    [
        pytest.param(False, id="no compiler"),
        pytest.param(True, id="compiler", marks=pytest.mark.full),
    ],
)


def output(*command, folder, **environment):
    result = subprocess.run(
        [*ON_ITS_OWN, *command],
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def installed(source, folder, compiler, **environment):
    venv.create(folder / "env", with_pip=True, symlinks=True)
    pip = [folder / "env/bin/pip", "install", "--constraint", ROOT / "scripts/pins.txt"]
    output(*pip, source, folder=folder, **environment, **({} if compiler else NO_COMPILER))
    return folder / "env/bin/insuto"


def plays(command, folder):
    with Server(folder / "insuto.sqlite3", [*ON_ITS_OWN, *command], folder) as server:
        for game_id in game_ids():  # A lesson needs the game's rules, data and words.
            assert server.http.get(f"/api/games/{game_id}/lessons/basics").json()["steps"]
        script = server.http.get("/").text.split('src="./')[1].split('"')[0]
        assert server.http.get(script).status_code == 200
        return server.table(["human", "bot:normal"]).play()["over"]


@pytest.fixture
def checkout(tmp_path):
    return shutil.copytree(ROOT, tmp_path / "a checkout", ignore=NOT_IN_A_CLONE)


@either_way
def test_the_wheel(tmp_path, compiler):
    insuto = installed(os.environ["INSUTO_WHEEL"], tmp_path, compiler)
    assert f"({ENGINE})" in output(insuto, "--version", folder=tmp_path)
    assert plays([insuto, "serve"], tmp_path)


@either_way
def test_the_sdist(tmp_path, checkout, compiler):
    """It needs nothing from npm. Its compiled rules come from the cache that the wheel filled."""
    build = ["-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path]
    output(sys.executable, *build, folder=checkout)
    shutil.rmtree(checkout)
    (sdist,) = tmp_path.glob("*.tar.gz")
    no_npm = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    insuto = installed(sdist, tmp_path, compiler, **no_npm)
    version = output(insuto, "--version", folder=tmp_path)
    assert f"({ENGINE if compiler else 'interpreted'})" in version
    assert plays([insuto, "serve"], tmp_path)


@either_way
def test_a_git_url(tmp_path, checkout, compiler):
    """The one test that compiles afresh."""
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], [*who, "commit", "--no-gpg-sign", "-m", "All"]):
        output("git", *command, folder=checkout)
    insuto = installed(f"git+{checkout.as_uri()}", tmp_path, compiler, INSUTO_BUILD_CACHE="")
    shutil.rmtree(checkout)
    version = output(insuto, "--version", folder=tmp_path)
    assert f"({ENGINE if compiler else 'interpreted'})" in version
    assert plays([insuto, "serve"], tmp_path)


def test_scripts_play_in_a_fresh_checkout(tmp_path, checkout):
    assert plays([checkout / "scripts/play"], tmp_path)
