"""Each hook of `MapRules` changes play. The rules here are plain Python, on Rust Belt's board."""

import json

import pytest

import insuto
from insuto.games.age_of_steam.game import AgeOfSteam
from insuto.games.age_of_steam.rules.actions import begin_actions
from insuto.games.age_of_steam.rules.components import COLOURS, LOCOMOTIVE, NONE, TURN_ORDER
from insuto.games.age_of_steam.rules.map_file import read_map
from insuto.games.age_of_steam.rules.map_rules import MapRules, MapState
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    LINE_UP,
    MAP_STEPS,
    MOVE,
    PRODUCE,
    ROLL,
)
from insuto.games.age_of_steam.rules.shipping import begin_shipping
from insuto.games.age_of_steam.rules.steps import make_playable
from insuto.games.age_of_steam.state import start
from insuto.kernel.input.data_file import Node
from insuto.kernel.state import require
from insuto.kernel.steps import Decision
from insuto.lab import observe
from tests.games.age_of_steam.positions import GAME, Table
from tests.games.age_of_steam.test_play import positions

DULUTH_MINNEAPOLIS = ("1,1 1-4", "1,0 1-5")


def game_with(rules_class):
    board = json.loads(GAME.data_file("rust-belt").read_text(encoding="utf-8"))
    del board["players"]
    map_rules = rules_class(Node({}))
    playable = make_playable(read_map(Node(board), map_rules), map_rules)

    class Variant(AgeOfSteam):
        def counts_for(self, options):
            return playable.map.players

        def new_state(self, setup):
            return start(setup, playable)

    return Variant()


def table_with(rules_class, **how):
    return Table(game=game_with(rules_class), **how)


def ratings(table):
    return dict(zip(table.moves, table.state.ratings(table.state.legal_moves()), strict=True))


class DearTrack(MapRules):
    def tile_cost(self, map, hex, layout, old):
        return super().tile_cost(map, hex, layout, old) + 10


def test_a_map_sets_the_cost_of_a_tile():
    table = table_with(DearTrack).until("build")
    offers = {frozenset(each["stops"]): each["total"] for each in table.preview("done")["offers"]}
    assert offers[frozenset(["duluth", "minneapolis"])] > 10
    assert table.build("8,2 3-5") == 12
    assert table.set(0, cash=11).refuses("build 1,1", "AS-35", "too-dear").moves == ["done"]


def test_a_builder_is_offered_just_the_tiles_that_the_map_makes_affordable():
    class CheapSharpCurves(MapRules):
        def tile_cost(self, map, hex, layout, old):
            sharp = layout.text() == "track 0-1" and old is None
            return 1 if sharp else super().tile_cost(map, hex, layout, old)

    table = table_with(CheapSharpCurves).until("build").set(0, cash=1)
    state, step = table.state, table.state.pending()
    allowed = [
        move for move in range(step.first, step.first + step.count) if not state.why_not(move)
    ]
    assert state.legal_moves() == allowed and len(allowed) > 1
    assert table.play(table.moves[0]).moves == ["track 0-1"]


def test_the_bots_ask_the_map_what_track_costs():
    def choice(rules_class):
        state = table_with(rules_class, cubes=True).until("build").set(0, cash=12).state
        return state.text(insuto.bot("normal", seed=0).choose(state))

    assert choice(MapRules).startswith("build ")
    assert choice(DearTrack) == "done"


def test_a_map_changes_the_set_up():
    class Grant(MapRules):
        def set_up(self, position):
            for company in position.companies:
                company.cash = 25

    game = game_with(Grant)
    table = Table(game=game, cash=None).play("shares 1")
    assert table.figures("cash") == [30, 25, 25]
    assert game.restore(table.state.snapshot()).view(None) == table.view


class TwoPlayers(MapRules):
    def __init__(self, settings):
        super().__init__(settings)
        self.min_players = self.max_players = 2

    def rounds(self, players):
        return 3


