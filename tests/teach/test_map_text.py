"""A map's messages hold on that map, and on no other."""

import pytest
from fluent.runtime import FluentBundle, FluentResource

import insuto
from insuto.teach.errors import NotTaught
from insuto.teach.map_script import with_maps as script_with_maps
from insuto.teach.map_text import read_messages, with_maps
from insuto.teach.script_file import read_map_script, read_script

BASE = """
aid-round =
    One

    { $players ->
        [2] Two
       *[other] Many
    }
    .title = Round
aid-score = Points
"""
MAPS = {
    "hills": "aid-round = Climb\naid-tunnels = Dig\n    .title = Tunnels\n    .after = aid-round",
    "lake": "aid-round =\n    .title = Voyage\nlesson-lake = The lake",
}
GAME = insuto.game("age-of-steam")


def test_a_map_rewords_only_the_parts_that_it_gives_and_only_for_itself():
    text = with_maps(BASE, "map", MAPS)
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(text))

    def said(name):
        box, own, lesson = map(bundle.get_message, ("aid-round", "aid-tunnels", "lesson-lake"))
        patterns = (box.value, box.attributes["title"], own.value, lesson.value)
        return [bundle.format_pattern(each, {"map": name, "players": 2})[0] for each in patterns]

    assert said("hills") == ["Climb", "Round", "Dig", "The lake"]
    assert said("lake") == ["One\n\nTwo", "Voyage", "", "The lake"]
    assert said("own") == ["One\n\nTwo", "Round", "", "The lake"]
    assert list(read_messages(text)) == ["aid-round", "aid-tunnels", "aid-score", "lesson-lake"]


def test_a_maps_message_is_also_shown_on_the_maps_that_it_names():
    text = with_maps(BASE, "map", {"hills": "term-tunnel = Tunnel\n    .also = own"})
    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(text))
    term = bundle.get_message("term-tunnel").value
    said = [bundle.format_pattern(term, {"map": name})[0] for name in ("hills", "own", "lake")]
    assert said == ["Tunnel", "Tunnel", ""]


def test_a_maps_passages_stand_where_it_puts_them():
    def passages(*entries):
        return "".join(f"[[passage]]\n{entry}\n" for entry in entries)

    base = read_script(passages('id="a"\npart="goal"', 'id="b"\npart="end"', 'id="c"'), GAME)
    own = 'left_out = ["c"]\n' + passages('id="x"', 'id="y"\ninstead_of="b"', 'id="z"')
    maps = {"hills": read_map_script(own, GAME, base.passages)}
    joined = script_with_maps(base.passages, "map", maps, ["hills", "lake"])

    def heard(name):
        return [(p.id, p.part) for p in joined if name in p.when.get("map", [name])]

    assert heard("hills") == [("x", "goal"), ("a", "goal"), ("y", "end"), ("z", "end")]
    assert heard("lake") == [("a", "goal"), ("b", "end"), ("c", "end")]
    with pytest.raises(NotTaught, match=r"passage\[1\].after names “d”"):
        read_map_script(passages('id="x"\nafter="d"'), GAME, base.passages)
