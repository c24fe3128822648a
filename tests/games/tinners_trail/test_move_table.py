"""Move numbers follow from the options, and stay as they are when moves are appended."""

import tomllib

import pytest

from tests.games.tinners_trail.positions import TINNERS, first_action
from tests.support.changed_package import ChangedPackage

pytestmark = pytest.mark.slow

WHAT_PROGRAMS_SEE = """
from insuto.lab import observe
from tests.games.tinners_trail.positions import first_action
state, chosen = first_action(), []
for _ in range(6):
    chosen.append(insuto.bot("expert", seed=0, iterations=1).choose(state))
    state.apply(chosen[-1])
    while state.actor == insuto.CHANCE:
        state.apply(state.legal_moves()[0])
texts = [state.text(move) for move in range(state.move_count)]
result = texts, chosen, observe(state, 0).tolist()
"""


def test_games_with_the_same_options_share_a_table_and_another_board_has_its_own():
    board = tomllib.loads(TINNERS.data_file().read_text(encoding="utf-8"))
    board["pumps"]["stacks"] = [1, 2, 3, 4]
    usual, other = first_action(), TINNERS.start(3, data=board)
    assert usual.moves is usual.clone().moves is TINNERS.start(3).moves
    added = set(other.notation.texts) - set(usual.notation.texts)
    assert (added, other.move_count) == ({"pumps 4"}, usual.move_count + 1)


def test_an_appended_verb_changes_no_number_no_choice_of_the_expert_and_no_observation(tmp_path):
    package, path = ChangedPackage(tmp_path), "games/tinners_trail/rules/move_table.py"
    texts, *rest = package.run(WHAT_PROGRAMS_SEE)
    end = "\n    def development_of"
    package.replace(path, end, f'        notation.verb("smelt", ["tin", "copper"])\n{end}')
    assert package.run(WHAT_PROGRAMS_SEE) == [[*texts, "smelt tin", "smelt copper"], *rest]
