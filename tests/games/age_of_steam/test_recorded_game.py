"""Real games on five of the maps, typed in with the short forms of the notation."""

import json

import pytest

import insuto
from insuto.kernel.records.replay import replay
from tests.games.age_of_steam.positions import GAME
from tests.support.shared import shared

WORDS = {
    "drop": "drop",
    "pass": "pass",
    "end-build": "done",
    "engine": "engine",
    "skip-move": "wait",
    "produce": "produce",
    "skip-deurbanize": "deurbanize nothing",
}


def opening(setup):
    piles = [*setup["city_cubes"].values(), *setup["goods_display"].values()]
    cubes = [f"cube {colour}" for pile in piles for colour in pile]
    return cubes + [f"order {seat + 1}" for seat in setup["player_order"]]


def moves(event):
    match event:
        case {"type": "shares", "count": count}:
            return [f"shares {count}"]
        case {"type": "bid", "amount": amount}:
            return [f"bid {amount}"]
        case {"type": "action", "action": action}:
            return [f"action {action}"]
        case {"type": "build", "hex": [q, r], "paths": paths}:
            return [f"build {q},{r}", "track " + " ".join(f"{a}-{b}" for a, b in paths)]
        case {"type": "build", "hex": [q, r], "exits": exits}:
            return [f"build {q},{r}", "exits " + " ".join(map(str, exits))]
        case {"type": "urbanize", "town": town, "new_city": letter}:
            return [f"urbanize {town} {letter}"]
        case {"type": "deliver", "colour": colour, "stops": [start, *stops], "owners": owners}:
            links = [f"to {stop} {owner + 1}" for stop, owner in zip(stops, owners, strict=True)]
            return [f"ship {start} {colour}", *links]
        case {"type": "dice", "values": values}:
            return [f"die {value}" for value in values]
        case {"type": "draw", "cubes": cubes}:
            return [f"cube {colour}" for colour in cubes]
        case {"type": "place", "colour": colour, "column": column, "box": box}:
            return [f"place {colour} {column} {box}"]
        case {"type": "link", "link": link}:
            return [f"link {link}"]
        case {"type": "deurbanize", "city": city, "colour": colour}:
            return [f"deurbanize {city} {colour}"]
    return [WORDS[event["type"]]]


@pytest.fixture(params=["rust-belt-five-players", "japan", "southern-us", "new-england", "ireland"])
def game(request):
    return json.loads(shared(f"games/{request.param}.json").read_text(encoding="utf-8"))


def final_scores(game):
    return [score or 0 for score in game["final"]["scores"]]


def test_every_round_ends_with_the_recorded_figures(game):
    state = GAME.start(players=game["players"], map=game["map"], **game["options"])
    for text in opening(game["setup"]):
        state.play(text)
    view, setup = state.view(None), game["setup"]
    assert view["bag"] == setup["bag"]
    lying = setup["city_cubes"] | setup.get("town_cubes", {})
    for stop in view["stops"]:
        assert sorted(stop["cubes"]) == sorted(lying.get(stop["id"], []))
    rounds = 0
    for event in game["events"]:
        if event["type"] == "round-end":
            players = state.view(None)["players"]
            for name in ("cash", "income", "shares", "engine"):
                assert [player[name] for player in players] == event[name], (event["round"], name)
            assert [n for n, each in enumerate(players) if each["bankrupt"]] == event["bankrupt"]
            rounds += 1
            continue
        if state.pending().name == "produce" and len(state.legal_moves()) == 1:
            state.play("produce nothing")  # A recording leaves it out when no box is empty.
        for text in moves(event):
            assert state.actor == event.get("seat", insuto.CHANCE), event
            assert state.read(text) in state.legal_moves(), event
            state.play(text)
            state.audit()
    assert (rounds, state.actor) == (view["rounds"], insuto.OVER)
    assert state.scores() == final_scores(game)
    assert [n for n, place in enumerate(state.places()) if place == 1] == game["final"]["winners"]
    if game["map"] == "rust-belt":
        assert state.places() == [1, 5, 4, 2, 3]


def test_it_replays_as_a_record_with_its_forced_moves_left_out(game):
    options = " ".join(f"{name}={value}" for name, value in game["options"].items())
    lines = [
        "game: age-of-steam",
        f"players: {game['players']}",
        f"options: map={game['map']} {options}",
        "",
    ]
    lines += [f"* {text}" for text in opening(game["setup"])]
    for event in game["events"]:
        if event["type"] != "round-end" and not event.get("forced"):
            who = event["seat"] + 1 if "seat" in event else "*"
            lines += [f"{who} {text}" for text in moves(event)]
    assert replay("\n".join(lines).encode()).history.state.scores() == final_scores(game)
