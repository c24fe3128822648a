"""A script and an aid, written as plain text, for a map that cannot be played."""

import re

import pytest
from fluent.runtime import FluentBundle, FluentResource

import insuto
from insuto.kernel.errors import Problem
from insuto.service import teaching
from insuto.teach.extra_maps.folders import extra_maps
from insuto.teach.map_text import read_messages, write_messages
from tests.support.shared import ROOT

EXAMPLES = ROOT / "examples/extra-maps"
GAME = insuto.game("age-of-steam")
TOP = "Game: Age of Steam\nMap: Hills\nPlayers: 3-4\nRounds: 8, 7\n"
PASSAGE = "# Script\n## Tunnels\nA tunnel costs $5.\n"


class Table:
    """What the page shows of a guide on one map."""

    def __init__(self, extras, language="en", players=3, map=None):
        self.guide = teaching.guide(GAME.id, extras)
        self.messages = read_messages(self.guide["text"][language])
        self.values = {**GAME.settle({}), "map": map or extras[0].id, "players": players}
        self.bundle = FluentBundle([language], use_isolating=False)
        wanted = {k: v for k, v in self.messages.items() if re.match("script|pass|aid|setup", k)}
        self.bundle.add_resource(FluentResource(write_messages(wanted)))

    def say(self, key, attribute=None):
        message = self.bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        text, errors = self.bundle.format_pattern(pattern, self.values)
        assert errors == []
        return text.strip()

    def titled(self, keys):
        return {self.say(key, "title"): self.say(key) for key in keys if self.say(key)}

    def script(self):
        return self.titled(
            f"passage-{each['id']}"
            for each in self.guide["script"]
            if all(self.values[name] in allowed for name, allowed in each["when"].items())
        )

    def aid(self):
        return self.titled(key for key in self.messages if key.startswith("aid-"))

    def checklist(self):
        return [text for key in self.messages if key[:6] == "setup-" and (text := self.say(key))]


def written(folder, text, name="en.txt", encoding="utf-8"):
    (folder / "hills").mkdir(exist_ok=True)
    (folder / "hills" / name).write_bytes(text.encode(encoding))
    return extra_maps(folder)


@pytest.fixture(scope="module")
def lakeside():
    return extra_maps(EXAMPLES)


def test_the_example_is_fitted_into_the_base_games_script_aid_and_checklist(lakeside):
    table = Table(lakeside, players=4)
    assert table.guide["extra_maps"] == {"extra-lakeside": [3, 4]}
    script = table.script()
    titles = list(script)
    assert titles[:2] == ["Round the lake", "How to win"]
    assert titles[titles.index("Choose an action") + 1] == "Locomotive"
    assert titles[titles.index("Lay track") + 1] == "Steamers"
    assert "lasts 7 rounds" in script["How long we play"]
    assert "it stays there for the rest of the game" in script["Locomotive"]
    assert list(table.aid())[:2] == ["Each of the 7 rounds", "Lakeside"]
    assert "Engineer" not in "".join([*script.values(), *table.aid().values()])
    assert table.checklist()[-1] == "Cover the Engineer action."
    assert not [item for item in table.checklist() if "starting cubes" in item]


def test_each_language_hears_its_own_file_and_no_other_map_hears_either(lakeside):
    japanese = Table(lakeside, "ja").script()
    assert "上がります。上がった" in japanese["機関車"]
    assert not {"Steamers", "エンジニアと機関車"} & set(japanese)
    usual = Table(lakeside, map="rust-belt")
    assert "Engineer and Locomotive" in usual.script()
    assert not {"Steamers", "Lakeside"} & {*usual.script(), *usual.aid()}
    assert "lasts 10 rounds" in usual.script()["How long we play"]


