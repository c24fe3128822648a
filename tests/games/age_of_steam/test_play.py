"""Whole games by bots, which reach the crowded maps that random players never do."""

import random
import statistics

import pytest

import insuto
from insuto.kernel.rng import Rng
from insuto.lab.conformance import check_game
from tests.games.age_of_steam.positions import GAME, Table, building

pytestmark = pytest.mark.slow

MAPS = ["rust-belt", "southern-china"]


def positions(state, level, seed):
    bot, luck = insuto.bot(level, seed=seed), Rng(random.Random(seed))
    while state.actor != insuto.OVER:
        yield state
        state.apply(state.random_move(luck) if state.actor == insuto.CHANCE else bot.choose(state))


def finished(map, levels, seed):
    state = GAME.start(players=len(levels), map=map)
    bots, luck = [insuto.bot(level, seed=seed) for level in levels], Rng(random.Random(seed))
    while (seat := state.actor) != insuto.OVER:
        state.apply(state.random_move(luck) if seat == insuto.CHANCE else bots[seat].choose(state))
    return state


@pytest.mark.parametrize("map", MAPS)
def test_normal_games_pass_the_conformance_checks(map, size):
    for seed in range(size(1, 6)):
        setup = GAME.setup(5 - seed % 3, {"map": map})
        assert check_game(setup, seed, "normal").state.view(None)["round"] >= 7


@pytest.mark.parametrize("map", MAPS)
def test_rich_random_builders_are_listed_exactly_the_moves_that_are_allowed(map, size):
    """With cash to spare they exhaust the supply and tangle the track."""
    for seed in range(size(2, 12)):
        options = {"urbanize_timing": ["any_time", "before_building"][seed % 2]}
        table = Table(map, 5, cash=2000, cubes=True, **options)
        for seat in range(5):
            table.set(seat, tokens=9 * (map == "southern-china"))
        for state in positions(table.state, "random", seed):
            state.audit()
            step = state.pending()
            moves = range(step.first, step.first + step.count)
            assert state.legal_moves() == [move for move in moves if not state.why_not(move)]
        assert sum(table.view["tiles"].values()) < 80


@pytest.mark.parametrize("map", MAPS)
def test_every_offer_and_route_can_be_played_as_previewed(map):
    played = 0
    for number, state in enumerate(positions(GAME.start(players=5, map=map), "normal", 0)):
        if number % 7 or state.actor < 0:
            continue
        for move in state.legal_moves():
            preview = state.preview(move)
            for way in [*preview.get("offers", []), *preview.get("routes", [])]:
                trial, before = state.clone(), state.view(None)["players"]
                tiles = way.get("tiles", [])[: way.get("now")]
                texts = [text for t in tiles for text in (f"build {t['hex']}", t["move"])]
                events = [
                    event
                    for text in texts or dict.fromkeys([state.text(move), *way["moves"]])
                    for event in trial.narrate(trial.read(text))
                ]
                if tiles:
                    cash = trial.view(None)["players"][state.actor]["cash"]
                    assert before[state.actor]["cash"] - cash == way["cost"]
                    links = [event for event in events if event.key == "linked"]
                    assert len(tiles) < len(way["tiles"]) or len(links) >= len(way["stops"]) - 1
                else:
                    gains = {
                        e.values["seat"]: e.values["gain"] for e in events if e.key == "earned"
                    }
                    assert [gains.get(seat, 0) for seat in range(5)] == way["gains"]
                played += 1
    assert played > 100


def one_or_two_builds(state, near=None):
    """Every state after a build, and after a second on a hex at an open end that it made."""
    for site in state.legal_moves():
        if state.text(site).startswith("build ") and (near is None or site in near):
            chosen = state.clone()
            chosen.apply(site)
            for layout in chosen.legal_moves():
                built = chosen.clone()
                built.apply(layout)
                yield built
                if near is None:
                    ends = [each.faces for each in built.network.sections if each.hex == site]
                    yield from one_or_two_builds(built, ends)


@pytest.mark.parametrize("map", MAPS)
def test_no_link_of_one_or_two_builds_is_cheaper_than_its_offer(map, size):
    compared = 0
    for number, state in enumerate(positions(GAME.start(players=5, map=map), "easy", 1)):
        if state.pending().name != "build" or number % size(5, 1):
            continue
        offers = state.preview(state.read("done"))["offers"]
        prices = {frozenset([o["stops"][0], o["stops"][-1]]): o["total"] for o in offers}
        for built in one_or_two_builds(state):
            cost = state.company().cash - built.company().cash
            for link in built.network.links[len(state.network.links) :]:
                ends = frozenset([state.stop_id(link.start), state.stop_id(link.end)])
                assert prices[ends] <= cost
                compared += 1
    assert compared > 100


@pytest.mark.parametrize(("map", "target"), [("rust-belt", 40), ("southern-china", 16)])
def test_normal_bots_score_well_and_stay_solvent(map, target, size):
    games = [finished(map, ["normal"] * 4, seed) for seed in range(size(10, 100))]
    assert statistics.mean(score for game in games for score in game.scores()) >= target
    bankrupt = sum(player["bankrupt"] for game in games for player in game.view(None)["players"])
    assert bankrupt <= 0.2 * len(games)


@pytest.mark.full
@pytest.mark.parametrize("map", MAPS)
def test_normal_outscores_easy(map):
    games = [finished(map, ["normal", "easy"] * 2, seed).scores() for seed in range(60)]
    assert sum(sum(scores[::2]) for scores in games) > sum(sum(scores[1::2]) for scores in games)


def test_a_bot_in_debt_issues_the_shares_that_it_needs():
    """AS-50: $0 and no income against expenses of 9, which each share raises."""
    table = Table().set(0, cash=0, shares=7, engine=2)
    assert int(table.state.text(insuto.bot("normal", seed=0).choose(table.state)).split()[1]) >= 3


def test_a_bot_ships_over_its_own_link_and_not_a_rivals():
    """AS-48."""
    table = building()
    table.build("1,1 1-4", "1,0 1-5")
    table.play("done").build("2,1 2-4", "2,0 1-4")
    table.until("move", 1).put("duluth", "blue").ship("duluth", "blue")
    assert table.state.text(insuto.bot("normal", seed=0).choose(table.state)) == "to minneapolis 2"
