"""Every code block and command in the manual is run, or `NOT_RUN` says why not."""

import importlib
import inspect
import json
import re
import shlex
import shutil

import pytest
import typer
from typer.testing import CliRunner

import insuto
import insuto.lab
from insuto.cli import app
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from tests.support import running
from tests.support.damage import played
from tests.support.example_game import pig_path
from tests.support.shared import ROOT

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.S | re.M)
PROGRAM = re.compile(r"(insuto|pip|python|py|npm|dask|tailscale|git|scripts/(play|site|test))( |$)")

NOT_RUN = {
    r"scripts/test|python -m build": "scripts/test builds, and is what runs these tests",
    r"scripts/play|pip install (\.$|git\+|insuto-)": "tests/install runs it in a new environment",
    r"scripts/site": "tests/site runs it in a fresh checkout",
    r"python -m tests": "it rewrites fixtures",
    r"pip install ": "it would change the environment of the other tests",
    r"py ": "it is for Windows, which is not tested",
    r"git clone |cd ": "the tests start from a checkout",
    r"npm ": "it is a development server that runs until it is stopped",
    r"tailscale |\S+ \{\n +reverse_proxy": "it needs an account or a public name",
    r"dask |insuto .* --cluster ": "it needs other machines; tests/lab runs a cluster on this one",
    r"python benchmarks/": "it is a measurement, which takes minutes and needs a quiet machine",
    r"insuto bench --peers": "it needs Catanatron, which the tests do not install",
    r"python examples/learner.py|insuto .*learner.py": "tests/lab/test_examples.py runs it",
    r"insuto$": "it takes the usual port and opens a browser; `insuto serve` is run",
    r"insuto (arena|study|bench|train|replay|backup|restore)$": "it only names the command",
    r"insuto .*(?<![\w-])[A-Z]+\b": "it has placeholders, so only its options are checked",
    r"(?s).*[─│]|(flowchart|graph) |src/insuto/": "it is a diagram",
    r"(?s).*\[\[(step|question)\]\]": "it is a part of a lesson; tests/teach plays the real ones",
}
EXCERPTS = {
    "measure-coins": "src/insuto/games/tokaido/teaching/hints/en.ftl",
    "[[passage]]": "src/insuto/games/tokaido/teaching/script/script.toml",
    "Game: Age of Steam": "examples/extra-maps/lakeside/en.txt",
    "## Steamers": "examples/extra-maps/lakeside/en.txt",
    "aid-stops =": "src/insuto/games/tokaido/teaching/aid/en.ftl",
    '[project.entry-points."insuto.age_of_steam': "examples/fenland/pyproject.toml",
    "[project.entry-points": "examples/pig/pyproject.toml",
    '"buyer": ': "src/insuto/games/viticulture/rules/visitors/*.py",
}
SHORTER = {
    "arena": ["--games", "1", "--workers", "1", "--iterations", "2"],
    "study": ["--games", "1", "--workers", "1", "--iterations", "2"],
    "train": ["--games", "40", "--workers", "1"],
    "bench": ["--seconds", "0.05"],
}
PUBLIC = {
    "insuto": "CHANCE DataWarning IllegalMove OVER Problem bot game game_ids",
    "insuto.lab": "batched_env move_features observe pettingzoo_env register_openspiel",
    "insuto.bots.advice": "forecast move_ratings",
    "insuto.lab.arena": "Match run",
    "insuto.lab.study.figures": "list_figures",
    "insuto.lab.study.question": "Question",
    "game": "options player_counts presets restore start",
    "state": "actor apply chances clone legal_moves move_count places play players playout "
    "preview resample scores snapshot text view",
    "bot": "choose",
    "problem": "message",
}


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, kind):
    return [text for _, language, text in FENCE.findall(text_of(page)) if language == kind]


def excused(text):
    return any(re.match(pattern, text.strip()) for pattern in NOT_RUN)


def is_record(text):
    return text.startswith(("format: ", "game: "))


def commands_of(page):
    """The lines of its shell blocks, and the commands in its sentences and tables."""
    lines = "".join(blocks(page, "sh") + blocks(page, "bat")).split("\n")
    spans = re.findall(r"`([^`\n]+)`", FENCE.sub("", text_of(page)))
    commands = [re.sub(r"(^|\s+)#.*", "", line).strip() for line in lines]
    return [*filter(None, commands), *filter(PROGRAM.match, spans)]


