"""Tokaido's script and aid say the sheet's figures for the table that they are given."""

import re

import pytest

import insuto
from insuto.kernel import i18n
from tests.support.scripts import say, shown
from tests.support.teaching import texts

GAME = insuto.game("tokaido")
each_language = pytest.mark.parametrize("language", i18n.LANGUAGES)
NEUTRAL = {"en": "neutral traveller", "ja": "中立の旅人"}
SECOND_SLOT = {"en": "leaves first", "ja": "後から来た人が先に動"}


def aid(setup, language):
    boxes = [key for key in texts(GAME) if re.fullmatch(r"aid-[\w-]+", key)]
    return "\n".join(
        f"{say(setup, language, f'{box}.title')}\n{words}"
        for box in boxes
        if (words := say(setup, language, box))
    )


def numbers(setup, language, key):
    return [int(each) for each in re.findall(r"\d+", say(setup, language, key))]


@each_language
@pytest.mark.parametrize("players", GAME.player_counts)
def test_only_two_players_are_told_of_the_neutral_traveller_TK_70(language, players):
    setup = GAME.setup(players, {})
    script = " ".join(say(setup, language, f"passage-{each.id}") for each in shown(setup, language))
    assert (NEUTRAL[language] in script) == (players == 2)
    assert (NEUTRAL[language] in aid(setup, language)) == (players == 2)


@each_language
@pytest.mark.parametrize("players", GAME.player_counts)
def test_the_aid_orders_a_double_space_only_for_four_or_five_TK_24(language, players):
    forgotten = say(GAME.setup(players, {}), language, "aid-forgotten")
    assert (SECOND_SLOT[language] in forgotten) == (players >= 4)


@each_language
@pytest.mark.parametrize(("players", "cards"), [(2, 4), (3, 4), (4, 5), (5, 6)])
@pytest.mark.parametrize("gastronomy", [False, True])
def test_the_size_of_the_menu_TK_41_TK_75_TK_82(language, players, cards, gastronomy):
    setup = GAME.setup(players, {"gastronomy": gastronomy})
    for key in ("passage-menu", "aid-inn"):
        assert numbers(setup, language, key)[0] == cards - gastronomy


@each_language
def test_the_next_donor_after_a_tie_for_first_scores_seven_TK_65(language):
    assert numbers(GAME.setup(4, {}), language, "passage-temple-ties")[-2:] == [10, 7]
