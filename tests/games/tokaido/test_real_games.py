import json
import re

import pytest

from tests.support.running import insuto
from tests.support.shared import shared


def claim(path, name):
    return [int(n) for n in re.search(f"{name}: (.*)", path.read_text())[1].split(",")]


@pytest.mark.parametrize(("folder", "count"), [("tokaido", 200), ("tokaido-crossroads", 120)])
def test_the_real_games_replay_to_their_scores_and_places(folder, count):
    paths = sorted(shared(f"games/{folder}").glob("*.insuto"))
    result = insuto("replay", "--json", *paths)
    assert (result.returncode, result.stderr) == (0, "")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(lines) >= count
    assert [(line["file"], line["over"], line["scores"], line["places"]) for line in lines] == [
        (str(path), True, claim(path, "scores"), claim(path, "places")) for path in paths
    ]
