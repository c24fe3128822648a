"""Both encodings and the features of moves: they hold no secret, and `full` loses nothing."""

import json
import pickle
import random
from functools import cache

import numpy as np
import pytest

import insuto
from insuto.games.viticulture.rules.position import FACE_UP
from insuto.kernel.bit_sets import members
from insuto.kernel.events import EVERYONE, only
from insuto.kernel.rng import Rng
from insuto.lab import batched_env, move_features, observe
from insuto.lab.adapters.observation import encoder_for, layout
from insuto.lab.conformance import setups
from tests.games.viticulture.scenario import Scenario
from tests.support.frozen_observations import positions
from tests.support.rules import play
from tests.support.shared import ROOT

TRAVELLERS = "picker 1, keep yoshiyasu, picker 2, keep kinko, picker 3, keep hirotada"
RECORDED = ["viticulture-3-normal-a.insuto", "southern-china-3-normal-a.insuto"]
IN_ANY_ORDER = {
    *("achievements", "adits", "cards", "encounters", "held", "in_play", "links", "meals"),
    *("offers", "pieces", "sections", "sets", "shown", "springs", "stops"),
}
"""The lists of a view whose order only says what came first, which no rule asks."""


def sampled_setups():
    """Each game at its least and most players, each map, and options that change what is seen."""
    for game_id in insuto.game_ids():
        game = insuto.game(game_id)
        counts, data = game.player_counts, game.data_option
        yield game_id, counts[0], ()
        for name in data.built_in if data else ():
            players = game.counts_for(game.settle({data.name: name}))[-1]
            yield game_id, players, ((data.name, name),)
    yield "tokaido", 5, (("preset", "japanese-text"), ("satsuki_meal", "menu"))
    yield from (("tokaido", players, (("crossroads", True),)) for players in (2, 5))
    yield "viticulture", 4, (("parents_draft", True),)


GAMES = pytest.mark.parametrize("game", [*sampled_setups(), *RECORDED], ids=str)


def random_game(state, seed):
    rng, states = Rng(random.Random(seed)), [state.clone()]
    while state.actor != insuto.OVER:
        state.apply(state.random_move(rng))
        states.append(state.clone())
    return states


@cache
def states_of(game):
    if game in RECORDED:
        return [state.clone() for state in positions(game)]
    game_id, players, options = game
    return random_game(insuto.game(game_id).start(players, **dict(options)), 3)


