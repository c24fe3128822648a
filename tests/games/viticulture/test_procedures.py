"""Visitors with a procedure of their own, and the rules that all visitors share."""

from insuto.games.viticulture.rules.components import ORDER, SUMMER, VINE, WINTER
from tests.games.viticulture.scenario import Scenario


def test_a_visitor_is_not_reshuffled_by_its_own_draws():
    """VT-82, VT-83: the draw comes up short, and counts as done."""
    scenario = Scenario(2, "winter").give(hand="manager wine_critic").exhaust(WINTER)
    scenario.visit("manager", "choose manager 1, play wine_critic, choose wine_critic 1").has(
        cards=""
    )
    assert [card["id"] for card in scenario.view["decks"][WINTER]["discards"]] == ["manager"]


def test_the_second_visitor_may_be_one_that_the_first_supplied():
    """VT-88, VT-40."""
    scenario = Scenario(3).give(hand="peddler r5 w5")
    scenario.play("place summer_visitor middle bonus, play peddler, discard r5, discard w5", False)
    scenario.play("draw pinot, draw patron")
    assert scenario.moves == ["play patron", "play done"]
    assert scenario.view["decks"][SUMMER]["discards"][-1]["id"] == "peddler"
    scenario.play("play patron, choose patron 1").has(lira=4)


def test_other_vines_may_be_discarded_than_those_uprooted():
    """VT-93."""
    scenario = Scenario().give(hand="planter malvasia", f5="merlot")
    scenario.visit("planter", "choose planter 2, uproot merlot 5, discard malvasia").has(points=2)
    assert scenario.hand() == "merlot"


def test_a_swap_needs_no_structures():
    """VT-410."""
    scenario = Scenario().give(hand="landscaper", f5="malvasia", f7="chardonnay")
    scenario.visit("landscaper", "choose landscaper 2, lift malvasia 5, swap chardonnay 7")
    scenario.has(f5="chardonnay", f7="malvasia", built="")


def test_a_visitors_trainee_waits_unless_the_governess_taught_it():
    """VT-91."""
    for card, choice, idle in (("teacher", 2, 1), ("governess", 1, 2)):
        scenario = Scenario(2, "winter").give(hand=card, lira=3)
        scenario.visit(card, f"choose {card} {choice}").has(workers=4, idle=idle)


def test_the_swindler_scores_from_whoever_does_not_or_cannot_pay():
    """VT-131, VT-90: worked example 16."""
    scenario = Scenario(4).give(hand="swindler").give(1, lira=2).give(2, lira=5).give(3, lira=1)
    scenario.visit("swindler", "choose swindler 1, choose swindler done")
    assert (scenario.actor, scenario.moves) == (3, ["choose swindler done"])
    scenario.play("choose swindler done").has(lira=2, points=2).has(2, lira=5, points=0)


def test_an_offer_goes_clockwise_from_the_cards_player_and_includes_those_who_passed():
    """VT-90, VT-424."""
    scenario = Scenario(3, "winter").give(0, lira=1).give(1, hand="guest_speaker").play("pass")
    scenario.visit("guest_speaker")
    asked = []
    for answer in ("done", "done", "1"):
        asked.append(scenario.actor)
        scenario.play(f"choose guest_speaker {answer}")
    assert asked == [1, 2, 0]
    scenario.has(0, workers=4, passed=True).has(1, points=1)


def test_pledges_that_fall_short_go_back_unseen():
    """VT-95."""
    scenario = Scenario(3).give(hand="importer").give(1, hand="buyer judge").give(2, hand="noble")
    scenario.visit("importer", "pledge buyer, pledge done")
    assert scenario.state.view(0)["players"][1]["pledged"] == ["summer"]
    scenario.play("pledge done").has(cards="www")
    assert scenario.hand(1) == "buyer judge"
    assert "buyer" not in str([event.view(0) for event in scenario.events[-8:]])


class TestPlanner:
    def test_the_worker_holds_its_space_and_acts_before_the_first_turn(self):
        """VT-96, VT-129."""
        scenario = Scenario(3).give(1, hand="planner", lira=3).play("pass")
        scenario.visit("planner", "plan train middle bonus").skip_to("winter")
        assert (scenario.actor, scenario.moves) == (1, ["planned act"])
        scenario.play("planned act").has(1, lira=0, workers=4, idle=0)
        assert scenario.actor == 0
        assert scenario.give(lira=4).refused("place train middle") == "VT-33"
        assert scenario.play("pass").actor == 1

    def test_an_action_that_is_impossible_by_then_is_lost(self):
        """VT-423."""
        scenario = (
            Scenario().give(hand="planner").visit("planner", "plan train left").skip_to("winter")
        )
        assert scenario.moves == ["planned lapse"]
        scenario.play("planned lapse").has(workers=3, idle=0)

    def test_it_needs_a_second_worker(self):
        scenario = Scenario().give(hand="planner").play("place lira, pass, place lira")
        assert scenario.refused("place summer_visitor left grande") == "VT-83"

    def test_it_cannot_be_played_in_winter(self):
        scenario = Scenario(2, "winter").give(hand="manager planner").visit("manager")
        assert scenario.refused("choose manager 1") == "VT-83"


