"""Sets up Tinners' Trail positions. The seats are coloured as in the rule sheet's examples."""

import insuto
from insuto.games.tinners_trail.rules.components import DEVELOPMENTS
from insuto.games.tinners_trail.rules.time_track import next_turn
from tests.support.rules import play

RED, GREEN, PURPLE, YELLOW = range(4)
TINNERS = insuto.game("tinners-trail")


def stocked(players=4, **options):
    """The turn order is by seat. Each stocked area has its printed ore and 2 water."""
    state = TINNERS.start(players, **options)
    for seat in range(players):
        state.play(f"order {seat + 1}")
    while view(state)["step"] == "stock":
        state.play("roll 0 0 2")
    return state


def first_action(players=4):
    """Round 1, with tin at £6 and copper at £8."""
    return play(stocked(players), "roll 1 3 2, roll 2 3 2")


def view(state):
    return state.view(None)


def area_number(state, area_id):
    return [each["id"] for each in view(state)["areas"]].index(area_id)


def area(state, area_id):
    return view(state)["areas"][area_number(state, area_id)]


def cubes(state, area_id):
    return "/".join(map(str, area(state, area_id)["cubes"]))


def put(state, area_id, contents=None, mine=None, pieces=""):
    """Put cubes, written `tin/copper/water`, a mine and developments in an area."""
    ground, at = state.ground, area_number(state, area_id)
    if contents:
        ground.tin[at], ground.copper[at], ground.water[at] = map(int, contents.split("/"))
    if mine is not None:
        ground.put_mine(at, state.seats[mine])
        state.seats[mine].mines += 1
    for piece in pieces.split():
        ground.build(at, DEVELOPMENTS.index(piece))
    return state


def set_players(state, **fields):
    """Set the players' `time`, `money` and so on, each from a list by seat."""
    for name, values in fields.items():
        for player, value in zip(state.seats, values, strict=True):
            setattr(player, name, value)
    if view(state)["step"] == "act":
        next_turn(state)
    return state


def by_seat(state, name):
    return [player[name] for player in view(state)["players"]]


def all_pass(state):
    while view(state)["step"] == "act":
        state.play("pass")
    return state


def end_round(state):
    """Everyone passes and invests nothing, and the prospectors find water alone."""
    all_pass(state)
    while (step := view(state)["step"]) not in ("price", "over"):
        state.apply(state.legal_moves()[0 if step == "survey" else -1])
    return state


def in_round(wanted, players=4):
    state = first_action(players)
    for _ in range(wanted - 1):
        play(end_round(state), "roll 1 3 3, roll 1 3 3")
    return state


def investing(wanted, money):
    return set_players(all_pass(in_round(wanted, len(money))), money=money)