def test_one_file_serves_both_languages_and_its_text_stays_text(tmp_path):
    odd = '{ $players } "x" \\u0041 <b> [link]'
    text = f"{TOP}# Script\n## {odd}\n.title = {odd}\n# Aid\n## Costs\n[link] a | b\nc | d\n"
    table = Table(written(tmp_path, text), "ja")
    assert table.script()[odd] == f".title = {odd}"
    assert table.aid()["Costs"] == "\u200b[link] a | b\nc | d"
    assert "勝つには" in table.script()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_as_windows_saves_it_reads_like_a_clean_one(tmp_path, encoding):
    clean = (
        "ゲーム: 蒸気の時代\nマップ: 丘\n人数: 3-4\nラウンド数: 8, 7\n# 台本\n## 谷\n橋は高い。\n"
    )
    typed = (
        "\r\nゲーム：蒸気の時代\r\nマップ：丘　\r\n\r\n人数：３～４人\r\nラウンド数：８、７\r\n"
        "＃台本\r\n\r\n＃＃　谷\r\n　橋は高い。"
    )
    (first,) = written(tmp_path, clean, "ja.txt")
    (tmp_path / "hills/ja.txt").unlink()
    (second,) = written(tmp_path, typed, "JA.txt.txt", encoding)
    assert (second.text, second.players) == (first.text, (3, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TOP.replace("Map: Hills\n", "") + PASSAGE, "needs a line that begins “Map:”"),
        (TOP.replace("Age of Steam", "Tokaido") + PASSAGE, "Line 1: “Tokaido” is not a game"),
        (TOP.replace("3-4", "three") + PASSAGE, "Line 3: “three” is not a number of players"),
        (TOP.replace("3-4", "4-3") + PASSAGE, "Line 3: “4-3” is not a number of players"),
        (TOP.replace("3-4", "3-5") + PASSAGE, "Line 4: “8, 7” must be one number.*3, 4, 5"),
        (TOP + "Desinger: Someone\n" + PASSAGE, "Line 5: “Desinger: Someone” is not understood"),
        (TOP + "Map: Dales\n" + PASSAGE, "Line 5: “Map:” has already been given"),
        (TOP, "has no passage"),
        (TOP + "# Tunnels\nText", "Line 5: “Tunnels” is not a part"),
        (TOP + "## Tunnels\nText", "Line 5: the heading “Tunnels” must come under"),
        (TOP + "# Script\nText", "Line 6: “Text” needs a heading"),
        (TOP + "# Script\n## Tunnels\n", "Line 6: there is no text"),
        (TOP + PASSAGE + "After: Lay trak", "Line 8: .*no passage headed “Lay trak”.*“Lay track”"),
        (TOP + PASSAGE + "Insted of: Lay track", "Line 8: .*Did you mean “Instead of:”"),
        (TOP + PASSAGE + "After: Lay track\nBefore: Production", "only one of"),
        (TOP + PASSAGE + "Leave out: Income", "could be any of .*“Income reduction”"),
        (TOP + PASSAGE + PASSAGE, "Line 9: “Tunnels” is already used"),
        pytest.param(TOP + PASSAGE + "x" * 2000, "more than 2,?000 characters", id="long"),
        pytest.param("x" * 100_001, "more than 100,?000 characters", id="huge"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, text, cause):
    with pytest.raises(Problem, match=f"en.txt: .*{cause}") as refusal:
        written(tmp_path, text)
    assert "extra-" not in refusal.value.message("ja").partition("en.txt")[2]


@pytest.mark.parametrize("part", ["早見表", "サマリー"])
def test_the_aid_has_two_names_in_japanese(tmp_path, part):
    extras = written(tmp_path, f"{TOP}# {part}\n## Tunnels\nA tunnel costs $5.\n")
    assert Table(extras).aid()["Tunnels"] == "A tunnel costs $5."


def test_a_folder_that_would_be_passed_over_is_refused(tmp_path):
    with pytest.raises(Problem, match="cannot be read"):
        extra_maps(tmp_path / "absent")
    with pytest.raises(Problem, match=r"script\.txt would not be read"):
        written(tmp_path, TOP + PASSAGE, "script.txt")
    (tmp_path / "hills/script.txt").rename(tmp_path / "hills/en.docx")
    with pytest.raises(Problem, match=r"has no en\.txt or ja\.txt"):
        extra_maps(tmp_path)
    written(tmp_path, TOP + PASSAGE)
    with pytest.raises(Problem, match="must be the same"):
        written(tmp_path, TOP.replace("8, 7", "9") + PASSAGE, "ja.txt")


def test_the_usual_folder_is_read_if_it_is_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert extra_maps() == ()
    (tmp_path / "extra-maps").mkdir()
    written(tmp_path / "extra-maps", TOP + PASSAGE)
    assert [each.id for each in extra_maps()] == ["extra-hills"]
