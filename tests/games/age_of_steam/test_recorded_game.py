"""A real five-player game on Rust Belt, typed in with the short forms of the notation."""

import json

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
    return [WORDS[event["type"]]]


def recorded():
    return json.loads(shared("games/rust-belt-five-players.json").read_text(encoding="utf-8"))


def test_every_round_ends_with_the_recorded_figures():
    game = recorded()
    state = GAME.start(players=5, map="rust-belt", **game["options"])
    for text in opening(game["setup"]):
        state.play(text)
    assert state.view(None)["bag"] == game["setup"]["bag"]
    rounds = 0
    for event in game["events"]:
        if event["type"] == "round-end":
            players = state.view(None)["players"]
            for name in ("cash", "income", "shares", "engine"):
                assert [player[name] for player in players] == event[name], (event["round"], name)
            assert [seat for seat in range(5) if players[seat]["bankrupt"]] == event["bankrupt"]
            rounds += 1
            continue
        for text in moves(event):
            assert state.actor == event.get("seat", insuto.CHANCE), event
            state.play(text)
            state.audit()
    assert (rounds, state.actor) == (7, insuto.OVER)
    assert state.scores() == [score or 0 for score in game["final"]["scores"]]
    assert state.places() == [1, 5, 4, 2, 3]


def test_it_replays_as_a_record_with_its_forced_moves_left_out():
    game = recorded()
    lines = [
        "game: age-of-steam",
        "players: 5",
        "options: map=rust-belt urbanize_timing=any_time",
        "",
    ]
    lines += [f"* {text}" for text in opening(game["setup"])]
    for event in game["events"]:
        if event["type"] != "round-end" and not event.get("forced"):
            who = event["seat"] + 1 if "seat" in event else "*"
            lines += [f"{who} {text}" for text in moves(event)]
    assert replay("\n".join(lines).encode()).history.state.scores() == [57, 0, 42, 54, 50]
