"""Every message exists in both languages, and the rules say nothing that has no message."""

import random
import re
from collections import Counter

import pytest

import insuto
from insuto.lab.conformance import setups
from tests.support.fluent import all_messages, messages
from tests.support.shared import ROOT

SOURCE = ROOT / "src/insuto"
PAGE = ROOT / "web/src"
COMMON_TEXT = PAGE / "i18n/common"
FOLDERS = sorted(file.parent for top in (SOURCE, PAGE) for file in top.rglob("en.ftl"))
READ_TOGETHER = [
    PAGE / "i18n",
    *sorted(SOURCE.glob("games/*/teaching")),
    *sorted(SOURCE.glob("games/*/variants/*/teaching")),
]
GAMES = [insuto.game(game_id) for game_id in insuto.game_ids()]
RULE_ID = r"[A-Z]{2}-\d+[a-z]?"


def page_messages():
    return all_messages(PAGE / "i18n")


def teaching_messages(game):
    coach = game.coach()
    folders = [coach.folder, *coach.expansion_folders.values()] if coach else []
    return {key for folder in folders for key in all_messages(folder)}


def code(folder, *patterns):
    paths = [path for pattern in patterns for path in folder.rglob(pattern)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def package(game):
    return SOURCE / "games" / game.id.replace("-", "_")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: "/".join(folder.parts[-2:]))
def test_both_languages_have_the_same_messages(folder):
    english, japanese = messages(folder, "en"), messages(folder, "ja")
    assert english
    assert set(english) ^ set(japanese) == set()
    # English may use one value more than Japanese, to choose a plural.
    assert [key for key in english if japanese[key] - english[key]] == []
    assert [key for key in english if english[key] - japanese[key] - {"count"}] == []


@pytest.mark.parametrize("top", READ_TOGETHER, ids=lambda top: top.parent.name)
def test_files_that_are_read_together_repeat_no_message(top):
    keys = Counter(key for file in top.rglob("en.ftl") for key in messages(file.parent))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_common_message_that_the_source_names_exists():
    source = "\n".join(
        code(SOURCE / part, "*.py") for part in ("kernel", "bots", "tables", "server", "lab", "cli")
    )
    raised = r"(?:Problem|Refusal|Conflict|NotAllowed|Unavailable|Unknown\w+|say|fail|within)"
    named = set(re.findall(raised + r'\(\s*"([a-z-]+)"', source))
    named |= set(re.findall(r'"((?:cli|record|data)-[a-z-]+)"', source))
    assert len(named) > 50
    assert named - set(messages(SOURCE / "text")) == set()


def test_every_message_that_the_page_names_exists():
    shared = [folder for folder in PAGE.iterdir() if folder.is_dir() and folder.name != "games"]
    source = "\n".join(code(folder, "*.svelte", "*.ts") for folder in shared)
    named = set(re.findall(r'(?:say|words)\(\s*"([\w-][\w.-]*)"', source))
    assert len(named) > 50
    for game in GAMES:
        assert named - {*page_messages(), *messages(game.text_folder)} == set()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
class TestEachGame:
    def test_every_message_that_its_code_names_exists(self, game):
        own = messages(game.text_folder)
        rules = code(package(game), "*.py")
        refusals = set(re.findall(r'(?:Refusal|\.fail)\(\s*"([\w-]+)"', rules))
        events = {f"event-{key}" for key in re.findall(r'\.emit\(\s*"([\w-]+)"', rules)}
        cited = {f"rule-{rule}" for rule in re.findall(f'"({RULE_ID})"', rules)}
        assert refusals and events and cited
        assert (refusals | events | cited) - {*own, *messages(SOURCE / "text")} == set()
        board = code(ROOT / "web/src/games" / game.id, "*.svelte", "*.ts")
        named = set(re.findall(r'say\(\s*"([\w-]+)"', board))
        assert named
        taught = teaching_messages(game)
        assert named - {*own, *taught, *page_messages()} == set()

    def test_no_message_hides_another(self, game):
        own = messages(game.text_folder)
        taught = teaching_messages(game)
        teaching_pages = page_messages().keys() - messages(COMMON_TEXT)
        assert {*own, *messages(COMMON_TEXT)} & {*taught, *teaching_pages} == set()
        assert set(taught) & teaching_pages == set()

    def test_every_option_is_explained(self, game):
        wanted = {f"preset-{name}-help" for name in game.presets}
        for name, option in game.options.items():
            wanted |= {f"option-{name}", f"option-{name}-help"}
            if option.choices is None:
                wanted |= {
                    f"option-{name}-{n}{end}" for n in option.built_in for end in ("", "-help")
                }
            elif not isinstance(option.default, bool):
                wanted |= {f"option-{name}-{choice}" for choice in option.choices}
        assert wanted - set(messages(game.text_folder)) == set()

    def test_all_that_is_said_in_play_has_its_message_and_its_values(self, game, size):
        known = messages(SOURCE / "text") | messages(game.text_folder)
        rng = random.Random(0)
        for setup in rng.choices(list(setups(game, mixes=10)), k=size(12, 60)):
            state = setup.start()
            bot = insuto.bot(rng.choice(["random", "easy"]), seed=0)
            while state.actor != insuto.OVER:
                if state.actor == insuto.CHANCE:
                    move = rng.choice(state.legal_moves())
                else:
                    move = bot.choose(state)
                    assert f"step-{state.view(None)['step']}" in known
                    for tried in {max(0, move + step) % state.move_count for step in range(-3, 4)}:
                        if refusal := state.why_not(tried):
                            assert known[refusal.key] <= set(refusal.values)
                            assert f"rule-{refusal.rule}" in known
                for event in state.narrate(move):
                    for seen in (event.view(seat) for seat in (None, *range(state.players))):
                        # A board may add `place`: the name of the space or area concerned.
                        assert known[f"event-{seen['key']}"] - {"place"} <= set(seen["values"])
                        assert f"rule-{seen['rule']}" in known
