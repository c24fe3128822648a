import json
import os
import re
import socket

import pytest

from insuto import game_ids
from insuto.kernel.state import is_compiled
from insuto.lab.statistics import wilson_interval
from tests.kernel.test_records import TYPED
from tests.support.running import insuto


def error_of(*arguments, **environment):
    """The one line with which a command fails."""
    result = insuto(*arguments, **environment)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    return result.stderr


def test_version_says_which_build_is_running():
    assert insuto("--version").stdout.endswith(
        "(compiled)\n" if is_compiled() else "(interpreted)\n"
    )


def test_replay_reports_every_file_and_fails_if_one_does(tmp_path):
    contents = [TYPED.replace("3 go 7", "3 go 15"), TYPED, TYPED.replace("samurai", "?")]
    paths = [tmp_path / f"{number}.insuto" for number in range(3)]
    for path, content in zip(paths, contents, strict=True):
        path.write_text(content, encoding="utf-8")
    result = insuto("replay", "--json", *paths)
    broken, sound, partial = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, broken["line"], broken["rule"]) == (1, 14, "TK-22")
    assert (sound["over"], sound["scores"], sound["places"]) == (False, [3, 2, 0], [1, 2, 3])
    assert partial["partial"]
    assert "partial record" in insuto("replay", paths[2]).stdout
    assert "line 14: Nobody may walk past an inn" in error_of("replay", paths[0])
    assert "14行目：旅籠" in error_of("replay", paths[0], LC_ALL="ja_JP.UTF-8", PYTHONUTF8="1")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay nowhere.insuto", "No such file"),
        ("replay .", "directory"),
        ("arena chess easy easy", "no game called “chess”"),
        ("arena tokaido easy", "cannot be played by 1"),
        ("arena tokaido easy genius --workers 2", "no bot called “genius”"),
        ("arena tokaido easy easy --option speed=1", "no option “speed”"),
        ("arena tokaido easy easy --option gastronomy", "NAME=VALUE"),
        ("bench chess", "no game called “chess”"),
        ("data export tokaido", "takes no map or data file"),
        ("serve --port 0 --db mysql://localhost/x", "must be a SQLite file"),
        ("serve --port 0 --limit socket=5", "sockets-per-client"),
        ("serve --port 0 --limit sockets=many", "must be a number above 0"),
        ("serve --port 0 --proxy caddy", "“caddy” is not a proxy"),
        ("serve --port 0 --public-url games.example", "not a public address"),
    ],
)
def test_bad_input_gets_one_clear_message(arguments, cause):
    assert cause in error_of(*arguments.split())


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in error_of(
            "serve", "--port", port, "--db", tmp_path / "db"
        )


def test_an_address_for_friends_who_cannot_get_in_is_refused(tmp_path):
    options = ["--port", 0, "--db", tmp_path / "db", "--friends-address", "10.0.0.7"]
    assert "needs --host 0.0.0.0" in error_of("serve", *options)


@pytest.mark.parametrize("name", [".", "notes.txt", "notes.txt/insuto.db"])
def test_an_unwritable_database_is_named(tmp_path, name):
    (tmp_path / "notes.txt").write_text("These are somebody's notes, and no database at all." * 9)
    message = error_of("serve", "--port", 0, "--db", tmp_path / name)
    assert f"Cannot write the database {tmp_path / name}" in message
    assert (tmp_path / "notes.txt").read_text().startswith("These are")


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="an XDG path")
def test_the_database_is_in_the_users_data_folder_by_default(tmp_path):
    (tmp_path / "insuto/insuto.sqlite3").mkdir(parents=True)
    message = error_of("serve", "--port", 0, XDG_DATA_HOME=str(tmp_path))
    assert str(tmp_path / "insuto/insuto.sqlite3") in message


def test_a_seeded_arena_gives_the_same_results_on_any_number_of_workers():
    def results(seed, workers):
        bots = ["tokaido", "easy", "normal", "easy", "--option", "preset=japanese-text"]
        result = insuto(
            "arena", *bots, "--games", 12, "--seed", seed, "--workers", workers, "--json"
        )
        return json.loads(result.stdout)["results"]

    first = results(seed=4, workers=1)
    assert [each["bot"] for each in first] == ["easy", "normal", "easy"]
    assert sum(each["wins"] for each in first) == pytest.approx(12)
    assert first == results(seed=4, workers=2) != results(seed=5, workers=1)


def test_the_interval_of_a_win_rate_is_wilsons():
    assert wilson_interval(81 / 263, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("language", ["C.UTF-8", "ja_JP.UTF-8"])
def test_a_narrow_terminal_cuts_no_figure_short(language):
    command = ["bench", "age-of-steam", "--seconds", 0.001]
    table = insuto(*command, COLUMNS="80", LC_ALL=language).stdout
    assert len(re.findall(r"(?: +[\d,]+){5} +[\d.]+ µs +[\d.]+ kB", table)) == 6  # The maps.
    assert "…" not in table


def test_arena_and_bench_print_tables():
    assert "95% interval" in insuto("arena", "tokaido", "easy", "random", "--games", 2).stdout
    table = insuto("bench", "--seconds", 0.01).stdout
    assert all(word in table for word in ("Moves/s", "Games/s", "Clone", "µs", *game_ids()))