def test_a_map_sets_the_player_counts_and_the_number_of_rounds():
    assert table_with(TwoPlayers, players=2).until("over").view["round"] == 3
    with pytest.raises(insuto.Problem) as refused:
        table_with(TwoPlayers, players=3)
    assert refused.value.key == "bad-player-count"


def test_a_map_changes_what_a_delivery_earns():
    class BlueBonus(MapRules):
        def adjust_earnings(self, position, colour, gains):
            gains[position.actor] += 2 * (COLOURS[colour] == "blue")

    table = table_with(BlueBonus).until("build")
    table.build(*DULUTH_MINNEAPOLIS)
    table.until("move", 0).put("duluth", "blue")
    assert table.preview("ship duluth blue")["routes"][0]["gains"] == [3, 0, 0]
    assert table.ship("duluth", "blue", "minneapolis").figures("income") == [3, 0, 0]


class DearEngines(MapRules):
    def expenses(self, position, shares, engine):
        return shares + 4 * engine


def test_a_map_sets_the_expenses():
    table = table_with(DearEngines).until("move", 0)
    assert table.player()["forecast"]["expenses"] == 6
    assert table.preview("engine")["forecast"]["expenses"] == 10
    assert table.until("roll").figures("cash") == [94, 94, 94]


def test_the_bots_ask_the_map_what_an_engine_costs_to_run():
    def gain(rules_class):
        rated = ratings(table_with(rules_class).until("move", 0).set(0, cash=6))
        return rated["engine"] - rated["wait"]

    assert gain(DearEngines) < -20 < gain(MapRules)


def test_a_map_sets_the_income_reduction_by_round():
    class War(MapRules):
        def income_reduction(self, round, income):
            return super().income_reduction(round, income) * (2 if round == 2 else 1)

    table = table_with(War).set(0, income=20).until("roll")
    assert table.player()["income"] == 18
    assert table.next_round("roll").player()["income"] == 14


def test_a_map_changes_goods_growth():
    class OneDie(MapRules):
        def growth_dice(self, players):
            return 1

    table = table_with(OneDie).until("roll").play("die 1", "die 1")
    emptied = [column["id"] for column in table.view["display"] if None in column["boxes"]]
    assert (emptied, table.view["round"]) == (["light-1", "dark-1"], 2)


def test_a_map_adds_a_source_of_points():
    class CashCounts(MapRules):
        def add_points(self, position, company, points):
            points["cash"] = company.cash // 20

    table = table_with(CashCounts)
    assert table.player()["sources"] == {"income": 0, "shares": -6, "track": 0, "cash": 5}
    assert table.state.scores() == [-1, -1, -1]


def test_a_map_sets_the_move_turns_the_builds_and_the_reach():
    class Generous(MapRules):
        def __init__(self, settings):
            super().__init__(settings)
            self.move_turns = 3
            self.locomotive_raises_engine = False

        def most_builds(self, position, company):
            return 1

        def reach(self, position, company):
            return company.engine + (company.action == LOCOMOTIVE)

    table = table_with(Generous).until("build", s0="locomotive")
    assert (table.player()["engine"], table.player()["reach"]) == (1, 2)
    table.build("8,2 3-5")
    assert table.moves == ["done"]
    assert len(table.until("move").view["queue"]) == 9


def test_a_map_hears_of_each_round_and_phase_in_turn():
    heard = []

    class Listener(MapRules):
        def round_opened(self, position):
            heard.append(f"round {position.round}")

        def before_phase(self, position, step):
            heard.append(step)
            return False

    table_with(Listener).next_round("shares")
    assert heard == [LINE_UP, "round 1", BID, CHOOSE, BUILD, MOVE, PRODUCE, ROLL, "round 2"]


def test_a_map_skips_a_phase_and_removes_an_action():
    class NoAuction(MapRules):
        def __init__(self, settings):
            super().__init__(settings)
            self.actions.remove(TURN_ORDER)

        def before_phase(self, position, step):
            if step == BID:
                begin_actions(position)
            return step == BID

    table = table_with(NoAuction).play(*["shares 0"] * 3)
    assert (table.step, len(table.moves)) == ("action", 6)
    table.refuses("action turn-order", "AS-20", "action-unavailable")