BLOCKS = {
    text: (page.name, kind) for page in PAGES for _, kind, text in FENCE.findall(text_of(page))
}
COMMANDS = list(dict.fromkeys(command for page in PAGES for command in commands_of(page)))
(VALLEY,) = blocks("docs/library/age-of-steam.md", "json")
(TAVISTOCK,) = blocks("docs/library/tinners-trail.md", "toml")


def each_block(wanted):
    chosen = [text for text, (_, kind) in BLOCKS.items() if wanted(kind, text)]
    return pytest.mark.parametrize("text", chosen, ids=lambda text: BLOCKS[text][0])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A reader's folder, with the files that the manual takes them to have."""
    folder = tmp_path / "reader"
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copy(ROOT / "examples/greedy.py", folder)
    (folder / "valley.json").write_text(VALLEY, encoding="utf-8")
    cornwall = text_of(insuto.game("tinners-trail").data_file())
    for name in ("a.toml", "b.toml", "box.toml"):
        (folder / name).write_text(cornwall.replace("St Just", name), encoding="utf-8")
    game = played("tokaido")
    finished = record.write(game.state.setup, [(each.actor, each.text) for each in game.entries])
    for records in (folder / "our-games", tmp_path / "shared/rules/games/tokaido"):
        records.mkdir(parents=True)
        (records / "friday.insuto").write_text(finished, encoding="utf-8")
    monkeypatch.chdir(folder)
    return folder


@each_block(lambda kind, text: kind == "python")
def test_python_runs(text, folder):
    exec(text, {"insuto": insuto})


def test_the_librarys_example_plays_a_game():
    names = {}
    exec(blocks("docs/library/library.md", "python")[0], names)
    assert 1 in names["state"].places()


@pytest.mark.parametrize("command", [each for each in COMMANDS if not excused(each)])
def test_a_command_runs(command, folder, tmp_path):
    """With fewer games and less search than the manual asks for."""
    program, name, *rest = shlex.split(re.sub(r" > .*|[][]", "", command))
    assert program == "insuto", "Run it here, or say in NOT_RUN why not."
    database = tmp_path / "insuto.sqlite3"
    if name == "serve":  # The last --host wins, so no test opens a port to the network.
        line = [*running.COMMAND, name, *rest]
        with running.Server(database, line, options=["--host", "127.0.0.1"]) as server:
            assert server.table(["human", "human"]).look(0)["moves"]
        return
    if name in ("check", "tables"):
        shutil.copy(ROOT / "tests/fixtures/schema-0002/insuto.sqlite3", database)
    if name == "data":
        (folder / "box.toml").unlink()  # An export never overwrites.
    environment = {"INSUTO_DB": str(database), "PYTHONPATH": pig_path(tmp_path)}
    result = running.insuto(name, *rest, *SHORTER.get(name, ()), **environment)
    assert result.returncode == 0, result.stderr


def test_every_insuto_command_has_the_options_that_the_manual_gives_it():
    for line in (each for each in COMMANDS if each.startswith("insuto ")):
        command, words = typer.main.get_command(app), line.split()[1:]
        while hasattr(command, "commands") and words and words[0][0].isalpha():
            command = command.commands[words.pop(0)]
        options = {name for parameter in command.params for name in parameter.opts}
        assert set(re.findall(r"--[a-z][a-z-]*", line)) <= options | {"--help"}, line


@each_block(lambda kind, text: is_record(text))
def test_a_record_replays(text):
    if abridged := re.search(r"(\d+) more such lines follow\.\n", text):
        state = replay(text[: abridged.end()].encode()).history.state
        left_out = ""
        for _ in range(int(abridged[1])):
            left_out += f"* {state.text(move := state.legal_moves()[0])}\n"
            state.apply(move)
        text = text.replace(abridged[0], f"\n{left_out}")
    assert len(replay(text.encode()).history.entries) >= len(record.parse(text.encode()).lines)


def test_the_example_record_replays():
    example = blocks("docs/library/records.md", "text")[0]
    assert replay(example.encode()).history.state.scores() == [0, 3, 0]


