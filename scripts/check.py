"""Lints everything, builds the wheel and the site once, and runs the tests against them.

With --quick it compiles nothing, and runs the fast checks on the source as it is.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from environment import ROOT, TABLE_SOURCES, Environment, development_environment, run, say

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"
PLAYWRIGHTS_OWN = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
COMPILED = "compiled"
QUICK = "tests/games tests/kernel tests/tables tests/service tests/test_layout.py"
WHEEL_SOURCES = (*TABLE_SOURCES, "scripts/pins.txt", "src/**/*")


def lint_python(environment: Environment) -> None:
    say("Checking the Python")
    run(environment.programs / "ruff", "check")
    run(environment.programs / "ruff", "format", "--check")
    run(environment.programs / "lint-imports", PYTHONPATH=str(ROOT / "src"), PYTHONUTF8="1")


def check_types(environment: Environment) -> None:
    say("Checking the types")
    run(environment.programs / "mypy")
    run(environment.python, "scripts/generate_types.py", "--check", PYTHONPATH=str(ROOT / "src"))
    environment.npm("run", "check")


def install_from_debian(*packages: str) -> None:
    """Does nothing unless this is root on a system with apt, as a fresh CI machine is."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages]
        subprocess.call(command, env=quietly)


def found_or_installed(name: str, package: str, find: Callable[[], str]) -> str:
    """What `find` returns, after installing Debian's package if need be. Empty only outside CI."""
    if not find():
        say(f"Installing {name}")
        install_from_debian(package)
    if not find():
        if os.environ.get("CI"):
            sys.exit(f"{name} could not be installed.")
        say(f"There is no {name}, so its tests will be skipped")
    return find()


def postgresql() -> str:
    """The folder of PostgreSQL's programs."""

    def find() -> str:
        on_path = map(Path, filter(None, [shutil.which("initdb")]))
        programs = [*on_path, *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
        return str(programs[0].resolve().parent) if programs else ""

    named = os.environ.get("INSUTO_POSTGRESQL")
    return named or found_or_installed("PostgreSQL", "postgresql", find)


def firefox() -> str:
    named = os.environ.get("INSUTO_FIREFOX")
    package = "firefox-esr"
    return named or found_or_installed("Firefox", package, lambda: shutil.which(package) or "")


def install_wheel(environment: Environment) -> Path:
    folder = environment.folder / "wheel"

    def build() -> None:
        say("Building the wheel")
        shutil.rmtree(folder, ignore_errors=True)
        command = ("-m", "build", "--wheel", "--no-isolation", "--outdir", folder)
        run(environment.python, *command, INSUTO_BUILD_CACHE=str(environment.folder / COMPILED))
        environment.pip("--force-reinstall", "--no-deps", *folder.glob("*.whl"))

    environment.refresh("wheel", WHEEL_SOURCES, build)
    return next(folder.glob("*.whl"))


def build_site(environment: Environment) -> Path:
    """It is built with the installed wheel, so that must be up to date."""
    folder = environment.folder / "site"

    def build() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        run(environment.python, "scripts/build_site.py", folder)

    environment.refresh("site", (*WHEEL_SOURCES, "scripts/*site*", "docs/**/*.md"), build)
    return folder


def chromium(environment: Environment) -> str:
    """The path of a Chromium, installed first if there is none."""
    if not shutil.which(HEADLESS_SHELL):  # Most tests use it where it is there.
        install_from_debian(HEADLESS_SHELL, "fonts-noto-cjk")
    named = os.environ.get("INSUTO_CHROMIUM")
    if found := named or next(filter(None, map(shutil.which, BROWSERS)), None):
        return found
    own = subprocess.check_output([environment.python, "-c", PLAYWRIGHTS_OWN], text=True).strip()
    if Path(own).exists():
        return own
    say("Installing Chromium")
    install_from_debian("chromium", "fonts-noto-cjk")
    if found := shutil.which("chromium"):
        return found
    run(environment.python, "-m", "playwright", "install", "chromium")
    return own


def pytest(environment: Environment, *more: str, **variables: str) -> None:
    say("Running the tests")
    environment.npm("test")
    workers = str(min(4, os.cpu_count() or 1))
    options = ("-q", "--numprocesses", workers, "--dist", "worksteal", *more, *sys.argv[1:])
    run(environment.programs / "pytest", *options, folder=ROOT, **variables)


def register_games(environment: Environment) -> None:
    """Install the package's entry points. The source on `PYTHONPATH` then hides its modules."""

    def install() -> None:
        environment.forget("wheel")
        options = ("--force-reinstall", "--no-deps", "--no-build-isolation")
        environment.pip(*options, ROOT, INSUTO_NO_COMPILE="1", INSUTO_SKIP_WEB="1")

    environment.refresh("entry-points", ("pyproject.toml",), install)


def main() -> None:
    environment = development_environment()
    lint_python(environment)
    if "--quick" in sys.argv[1:]:
        register_games(environment)
        pytest(environment, "-o", f"testpaths={QUICK}", PYTHONPATH=str(ROOT / "src"))
        return
    check_types(environment)
    browser = chromium(environment)
    second_browser = firefox()
    database = postgresql()
    wheel = install_wheel(environment)
    run(environment.programs / "insuto", "--version")
    pytest(
        environment,
        INSUTO_BUILD_CACHE=str(environment.folder / COMPILED),
        INSUTO_CHROMIUM=browser,
        INSUTO_FIREFOX=second_browser,
        INSUTO_POSTGRESQL=database,
        INSUTO_SITE=str(build_site(environment)),
        INSUTO_WHEEL=str(wheel),
    )


if __name__ == "__main__":
    main()
