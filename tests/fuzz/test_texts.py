"""Whatever is typed gives a result or a clear refusal: records, moves, options and settings."""

import pytest
from hypothesis import given

import insuto
from insuto.kernel.options import value_text
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from insuto.server.config import clean_url
from insuto.server.limits import DEFAULTS, Limits
from insuto.server.live.webhooks import origin_of
from insuto.storage.database import shown
from insuto.tables.notes import clean_chat
from insuto.tables.seats import clean_name
from tests.support.damage import VALUES, mistyped, noises, played, rngs, saved, taken_or_refused

each_game = pytest.mark.parametrize("game_id", insuto.game_ids())


@each_game
@given(rngs, noises)
def test_a_mistyped_record(game_id, rng, noise):
    history = played(game_id)
    moves = [(entry.actor, entry.text) for entry in history.entries[: rng.choice([0, 40])]]
    text = record.write(history.state.setup, moves, names=["Ann", "", "右"])
    text = text.replace("\n\n", "\noptions: preset=japanese-text\nscores: 0, 0, 0\n\n")
    with taken_or_refused():
        replay(saved(mistyped(text, rng, noise))).history.state.audit()


@each_game
def test_a_mistyped_move_at_every_kind_of_step(game_id):
    history = played(game_id)
    state, by_verb = history.origin.clone(), {}
    for entry in history.entries:
        by_verb[entry.text.split()[0]] = state.clone(), entry.text
        state.apply(entry.move)
    positions = [*by_verb.values(), (state, "pass")]

    @given(rngs, noises)
    def check(rng, noise):
        for state, made in rng.choices(positions, k=10):
            any_move = state.text(rng.randrange(state.move_count))
            text = mistyped(rng.choice([made, made, any_move]), rng, noise)
            with taken_or_refused():
                assert state.read(text) in state.legal_moves()

    check()


@each_game
@given(rngs, noises)
def test_a_mistyped_option(game_id, rng, noise):
    game = insuto.game(game_id)
    pairs = [f"{name}={value_text(option.default)}" for name, option in game.options.items()]
    pair = mistyped(rng.choice([*pairs, "preset=japanese-text"]), rng, noise)
    with taken_or_refused():
        game.setup(3, game.parse_options([pair])).start().audit()


@each_game
def test_any_value_for_any_option(game_id):
    game = insuto.game(game_id)
    for value in VALUES:
        with taken_or_refused():
            assert game.setup(value, {}).players in game.player_counts
        for name in (*game.options, "preset"):
            with taken_or_refused():
                game.setup(3, {name: value}).start().audit()


@pytest.mark.parametrize(
    ("read", "sample"),
    [
        (lambda text: Limits.parse([text]).chosen, f"{next(iter(DEFAULTS))}=100"),
        (lambda text: Limits.parse([text]).chosen, "bot-move-seconds=0.5"),
        (clean_url, "https://games.example:8443/insuto"),
        (origin_of, "https://[::1]:9000/hook?a=b"),
        (shown, "postgresql://user:word@db.example:5432/insuto?sslmode=require"),
        (shown, "sqlite:///~/insuto.sqlite3"),
        (clean_chat, "Good game"),
        (lambda text: [clean_name(text)], "Ann Lee"),
    ],
    ids=["limit", "seconds", "address", "webhook", "postgresql", "sqlite", "chat", "name"],
)
@given(rngs, noises)
def test_a_mistyped_setting(read, sample, rng, noise):
    with taken_or_refused():
        assert read(mistyped(sample, rng, noise))


@pytest.mark.parametrize("path", ["~nobody-at-all/map.json", "a\0b", "x" * 5000], ids=len)
def test_a_path_that_cannot_be_one(path):
    with pytest.raises(insuto.Problem, match="cannot be read"):
        insuto.game("age-of-steam").start(3, map=path)


def test_a_message_survives_a_very_long_value():
    problem = insuto.Problem("backup-exists", path="x" * 5000)
    assert "x…" in problem.message("en")
