"""A damaged map, data file, snapshot or file of results is refused clearly, or else it works."""

import json
import random
from functools import cache

import pytest
from hypothesis import given, settings

import insuto
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from insuto.kernel.records.snapshot_check import check_values
from insuto.lab.arena import Match, run
from insuto.server.encoding import encode
from insuto.teach.replays import frames_of
from tests.support.damage import damaged, mistyped, noises, played, rngs, saved, taken_or_refused

each_game = pytest.mark.parametrize("game_id", insuto.game_ids())
each_file = pytest.mark.parametrize(
    ("game_id", "name"),
    [
        (game.id, name)
        for game in map(insuto.game, insuto.game_ids())
        for name in (game.data_option.built_in if game.data_option else ())
    ],
)
fewer = settings(max_examples=settings().max_examples // 4)


def text_of(game_id, name=None):
    return insuto.game(game_id).data_file(name).read_text(encoding="utf-8")


def read(game_id, text):
    return json.loads(insuto.game(game_id).data_option.read(saved(text)))


def play_with(game_id, text, rng):
    game = insuto.game(game_id)
    options = {game.data_option.name: game.data_option.read(saved(text))}
    state = game.setup(game.counts_for(game.settle(options))[0], options).start()
    state.playout(rng)
    state.audit()
    encode(state.view(0))


@cache
def snapshots(game_id):
    history = played(game_id)
    state, taken = history.origin.clone(), []
    for entry in history.entries:
        state.apply(entry.move)
        taken.append(json.dumps(state.snapshot()))
    return taken


def from_snapshot(game_id, snapshot):
    return replay(record.write(played(game_id).state.setup, [], snapshot=snapshot).encode())


@each_file
@fewer
@given(rngs)
def test_a_map_or_data_file_with_a_wrong_value(game_id, name, rng):
    content = damaged(read(game_id, text_of(game_id, name)), rng)
    with taken_or_refused():
        play_with(game_id, json.dumps(content), rng)


@each_file
@fewer
@given(rngs, noises)
def test_a_mistyped_map_or_data_file(game_id, name, rng, noise):
    with taken_or_refused():
        play_with(game_id, mistyped(text_of(game_id, name), rng, noise), rng)


@pytest.mark.parametrize("name", ["89 ℃, № 4", "ｽﾞｰ（北）", "Ａ＂Ｂ", "North: TRUE", "“Deep”"])
def test_a_name_in_a_file_is_kept_as_written(name):
    content = read("tinners-trail", text_of("tinners-trail").replace('"St Just"', f'"{name}"'))
    assert content["areas"]["st_just"]["name"] == name
    state = insuto.game("tinners-trail").start(3, data=content)
    assert name in json.dumps(state.view(None), ensure_ascii=False)


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
def test_a_number_that_is_not_finite_is_refused_by_its_place(number):
    text = text_of("age-of-steam", "rust-belt").replace("[3, 4, 5, 6]", f"[3, {number}]")
    with pytest.raises(insuto.Problem, match=r"players\[2\]: .* is not a whole number"):
        read("age-of-steam", text)


@pytest.mark.parametrize(
    ("before", "last", "after"),
    [("```json\n", "", "\n```\n"), ("// {Mine}\n# Two\n", " // Done\n", ""), ("", ", // x\n", "")],
    ids=["fence", "comments", "last comma"],
)
def test_a_map_as_people_type_json(before, last, after):
    content = read("age-of-steam", text_of("age-of-steam")) | {"name": 'A "//" # b,]'}
    assert read("age-of-steam", before + json.dumps(content)[:-1] + last + "}" + after) == content


def test_a_fault_after_a_comment_is_placed_in_the_file_as_written():
    with pytest.raises(insuto.Problem, match="line 3 column 12"):
        read("age-of-steam", '// Mine\n{"a": 1,\n"b": [1,], oops}')


def test_a_date_is_text():
    text = text_of("tinners-trail").replace('"St Just"', "1860-05-01")
    assert read("tinners-trail", text)["areas"]["st_just"]["name"] == "1860-05-01"


@each_game
@fewer
@given(rngs)
def test_a_damaged_snapshot(game_id, rng):
    snapshot = damaged(json.loads(rng.choice(snapshots(game_id))), rng)
    with taken_or_refused():
        replayed = from_snapshot(game_id, json.dumps(snapshot))
        encode([frames_of(replayed), replayed.history.state.snapshot()])


@each_game
def test_no_real_snapshot_is_taken_for_a_damaged_one(game_id, size):
    fresh = played(game_id).origin.dump()
    for snapshot in snapshots(game_id):
        check_values(json.loads(snapshot)["state"], fresh)
    for snapshot in random.Random(1).choices(snapshots(game_id), k=size(3, 100)):
        assert json.dumps(from_snapshot(game_id, snapshot).history.origin.snapshot()) == snapshot


@pytest.fixture(scope="module", params=["games.csv", "games.jsonl"])
def results(request, tmp_path_factory):
    match, path = Match("tokaido", ["random"] * 2), tmp_path_factory.mktemp("out") / request.param
    run(match, 3, out=path)
    return match, path, path.read_text(encoding="utf-8")


@given(rngs, noises)
def test_a_damaged_file_of_results(results, rng, noise):
    match, path, text = results
    if path.suffix == ".jsonl" and rng.random() < 0.5:
        rows = damaged([json.loads(line) for line in text.splitlines()], rng)
        content = saved("".join(f"{json.dumps(row)}\n" for row in rows))
    else:
        content = saved(mistyped(text, rng, noise))
    path.write_bytes(content)
    with taken_or_refused():
        try:
            json.dumps(run(match, 3, out=path), allow_nan=False)
        except insuto.Problem:
            assert path.read_bytes() == content
            raise


@pytest.mark.parametrize(
    ("old", "new", "encoding"), [("\n", "\r", "utf-8"), (",", ";", "utf-8"), ("", "", "utf-16")]
)
def test_results_that_were_saved_in_another_shape_are_left_alone(results, old, new, encoding):
    match, path, text = results
    path.write_bytes(content := text.replace(old, new).encode(encoding))
    with pytest.raises(insuto.Problem, match="line 1 is not as Insuto wrote it"):
        run(match, 4, out=path)
    assert path.read_bytes() == content
