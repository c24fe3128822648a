"""How a hint compares its moves, in every game, and the benchmark that tries it on a reader."""

import json
import random
import re

import pytest

import insuto
from insuto.bots import master_model
from insuto.bots.trial import CHECKPOINTS
from insuto.games.age_of_steam.teaching.map_reasons import MapReasons
from insuto.teach import hints
from insuto.teach.ceilings import ceiling
from insuto.teach.later_differences import later_differences
from insuto.teach.move_values import MoveValue, weigh
from insuto.teach.trials import Checkpoint
from tests.games.age_of_steam.positions import Table
from tests.games.tinners_trail.positions import RED, first_action, put, set_players
from tests.games.viticulture.scenario import Scenario
from tests.support.hints import BENCHMARK, both, by_key, differences, wording
from tests.support.rules import play
from tests.support.teaching import decisions, each_game, played, texts

pytestmark = pytest.mark.slow
TOKAIDO = insuto.game("tokaido")


def setting_out():
    return play(TOKAIDO.start(players=3, initiation=True), "queue 1, queue 2, queue 3")


@each_game
def test_any_two_moves_are_compared_in_words_and_the_ones_gain_is_the_others_loss(game, size):
    rng, kinds, compared = random.Random(0), {}, 0
    for state in decisions(played(game, 0)):
        kinds.setdefault(state.view(None)["step"], []).append(state)
    for states in kinds.values():
        for state in rng.sample(states, min(len(states), size(1, 15))):
            if len(state.legal_moves()) < 2:
                continue
            one, other = hints.contrast(state, *rng.sample(state.legal_moves(), 2))
            assert one["comparison"]["against"] == other["reasons"][0]
            weights = [[it["weight"] for it in by["comparison"]["later"]] for by in (one, other)]
            assert weights[0] == [-weight for weight in weights[1]]
            compared += len(weights[0])
            for own, theirs in zip(differences(one), differences(other)[::-1], strict=True):
                assert own == {key: amounts[::-1] for key, amounts in theirs.items()}
                compared += len(own)
            for language in ("en", "ja"):
                lines = BENCHMARK["item"](wording(game, language), "x", [one, other])
                assert all(line.strip() for line in lines)
    assert compared >= len(kinds)


@pytest.mark.parametrize(
    ("gaps", "equal"),
    [([0, 0.9, 1.1], [True, True, False]), ([0, 1.1, 2], [False, False, False])],
)
def test_a_gap_within_the_noise_is_called_equal(monkeypatch, gaps, equal):
    state = setting_out()
    values = dict(zip(state.legal_moves(), (MoveValue(gap, 1.0) for gap in gaps), strict=False))
    monkeypatch.setattr(hints, "weigh", lambda *_, **__: values)
    advice = hints.advise(state)
    assert [hint["equal"] for hint in advice] == equal
    assert [hint["behind"] for hint in advice] == gaps
    names = [hint["reasons"][0] for hint in advice]
    assert [hint["comparison"]["against"] for hint in advice] == [*names[1:], names[0]]


def test_a_step_with_no_words_of_its_own_falls_back_on_the_moves_text():
    state = Table().state
    found = [each.view(None) for each in MapReasons().choice(state, 2)]
    assert wording(state.setup.game, "en").sentences(found).startswith("shares 2 ")


def measured(state, move):
    found = state.setup.game.coach().measures(state, state.read(move))
    return {each.key: each.amount for each in found}


def later(explained):
    """The trials' lines about the player, by holding or by aspect."""
    return {
        each["values"].get("holding") or each["values"]["aspect"]: each
        for each in explained["comparison"]["later"]
        if each["key"] in ("own", "aspect")
    }


def test_a_donation_trades_coins_for_points():
    """TK-32, TK-80."""
    three, one = (measured(play(setting_out(), "go 2"), f"donate {coins}") for coins in (3, 1))
    assert (three["points"], three["coins"], one["points"], one["coins"]) == (3, 4, 1, 6)