class TestProducer:
    def test_two_workers_come_back_and_their_spaces_are_free(self):
        """VT-97, VT-132."""
        scenario = Scenario().give(hand="producer", built="yoke", f5="pinot")
        scenario.play("place tour left grande, pass, place yoke, choose yoke 1, harvest 5")
        scenario.visit("producer")
        assert scenario.refused("recall summer_visitor left") == "VT-97"
        scenario.play("recall grande, recall yoke").has(lira=0, idle=1, grande_idle=True)
        scenario.has(grapes="r1 w1", harvested="5")
        assert {"place tour left", "place yoke"} <= set(scenario.moves)

    def test_an_earlier_worker_on_the_same_action_may_come_back(self):
        scenario = Scenario().give(hand="patron producer").visit("patron", "choose patron 1, pass")
        scenario.play("place summer_visitor beside grande, play producer")
        assert scenario.moves == ["recall summer_visitor left"]

    def test_taking_back_a_planned_worker_cancels_its_action(self):
        scenario = Scenario(3).give(hand="planner producer", lira=2)
        scenario.play("place summer_visitor middle bonus, play planner, plan draw_order left")
        scenario.play("play producer, recall draw_order left, recall done").skip_to("winter")
        assert "place draw_order left" in scenario.moves


class TestOrganizer:
    def test_whoever_was_next_plays_and_then_the_new_order_holds(self):
        """VT-98, VT-133."""
        scenario = Scenario(3).give(hand="organizer").visit("organizer")
        assert [scenario.refused(f"shift {row}") for row in (1, 2)] == ["VT-22"] * 2
        scenario.play("shift 7").has(row=7, passed=True, temporary=True, idle=2)
        assert scenario.actor == 1
        assert scenario.play("pass, pass").actor == 1
        assert scenario.skip_to("winter").play("pass, pass").actor == 0

    def test_a_second_visitor_may_still_be_played(self):
        scenario = Scenario(3).give(hand="organizer patron")
        scenario.play("place summer_visitor middle bonus, play organizer, shift 4")
        scenario.play("play patron, choose patron 1").has(lira=5, passed=True)

    def test_the_temporary_worker_stays_with_its_first_taker(self):
        """VT-25."""
        scenario = Scenario(2, "spring").play("wake 1, wake 7").give(1, hand="organizer")
        scenario.play("place lira").visit("organizer", "shift 4").has(1, temporary=True, idle=2)
        scenario.give(hand="innkeeper").discard("pinot").play("pass").skip_to("winter")
        scenario.give(hand="manager").visit("innkeeper", "take organizer, take pinot, pass")
        scenario.play("place winter_visitor beside grande, play manager, choose manager 1")
        scenario.play("play organizer, shift 7")
        assert not any(
            event.key == "hires" and event.values["seat"] == 0 for event in scenario.events
        )
        assert scenario.view["year"] == 2  # VT-100: the Organizer ended this player's winter.


class TestMotivator:
    def test_grandes_come_back_and_only_an_opponents_scores(self):
        """VT-99, VT-225."""
        scenario = Scenario(3, "winter").give(hand="motivator")
        scenario.play("place lira, place draw_order left grande, pass")
        scenario.play("place winter_visitor left grande, play motivator")
        scenario.play("choose motivator 1, choose motivator 1")
        assert scenario.refused("choose motivator 1") == "VT-99"
        scenario.play("choose motivator done").has(points=1, grande_idle=True)
        assert "place draw_order left grande" in scenario.moves

    def test_a_player_out_of_workers_has_not_passed_until_their_turn(self):
        """VT-425."""
        scenario = Scenario().play("pass, place lira, place lira, pass").skip_to("winter")
        scenario.give(hand="motivator").play("place lira, place lira grande")
        scenario.visit("motivator", "choose motivator done, choose motivator 1")
        assert scenario.actor == 1
        assert "place lira grande" in scenario.moves


def test_the_manager_needs_no_space_but_a_possible_action():
    """VT-100."""
    scenario = Scenario().give(hand="manager").play("pass, place tour left, pass").skip_to("winter")
    scenario.visit("manager")
    assert scenario.refused("choose manager 5") == "VT-44"
    scenario.play("choose manager 3").has(lira=2)


def test_the_innkeeper_takes_the_tops_of_two_different_piles():
    """VT-219, VT-422."""
    scenario = Scenario(2, "winter").give(hand="innkeeper").discard("r5 w5")
    assert scenario.refused("place winter_visitor left") == "VT-83"
    scenario.discard("judge noble").visit("innkeeper")
    assert scenario.moves == ["take w5", "take noble"]
    assert scenario.play("take w5").moves == ["take noble"]
    assert scenario.play("take noble").hand() == "w5 noble"


def test_the_caravan_reveals_what_there_is():
    """VT-421."""
    scenario = (
        Scenario(2, "winter").give(hand="caravan").exhaust(VINE).exhaust(SUMMER).exhaust(ORDER)
    )
    scenario.visit("caravan", "reveal judge, take judge")
    assert (scenario.hand(), scenario.step) == ("judge", "place")


def test_with_two_players_the_queen_visits_the_opponent():
    """VT-426."""
    assert Scenario(2, "winter").give(hand="queen").visit("queen").actor == 1


def test_wines_made_later_score_nothing_for_the_bottler():
    """VT-413."""
    scenario = Scenario(3, "winter").give(hand="bottler teacher", grapes="r1 w1")
    scenario.play("place winter_visitor middle bonus, play bottler, make r1, make done")
    scenario.play("play teacher, choose teacher 1, make w1").has(points=1, wines="r1 w1")


def test_the_temporary_worker_is_not_owned():
    """VT-414, VT-7."""
    scenario = Scenario(2, "spring").give(workers=5).play("wake 7, wake 1").skip_to("winter")
    scenario.give(hand="professor", lira=2).play("pass").visit("professor")
    assert scenario.refused("choose professor 2") == "VT-89"
    scenario.play("choose professor 1").has(workers=6)
