"""Where each game's turns end, and what the clock and the notices make of that."""

import random

import pytest

import insuto
from insuto.tables import commands, undo
from insuto.tables.clock import Clock
from insuto.tables.notices import Webhook
from tests.support.tables import RNG, tokaido_table


def moved(table, tokens, moves, now):
    for text in moves.split(", "):
        after = commands.move(table, tokens[table.actor], table.version, text, RNG)
        table = after.next_revision(table, now)
    return table


def far_behind(**arrangements):
    """The last traveller has ten spaces to itself, from the time 0."""
    table, tokens = tokaido_table(clock=Clock(60), **arrangements)
    return moved(table, tokens, "go 12, go 11", 0), tokens


def test_a_traveller_who_moves_again_has_a_new_turn_but_not_for_deciding_at_a_stop():
    """TK-20."""
    table, tokens = far_behind(webhook=Webhook("", "slack", 300, "en"))
    at_temple = moved(table, tokens, "go 2", 20)
    again = moved(at_temple, tokens, "donate 1", 30)
    assert [each.actor for each in (table, at_temple, again)] == [2, 2, 2]
    assert (at_temple.clock.left(30), at_temple.notice.at) == (30, 300)
    assert (again.clock.left(30), again.notice.at) == (60, 330)
    assert undo.undone(at_temple, 2).next_revision(at_temple, 25).clock.left(30) == 30


def test_a_bot_that_is_let_in_plays_one_turn_only():
    table, tokens = far_behind()
    table = commands.let_bot_move(table, tokens[0], table.version, 60).next_revision(table, 60)
    levels = []
    for text in ("go 2", "donate 1"):
        table = table.after(table.state.read(text), RNG).next_revision(table, 61)
        levels.append(table.bot_to_move)
    assert (levels, table.actor, table.clock.left(61)) == (["normal", None], 2, 60)


def test_a_turn_that_begins_with_a_forced_move_is_a_new_one():
    table, tokens = tokaido_table(clock=Clock(60))
    table = moved(table, tokens, "go 14, eat nothing, go 14, eat nothing", 0)
    table = moved(table, tokens, "go 13", 50)  # Only the inn is left to go to.
    assert (table.actor, table.state.view(None)["step"], table.clock.left(50)) == (2, "eat", 60)


def test_the_clock_stands_still_while_an_undo_is_asked_for():
    table, tokens = tokaido_table(clock=Clock(60))
    table = moved(table, tokens, "go 5", 0)
    asked = undo.ask(table, tokens[0], 1).next_revision(table, 10)
    refused = undo.answer(asked, tokens[2], 1, False).next_revision(asked, 500)
    assert (asked.clock.left(499), refused.clock.left(505)) == (50, 45)


@pytest.mark.parametrize(
    ("game", "always", "never"),
    [
        ("tokaido", "go neutral", "buy donate eat"),
        ("tinners-trail", "act bid invest prospect", "pump"),
        ("viticulture", "wake place invite", "play build plant"),
        ("age-of-steam", "shares bid action", "lay route"),
    ],
)
def test_each_game_says_which_decisions_begin_a_turn(game, always, never):
    rng, found = random.Random(0), {}
    for _ in range(5):
        state = insuto.game(game).start(2 if game == "tokaido" else 3)
        bot = insuto.bot("easy" if game == "age-of-steam" and not found else "random", seed=0)
        for _ in range(250):
            if state.actor == insuto.OVER:
                break
            if state.actor == insuto.CHANCE:
                state.apply(rng.choice(state.legal_moves()))
            else:
                found.setdefault(state.view(None)["step"], set()).add(state.starts_turn())
                state.apply(bot.choose(state))
    expected = {step: {step in always.split()} for step in f"{always} {never}".split()}
    assert {step: found[step] for step in expected} == expected
    if game == "age-of-steam":
        assert found["build"] == {True, False}, "only the first of a seat's builds begins its turn"