def test_walking_straight_to_the_inn_scores_only_the_meal_and_leaves_last():
    """TK-21, TK-42, TK-46."""
    inn, _ = both(setting_out(), "go 14", "go 1")
    lines = later(inn)
    assert lines["points"]["values"]["own"] == 6 and lines["points"]["weight"] < 0
    assert lines["order"]["values"]["own"] == 3 and lines["order"]["weight"] < 0
    assert differences(inn)[1]["spaces-left"] == (0, 12)


def test_what_the_trials_tell_is_not_counted_again():
    """TK-32."""
    three, _ = both(play(setting_out(), "go 2"), "donate 3", "donate 1")
    gains, losses = differences(three)
    assert "coins" in later(three) and "coins" not in losses
    assert len(gains) + len(losses) <= 2


@pytest.mark.parametrize(
    "name, options", [("tokaido", {}), ("tokaido", {"crossroads": True}), ("viticulture", {})]
)
def test_the_aspects_cover_all_that_a_seat_holds_and_each_has_words(name, options):
    game, rng = insuto.game(name), random.Random(0)
    coach, state, seen = game.coach(), game.start(players=3, **options), []
    bot = insuto.bot("easy", seed=0)
    while len(seen) < 70:
        if state.actor == insuto.CHANCE:
            state.apply(rng.choice(state.legal_moves()))
        else:
            seen.append(state.clone())
            state.apply(bot.choose(state))
    scratch, source = seen[20], seen[-1]
    view = source.view(0)
    for seat in range(3):
        assert coach.holdings(scratch, seat) != coach.holdings(source, seat)
    for seat in range(3):
        for aspect in coach.aspects:
            aspect.copy(scratch, source, seat)
    assert all(coach.holdings(scratch, seat) == coach.holdings(source, seat) for seat in range(3))
    assert source.view(0) == view
    keys = [each.key for each in coach.aspects if each.in_words]
    worded = {f"aspect-{key}-{way}" for key in keys for way in ("better", "worse")}
    assert worded == {key for key in texts(game) if key.startswith("aspect-")}


def test_a_pasty_and_the_last_dig_are_compared_in_pounds():
    """TT-40, TT-53, EX-6: with one time point left, two copper at £8 cost £2 each to dig."""
    state = set_players(put(first_action(3), "camborne", "0/2/2", RED), time=[9, 10, 10])
    dig, _ = both(state, "dig camborne 0 2", "pasties")
    assert differences(dig)[0]["sale"] == (15 + 16 - 4, 15 + 1)


def test_a_mine_that_is_worth_no_bid_still_has_its_ceiling_told():
    """TT-31, TT-40: under 9 water, one tin costs more to dig than it sells for."""
    state = play(put(first_action(3), "fowey", "1/0/9"), "auction fowey, bid 9")
    best, _ = hints.advise(state)
    context = by_key(best["context"])
    assert best["move"] == "drop" and ("no-bid" in context or context["top-bid"]["bid"] < 4)


@pytest.mark.parametrize("name", ["tinners-trail", "age-of-steam"])
def test_a_ceiling_agrees_with_the_search_whichever_move_that_prefers(name, size):
    game = insuto.game(name)
    auctions = [state for state in decisions(played(game, 0)) if game.coach().bids(state)]
    assert auctions
    for state in auctions[:: size(5, 1)]:
        bids, moves = game.coach().bids(state), state.legal_moves()
        least = min(bids, key=bids.get)
        raising = ceiling(state, {move: float(move != least) for move in moves})
        assert bids[least] <= raising <= max(bids.values())
        if state.text(moves[0]) == "drop" and len(moves) == len(bids) + 1:
            dropping = ceiling(state, {move: float(move in bids) for move in moves})
            assert 0 <= dropping < bids[least]