def test_the_example_area_can_be_added_to_cornwall():
    game, last = insuto.game("tinners-trail"), '["fowey", "caradon", "launceston"]'
    cornwall = text_of(game.data_file()).replace(last, f'{last[:-1]}, "tavistock"]')
    assert "Tavistock" in json.dumps(game.start(3, data=f"{cornwall}\n{TAVISTOCK}").view(None))


def valleys_refusal():
    wrong = json.loads(VALLEY)
    wrong["hexes"][-1]["terrain"] = "plain"
    with pytest.raises(insuto.Problem) as refusal:
        insuto.game("age-of-steam").start(3, map=wrong)
    return f"{refusal.value}\n"


@each_block(
    lambda kind, text: not (kind in ("python", "sh", "bat") or is_record(text) or excused(text))
)
def test_any_other_block_is_an_excerpt_or_an_example_that_is_run_above(text):
    for start, files in EXCERPTS.items():
        if text.strip().startswith(start):
            source = "".join(map(text_of, ROOT.glob(files)))
            assert [line for line in text.split("\n") if line.strip() not in source] == []
            return
    assert text in (VALLEY, TAVISTOCK, valleys_refusal()), "Run it here, or say in NOT_RUN why not."


def test_the_library_page_names_the_public_interface_and_nothing_else():
    spans = re.findall(r"`([^`\n]+)`", FENCE.sub("", text_of("docs/library/library.md")))
    named = {found[0] for span in spans if (found := re.match(r"\w+(\.\w+)+", span))}
    assert named == {f"{owner}.{name}" for owner in PUBLIC for name in PUBLIC[owner].split()}
    for package in (insuto, insuto.lab):
        assert sorted(package.__all__) == PUBLIC[package.__name__].split()


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_every_public_name_exists_and_takes_the_arguments_that_the_page_gives(game_id):
    game = insuto.game(game_id)
    owners = {name: importlib.import_module(name) for name in PUBLIC if name.startswith("insuto")}
    owners |= {"game": game, "state": game.start(3), "bot": insuto.bot("normal")}
    owners["problem"] = insuto.Problem("file-empty")
    calls = dict(re.findall(r"`([\w.]+)\(([\w, =*]*)\)`", text_of("docs/library/library.md")))
    for owner, names in PUBLIC.items():
        for name in names.split():
            member = getattr(owners[owner], name)
            if owner.startswith(("insuto", "game")) and (listed := calls.get(f"{owner}.{name}")):
                given = set(re.findall(r"(?:^|, )\**(\w+)", listed))
                taken = inspect.signature(member).parameters
                assert given <= {*taken, "preset"}, name  # A preset is in **options.
                in_order = re.findall(r"(?:^|, )(\w+)", listed.partition("*")[0])
                by_position = [p.name for p in taken.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]
                assert in_order == by_position[: len(in_order)], name


@pytest.mark.parametrize("command", ["arena", "bench", "data export", "figures", "replay", "study"])
def test_a_usage_line_brackets_each_argument_once(command):
    shown = CliRunner().invoke(app, [*command.split(), "--help"]).output
    assert "Usage:" in shown
    assert not re.search(r"\[\[|\.\.\.[]}]", shown)


def test_the_library_page_lists_every_command():
    listed = {each.split()[1] for each in commands_of("docs/library/library.md") if " " in each}
    assert listed == set(typer.main.get_command(app).commands)


def test_every_link_leads_to_a_file():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text_of(page)), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_to_a_section_finds_it():
    links = [
        (page.parent / file if file else page, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", text_of(page))
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []


def test_every_page_for_players_exists_in_japanese():
    english, japanese = (
        sorted(page.name for page in (ROOT / folder).glob("*.md"))
        for folder in ("docs/play", "docs/play/ja")
    )
    assert english == japanese != []


def test_nothing_says_to_install_from_pypi():
    files = [*PAGES, *ROOT.glob("src/**/*.ftl"), *ROOT.glob("src/**/*.py")]
    named = re.compile(r"""pip install\s+["']?insuto(?![\w-])""")
    assert [file.name for file in files if named.search(text_of(file))] == []
