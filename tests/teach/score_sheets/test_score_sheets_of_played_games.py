"""A sheet that is filled in from a finished game's table gives that game's scores and places."""

import random

import pytest

import insuto
from insuto.kernel.records.replay import replay
from insuto.lab.conformance import setups
from insuto.teach import score_sheets
from tests.support.score_sheets import on_the_table
from tests.support.shared import shared


def filled_in(state):
    """Only the options that the page offers are given, so one that was left out would show."""
    game = state.setup.game
    sheet = game.score_sheet()
    setup = game.setup(state.players, {name: state.setup.options[name] for name in sheet.options})
    table = on_the_table(state)
    entries = {field.id: table[field.id] for field in sheet.fields(setup) if field.id in table}
    reply = score_sheets.score(setup, entries)
    assert [fault for fault in reply["faults"] if fault["field"] != "points"] == []
    assert reply["missing"] == {}
    return reply["score"]


def play(setup, level, seed):
    rng, state, bot = random.Random(seed), setup.start(), insuto.bot(level, seed=seed)
    while state.actor != insuto.OVER:
        if state.actor == insuto.CHANCE:
            state.apply(rng.choices(*zip(*state.chances(), strict=True))[0])
        else:
            state.apply(bot.choose(state))
    return state


@pytest.mark.parametrize("game_id", insuto.game_ids())
@pytest.mark.parametrize("level", ["random", "normal"])
def test_every_player_count_map_and_option(game_id, level, size):
    game = insuto.game(game_id)
    every = list(setups(game, mixes=size(2, 10)))
    if level == "normal" and size(True, False):  # Good play is slow, so each layout gets one game.
        names = game.score_sheet().options
        every = list({(s.players, *(s.options[n] for n in names)): s for s in every}.values())
    for seed, setup in enumerate(every):
        state = play(setup, level, seed)
        result = filled_in(state)
        assert (result["scores"], result["places"]) == (state.scores(), state.places()), setup


@pytest.mark.slow
@pytest.mark.parametrize(("folder", "count"), [("tokaido", 200), ("tokaido-crossroads", 120)])
def test_the_recorded_tokaido_games(folder, count):
    paths = sorted(shared(f"games/{folder}").glob("*.insuto"))
    assert len(paths) >= count
    ties = 0
    for path in paths:
        text = path.read_text(encoding="utf-8")
        headers = dict(
            line.split(": ", 1) for line in text.split("\n\n")[0].splitlines() if ": " in line
        )
        result = filled_in(replay(path.read_bytes()).history.state)
        for name in ("scores", "places"):
            assert result[name] == [int(each) for each in headers[name].split(",")], path.name
        ties += len(set(result["scores"])) < len(set(result["places"]))
    assert ties > 0