def test_the_trials_show_what_going_without_a_meal_costs():
    """TK-42: a meal scores 6."""
    state = next(
        each
        for each in decisions(played(TOKAIDO, 0))
        if each.view(None)["step"] == "eat" and len(each.legal_moves()) > 1
    )
    eating, _ = hints.contrast(state, state.legal_moves()[0], state.read("eat nothing"))
    chief = eating["comparison"]["later"][0]
    assert (chief["key"], chief["values"]["holding"], chief["weight"]) == ("own", "points", 3)
    assert chief["values"]["own"] - chief["values"]["other"] == pytest.approx(6, abs=3)


def trial_pairs(*rows):
    """Trials in which the first move leaves so many more points and coins, and a coin brings 2."""

    def checkpoint(points, coins):
        final = points + 2 * coins
        return Checkpoint([{"points": points, "coins": coins}], [final], final, None)

    return [(checkpoint(*row), checkpoint(0, 0)) for row in rows for _ in range(CHECKPOINTS)]


def test_a_difference_is_weighed_by_the_forecasts_and_not_by_the_usual_price():
    found = later_differences(trial_pairs((-4, 3), (-4, 3)), 0, {"points": 1, "coins": 1}, 10)
    assert [(each["values"]["holding"], each["weight"]) for each in found] == [
        ("coins", 3),
        ("points", -2),
    ]


def test_a_difference_that_is_only_luck_is_not_told():
    pairs = trial_pairs((2, 9), (2, -8), (2, 2))
    found = later_differences(pairs, 0, {"points": 1, "coins": 1}, 10)
    assert [each["values"] for each in found] == [{"holding": "points", "own": 2, "other": 0}]


@each_game
def test_every_holding_has_a_name(game):
    keys = {f"holding-{each.key}" for each in game.coach().holdings(played(game, 0).state, 0)}
    assert keys == {key for key in texts(game) if key.startswith("holding-")}


def test_a_structure_gains_a_vine_to_plant_and_gives_up_lira():
    """VT-19, VT-43."""
    state = Scenario().give(hand="merlot", lira=3).play("place build left").state
    irrigation, trellis = measured(state, "build irrigation"), measured(state, "build trellis")
    assert [(it["plantable"], it["lira"]) for it in (irrigation, trellis)] == [(1, 0), (0, 1)]


def test_the_master_is_not_asked_where_the_coach_judges_alone(monkeypatch):
    state = setting_out()
    monkeypatch.setattr(type(TOKAIDO.coach()), "judges_alone", lambda *_: True)
    monkeypatch.setattr(master_model, "model_of", lambda _: "a master that cannot be asked")
    assert set(weigh(state)) == set(state.legal_moves())


def test_a_sheet_hides_the_verdicts_and_answers_are_marked_by_its_key(tmp_path, capsys):
    main = BENCHMARK["main"]
    main(["write", str(tmp_path), "--seed", "0", "--hints", "4", "--game", "tokaido"])
    sheet = (tmp_path / "sheet-tokaido.txt").read_text(encoding="utf-8")
    assert sheet.count("## ") == 4 and not re.search("first choice|worse|equal", sheet)
    items = json.loads((tmp_path / "key/tokaido.json").read_bytes())["items"]
    assert all(each["behind"]["ABC".index(each["answer"])] == 0 for each in items.values())
    assert len({each["answer"] for each in items.values()}) > 1

    first, second, third, _ = (each["answer"] for each in items.values())
    wrong, answers = "B" if third == "A" else "A", tmp_path / "answers.txt"
    text = f"tokaido-1 {first}\r\n\r\nTokaido-２ {second.lower()}\r\ntokaido-3 {wrong}\r\n"
    answers.write_bytes(text.encode("utf-8-sig"))
    main(["score", str(tmp_path), str(answers)])
    assert re.search("2 of 4 right .* 1 unanswered", capsys.readouterr().out)
    answers.write_text("tokaido-1 A\ntokaido-9 A\n")
    with pytest.raises(SystemExit, match="line 2"):
        main(["score", str(tmp_path), str(answers)])