def some(states, count):
    """The first position of each kind of decision, and others spread through the game."""
    firsts = {state.view(None)["step"]: state for state in states[:400][::-1]}
    return [*firsts.values(), *states[:: max(1, len(states) // count)]]


def check_secrets(state, seat, rng):
    world = state.resample(seat, rng)
    for encoding in ("basic", "full"):
        assert np.array_equal(observe(state, seat, encoding), observe(world, seat, encoding))
    if seat == state.actor:
        assert np.array_equal(move_features(state), move_features(world))


@GAMES
def test_nothing_differs_between_a_state_and_its_resample(game, size):
    rng = random.Random(0)
    for state in some(states_of(game), size(8, 300)):
        for seat in {rng.choice([None, *range(state.players)]), max(state.actor, 0)}:
            check_secrets(state, seat, rng)


@pytest.mark.full
@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_no_option_lets_a_secret_through(game_id):
    rng = random.Random(0)
    for number, setup in enumerate(setups(insuto.game(game_id), mixes=2)):
        for state in some(random_game(setup.start(), number), 10):
            check_secrets(state, rng.choice([None, *range(state.players)]), rng)


def unordered(part, key=""):
    if isinstance(part, dict):
        return {name: unordered(each, name) for name, each in part.items()}
    if isinstance(part, list):
        items = [unordered(each) for each in part]
        return sorted(items, key=json.dumps) if key in IN_ANY_ORDER else items
    return part


def nearby(state, rng):
    """Positions that differ little: those after a few of its moves, and one with other secrets."""
    yield state
    moves = state.legal_moves()
    for move in rng.sample(moves, min(4, len(moves))):
        after = state.clone()
        after.apply(move)
        yield after
    yield state.resample(None, rng)


@GAMES
def test_states_whose_views_differ_have_different_full_observations(game, size):
    rng, views = random.Random(0), {}
    for state in some(states_of(game), size(10, 300)):
        seat = rng.choice([rng.randrange(state.players), max(state.actor, 0)])
        for each in nearby(state, rng):
            view = each.view(seat)
            first = views.setdefault(observe(each, seat, "full").tobytes(), view)
            assert first == view or unordered(first) == unordered(view)
    assert len(views) > 20


@GAMES
def test_the_basic_blocks_are_the_full_ones_cut_off(game):
    for state in states_of(game)[::40]:
        basic, full, blocks = observe(state, 0), observe(state, 0, "full"), layout(state, "full")
        for name, block in layout(state).items():
            if not name.endswith(".track"):
                assert np.array_equal(basic[block], full[blocks[name]].clip(0, 1)), name


@GAMES
def test_each_legal_move_has_features_of_its_own(game, size):
    for state in some(states_of(game), size(10, 300)):
        if state.actor >= 0:
            before, features = state.dump(), move_features(state)
            assert len({row.tobytes() for row in features}) == len(state.legal_moves())
            assert state.dump() == before


@GAMES
def test_a_pickled_state_is_observed_as_before(game):
    for state in states_of(game)[::100]:
        copy = pickle.loads(pickle.dumps(state))
        assert np.array_equal(observe(state, 0, "full"), observe(copy, 0, "full"))


def block(state, seat, name, scale=1):
    return (scale * observe(state, seat, "full")[layout(state, "full")[name]]).round().tolist()


def features(state, text, name, scale=1):
    row = move_features(state)[state.legal_moves().index(state.read(text))]
    return (scale * row[encoder_for(state).move_layout[name]]).round().tolist()


def tokaido():
    state = insuto.game("tokaido").start(3, traveller_choice="free")
    return play(state, f"{TRAVELLERS}, queue 1, queue 2, queue 3")


def test_tokaidos_encounters_can_be_counted_and_only_yoshiyasu_knows_what_went_under():
    state = tokaido()
    assert block(state, 1, "encounters.unmet", 3) == [1, 2, 3, 2, 2, 2, 2]  # TK-7
    play(state, "go 3, encounter samurai, encounter noble, meet samurai")  # TK-53
    assert block(state, 1, "encounters.unmet", 3) == [1, 2, 3, 2, 1, 2, 2]
    assert block(state, 1, "player2.met", 3) == [0, 0, 0, 0, 1, 0, 0]
    assert block(state, 0, "encounters.under", 3) == [0, 0, 0, 0, 0, 1, 0]
    assert block(state, 1, "encounters.under") == [0] * 7


def test_a_secret_card_of_crossroads_is_always_among_the_possible_ones():
    narrowed = 0
    games = [random_game(insuto.game("tokaido").start(5, crossroads=True), n) for n in range(5)]
    for state in (state for game in games for state in game[::15]):
        for name in ("amulets", "calligraphy"):
            stack = getattr(state.crossroads, name)
            places = {"stacks": stack.left} | {f"player{n}": stack.hands[n] for n in range(5)}
            for place, cards in places.items():
                possible = block(state, 0, f"{place}.possible_{name}")
                assert all(possible[card] for card in members(cards))
                narrowed += place not in ("stacks", "player0") and 0 < sum(possible) < 6
    assert narrowed


def test_a_walks_features_say_what_it_brings_and_passes():
    state = tokaido()
    assert features(state, "go 7", "change.coins", 3) == [3]  # TK-30
    assert features(state, "go 4", "change.points", 6) == [1]  # TK-36
    assert features(state, "go 4", "walk.skipped", 2) == [0, 0, 0, 1, 1, 1, 0, 0, 0]  # TK-4
    assert features(state, "go 4", "walk.pawns_passed", 4) == [2]


def test_the_full_encoding_cuts_nothing_off():
    state = Scenario().state
    state.estates[0].lira, state.estates[0].sources = 300, (0, -2, 0, 0, 0)
    assert block(state, 0, "player0.lira", 50) == [300]
    assert block(state, 0, "player0.sources", 20) == [0, -2, 0, 0, 0]
    assert observe(state, 0)[layout(state)["player0.lira"]] == [1]


def test_a_card_that_a_rival_took_openly_is_remembered_until_it_is_shown():
    state = insuto.game("viticulture").start(3)
    rival = state.estates[1]
    state.into_hand(rival, 2, FACE_UP, EVERYONE)
    state.into_hand(rival, 3, FACE_UP, only(1))
    assert block(state, 0, "player1.seen_cards", 5)[:5] == [0, 0, 1, 0, 0]
    state.show_from_hand(rival, 2)
    assert not any(block(state, 0, "player1.seen_cards", 5))


def test_the_planes_hold_each_hex_at_its_axial_coordinates():
    state = states_of("southern-china-3-normal-a.insuto")[-1]
    view, blocks, seen = state.view(1), layout(state, "full"), observe(state, 1, "full")
    shape = batched_env("age-of-steam", 3, games=1, encoding="full").shapes["planes"]
    assert seen[blocks["planes"]].reshape(shape).any()
    hexes = {name: [*map(int, name.split(","))] for name in view["map"]["terrain"]}
    left, top = np.min([*hexes.values()], axis=0)

    def marked(name):
        return {*zip(*seen[blocks[name]].reshape(-1, *shape[1:]).nonzero(), strict=True)}

    def cell(plane, name):
        return plane, hexes[name][1] - top, hexes[name][0] - left

    kinds = ["plain", "river", "mountain", "town", "city"]
    terrain = {cell(kinds.index(kind), name) for name, kind in view["map"]["terrain"].items()}
    assert marked("planes.terrain") == terrain
    lines = [line for line in view["links"] + view["sections"] if line["owner"] == 2]
    pieces = [piece for line in lines for piece in line["pieces"]]
    track = {cell(edge, piece["hex"]) for piece in pieces for edge in piece["edges"]}
    assert marked("planes.player1.track") == track != set()


def test_cotton_and_brown_cities_have_places_on_their_own_maps():
    def totals(map, name, scale):
        state = insuto.game("age-of-steam").start(map=map)
        stops = state.view(None)["stops"]
        rows = [block(state, 0, f"stop.{stop['id']}.{name}", scale) for stop in stops]
        return stops, np.sum(rows, axis=0).tolist(), block(state, 0, f"planes.{name}", scale)

    stops, cubes, planes = totals("southern-us", "cubes", 6)
    cotton = sum(stop["cubes"].count("white") for stop in stops)
    assert cubes == [0, 0, 0, 0, 0, cotton] and sum(planes) == cotton > 0
    stops, colours, planes = totals("ireland", "colour", 1)
    names = ["red", "blue", "purple", "yellow", "black", "any", "brown"]
    assert colours == [sum(stop["colour"] == name for stop in stops) for name in names]
    assert colours[-1] > 0 and sum(planes) == sum(colours)


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_the_manual_gives_the_full_sizes_and_names_the_features(game_id):
    manual = (ROOT / "docs/library/learning-agents.md").read_text(encoding="utf-8")
    encoder = encoder_for(insuto.game(game_id).start(4), "full")
    assert f"| {encoder.size} |" in manual
    assert f"| {max(block.stop for block in encoder.move_layout.values())} |" in manual
    names = [name for name in encoder.move_layout if not name.startswith("word.")]
    assert [name for name in names if f"`{name.rpartition('.')[2]}`" not in manual] == []


def test_bad_input_is_named():
    state = insuto.game("tokaido").start(3)
    with pytest.raises(insuto.Problem, match="basic, full"):
        observe(state, 0, "rich")
    for seat in (-1, 3):
        with pytest.raises(insuto.Problem, match=f"{seat}"):
            observe(state, seat)
    with pytest.raises(insuto.Problem, match="a seat is to act"):
        move_features(state)
