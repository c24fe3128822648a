"""Python words a message as the browser does."""

import pytest

import insuto
from insuto.kernel import i18n
from tests.support.fluent import messages


def test_of_a_repeated_id_the_last_counts_and_a_games_own_comes_after_the_common_one(tmp_path):
    source = "title = First\nfile-empty = The game's own\ntitle = Last\n"
    (tmp_path / "en.ftl").write_text(source, encoding="utf-8")
    assert i18n.say("en", "title", {}, tmp_path) == i18n.lone_message(source, "title") == "Last"
    assert i18n.say("en", "file-empty", {}, tmp_path) == "The game's own"


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_no_game_replaces_a_common_message_by_accident(game_id):
    own = messages(insuto.game(game_id).text_folder)
    assert own.keys() & messages(i18n.COMMON_TEXT).keys() == set()
