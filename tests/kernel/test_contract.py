"""The Python interface in docs/library/library.md."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from importlib.metadata import entry_points

import numpy as np
import pytest

import insuto
from insuto.kernel.rng import Rng

TOKAIDO = insuto.game("tokaido")


def midgame(game, moves=60):
    state, rng = game.start(), random.Random(1)
    for _ in range(moves):
        state.apply(rng.choice(state.legal_moves()))
    return state


def test_games_are_listed_with_their_options():
    assert "tokaido" in insuto.game_ids() == sorted(insuto.game_ids())
    option = TOKAIDO.options["inn_departure"]
    assert (option.default, option.choices) == ("last_first", ("last_first", "arrival_order"))


def test_a_named_option_overrides_the_preset():
    options = TOKAIDO.start(4, preset="japanese-text", preparations=False).setup.options
    assert (options["preparations"], options["gourmet_counts"]) == (False, "paid")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 9}, "cannot be played by 9"),
        ({"players": "4"}, "cannot be played by '4'"),
        ({"players": 4.0}, "cannot be played by 4.0"),
        ({"gastronmy": True}, "no option “gastronmy”.*gastronomy"),
        ({"gastronomy": 1}, "cannot be 1.*false, true"),
        ({"gastronomy": "false"}, "cannot be 'false'"),
        ({"temple_minimum": True}, "cannot be True"),
        ({"inn_departure": ["last_first"]}, "inn_departure cannot be"),
        ({"preset": "house"}, "no preset “house”.*japanese-text"),
    ],
)
def test_a_bad_start_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        TOKAIDO.start(**arguments)


def test_an_unknown_game_or_seat_is_named():
    with pytest.raises(insuto.Problem, match=r"no game called “chess”.*tokaido"):
        insuto.game("chess")
    for seat in (-1, 4):
        with pytest.raises(insuto.Problem, match=f"no seat {seat}"):
            TOKAIDO.start(4).view(seat)


@pytest.mark.parametrize("game_id", insuto.game_ids())
class TestEachGame:
    def test_numpy_integers_serve_as_counts_moves_and_seats(self, game_id):
        game = insuto.game(game_id)
        assert game.start(np.int64(4)).players == 4
        state = midgame(game, 20)
        move = state.legal_moves()[0]
        assert state.text(np.int32(move)) == state.text(move)
        assert state.view(np.int64(1)) == state.view(1)
        assert state.resample(np.uint8(1), random.Random(0)).view(1) == state.view(1)
        twin = state.clone()
        state.apply(np.int64(move))
        twin.apply(move)
        assert state.snapshot() == twin.snapshot()

    def test_apply_refuses_a_number_that_is_not_listed(self, game_id):
        state = midgame(insuto.game(game_id), 20)
        unlisted = next(m for m in range(state.move_count) if m not in state.legal_moves())
        for move in (-1, unlisted, state.move_count, 10**30):
            with pytest.raises(insuto.IllegalMove):
                state.apply(move)

    def test_a_playout_repeats_from_its_seed_and_counts_its_moves(self, game_id):
        one, other = (insuto.game(game_id).start() for _ in range(2))
        assert one.playout(random.Random(5)) == other.playout(random.Random(5)) > 20
        assert one.snapshot() == other.snapshot()
        assert (one.actor, one.playout(random.Random(5))) == (insuto.OVER, 0)


def test_a_refusal_pickles_and_reads_in_both_languages():
    state = TOKAIDO.start(3, initiation=True)
    for seat in (1, 2, 3):
        state.play(f"queue {seat}")
    with pytest.raises(insuto.IllegalMove) as caught:
        state.play("go 20")
    for refusal in (pickle.loads(pickle.dumps(caught.value)), copy.deepcopy(caught.value)):
        assert refusal.rule == "TK-22"
        assert str(refusal) == "Nobody may walk past an inn. Everyone stops there first. (TK-22)"
        assert "旅籠" in refusal.message("ja")


def test_random_moves_follow_the_odds():
    state = TOKAIDO.start(3, initiation=True)
    for text in ("queue 1", "queue 2", "queue 3", "go 3"):
        state.play(text)
    rng = Rng(random.Random(0))
    drawn = Counter(state.random_move(rng) for _ in range(20_000))
    assert all(abs(drawn[move] / 20_000 - odds) < 0.01 for move, odds in state.chances())


def test_the_generator_is_marsaglias_xorshift128():
    class Seeds(random.Random):
        words = iter([123456789, 362436069, 521288629, 88675123])

        def getrandbits(self, _):
            return next(self.words)

    rng = Rng(Seeds())
    assert [int(rng.fraction() * 2**32) for _ in range(3)] == [3701687786, 458299110, 2500872618]


def test_playing_loads_no_web_or_database_package():
    script = "import sys, insuto; insuto.game('tokaido').start(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "insuto.kernel.state" in loaded
    assert not {"fastapi", "uvicorn", "sqlalchemy", "pydantic", "typer", "fluent"} & set(loaded)
    assert "importlib.metadata" not in loaded


def test_each_game_is_the_one_that_its_entry_point_names():
    entries = entry_points(group="insuto.games")
    assert len(entries) >= 4
    for entry in entries:
        assert type(insuto.game(entry.name)) is entry.load()


@pytest.mark.parametrize(
    ("game_id", "players", "options"),
    [
        ("tokaido", 2, {}),
        ("tokaido", 5, {"return_trip": True}),
        ("tinners-trail", 4, {}),
        ("age-of-steam", 4, {}),
    ],
)
def test_a_playout_picks_as_a_draw_from_each_steps_bag_would(game_id, players, options):
    for seed in range(10):
        state = insuto.game(game_id).start(players, **options)
        quick, rng = state.clone(), Rng(random.Random(seed))
        quick.playout(random.Random(seed))
        while state.actor != insuto.OVER:
            step = state.pending()
            state.apply(step.first + rng.choice(step.bag(state)))
        assert quick.snapshot() == state.snapshot()