class Visits(MapState):
    """The stops that have been visited, in a list that play changes in place."""

    def __init__(self, stops):
        self.stops = stops

    def clone(self):
        return Visits(self.stops.copy())

    def dump(self, map):
        return {"visited": [map.stops[stop].id for stop in self.stops]}

    def load(self, map, data):
        ids = [stop.id for stop in map.stops]
        self.stops = [ids.index(id) for id in data["visited"]]


class Visit(Decision):
    def choices(self, position):
        return [stop for stop in range(self.count) if stop not in position.map_state.stops]

    def why_not(self, position, stop):
        return None

    def make(self, position, stop):
        position.map_state.stops.append(stop)
        begin_shipping(position)


class Tourism(MapRules):
    """The holder of a new action visits a stop between building and moving."""

    def __init__(self, settings):
        super().__init__(settings)
        self.tour = len(self.action_names)
        self.action_names.append("tour")
        self.actions.append(self.tour)

    def new_state(self, map, players):
        return Visits([])

    def add_steps(self, map, moves):
        return [Visit("visit", moves.verb("visit", [stop.id for stop in map.stops]), "AS-20")]

    def parse(self, position, words):
        return " ".join(["visit" if word == "see" else word for word in words])

    def action_taken(self, position, company):
        company.cash += company.action == self.tour

    def before_phase(self, position, step):
        holders = [each.seat for each in position.companies if each.action == self.tour]
        if step != MOVE or not holders:
            return False
        position.queue = tuple(holders)
        position.ask(MAP_STEPS)
        return True

    def audit(self, position):
        stops = position.map_state.stops
        require(len(set(stops)) == len(stops) and NONE not in stops, "one visit to a stop")


def test_a_map_adds_an_action_with_a_step_and_moves_of_its_own():
    table = table_with(Tourism).until("visit", s1="tour")
    assert (table.state.actor, table.figures("cash")) == (1, [100, 101, 100])
    assert table.play("see chicago").step == "move"
    moves = table.next_round("visit", s1="tour").moves
    assert "visit duluth" in moves and "visit chicago" not in moves


def test_a_maps_own_state_is_cloned_saved_by_name_and_audited():
    game = game_with(Tourism)
    table = Table(game=game).until("visit", s1="tour")
    before = table.state.clone()
    snapshot = table.play("visit chicago").state.snapshot()
    assert before.snapshot()["state"]["map"] == {"visited": []}
    assert snapshot["state"]["map"] == {"visited": ["chicago"]}
    assert game.restore(snapshot).snapshot() == snapshot
    snapshot["state"]["map"]["visited"] *= 2
    with pytest.raises(insuto.Problem, match="one visit to a stop"):
        game.restore(snapshot)


def test_the_moves_of_a_maps_steps_come_after_all_others():
    class MoreMoves(MapRules):
        def add_steps(self, map, moves):
            return [Visit("visit", moves.verb("visit", ["north", "south"]), "AS-20")]

    base, more = Table(cubes=True).state, table_with(MoreMoves, cubes=True).state
    texts = [[state.text(move) for move in range(state.move_count)] for state in (base, more)]
    assert texts[1] == [*texts[0], "visit north", "visit south"]
    assert more.clone().notation is more.notation
    assert observe(more, 0).tolist() == observe(base, 0).tolist()
    assert more.ratings(more.legal_moves()) == base.ratings(base.legal_moves())


def test_the_bots_play_a_whole_game_on_a_map_that_brings_them_no_advice():
    class ShortTour(Tourism):
        def __init__(self, settings):
            super().__init__(settings)
            self.actions = self.actions[-3:]  # One of three players must take the tour.

        def rounds(self, players):
            return 3

    state = game_with(ShortTour).start(3)
    visited = set()
    for position in positions(state, "easy", 1):
        position.audit()
        visited.add(position.pending().name)
    assert "visit" in visited and state.view(None)["round"] == 3
