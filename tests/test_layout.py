"""The source keeps the shape that docs/contribute/architecture.md describes."""

import importlib
import os
from graphlib import TopologicalSorter

import grimp
import pytest

import insuto
from insuto.kernel.state import is_compiled
from tests.support.shared import ROOT

SOURCE = ROOT / "src"
GAMES = sorted(path.parent for path in SOURCE.glob("insuto/games/*/game.py"))
IN_EVERY_GAME = """game.py state.py analysis.py rules/audit.py rules/components.py
rules/move_table.py rules/options.py rules/position.py rules/scoring.py rules/steps.py
view/previews.py view/table_view.py view/types.py bot/evaluator.py bot/expert.json
bot/features.py bot/move_ratings.py bot/weights.py observation/basic.py
observation/full.py observation/moves.py snapshots/saving.py teaching/basics.toml
teaching/coach.py text/en.ftl text/ja.ftl""".split()
SEARCHED = """kernel/cards/*.py kernel/events.py kernel/move_runs.py kernel/notation.py
kernel/rng.py kernel/state.py kernel/steps.py kernel/interfaces/evaluator.py bots/search.py
bots/learned_values.py bots/network.py bots/tree_search.py bots/trial.py
kernel/interfaces/encoder.py games/*/state.py
games/*/rules/**/*.py games/*/bot/**/*.py games/*/variants/**/*.py games/*/maps/**/*.py
kernel/interfaces/observer.py games/*/observation/*.py""".split()

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda folder: folder.name)


def module_name(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


@pytest.fixture(scope="module")
def imports():
    """Imports inside functions count. Those made only for the type checker do not."""
    return grimp.build_graph("insuto", exclude_type_checking_imports=True, cache_dir=None)


def test_no_module_imports_itself_by_way_of_others(imports):
    graph = {name: imports.find_modules_directly_imported_by(name) for name in imports.modules}
    assert len(list(TopologicalSorter(graph).static_order())) > 200


@each_game
def test_every_game_has_the_same_files(game):
    assert game.name.replace("_", "-") in insuto.game_ids()
    assert [name for name in IN_EVERY_GAME if not (game / name).exists()] == []


@each_game
@pytest.mark.parametrize("part", ["view", "bot", "snapshots", "teaching"])
def test_the_rules_import_nothing_that_is_built_on_them(imports, game, part):
    rules, other = module_name(game / "rules"), module_name(game / part)
    assert not imports.chain_exists(rules, other, as_packages=True)


@pytest.mark.skipif(
    not is_compiled() and "INSUTO_WHEEL" not in os.environ, reason="nothing is compiled here"
)
def test_all_that_the_search_runs_is_compiled():
    paths = [path for pattern in SEARCHED for path in SOURCE.glob(f"insuto/{pattern}")]
    plain = {"__init__.py", "types.py", "analysis.py", "teaching"}
    names = [module_name(path) for path in paths if plain.isdisjoint(path.parts)]
    assert len(names) > 100
    assert [name for name in names if importlib.import_module(name).__file__.endswith(".py")] == []


def test_only_the_logs_classes_are_kept_from_the_garbage_collector():
    """mypyc frees such an object as if it had the collector's header when it lies 50 objects deep,
    as in the master's tree, and that corrupts memory. A search makes no entry or event."""
    paths = SOURCE.glob("insuto/**/*.py")
    marked = {path.name for path in paths if "acyclic=True" in path.read_text("utf-8")}
    assert marked == {"events.py", "log_entry.py"}
