import json
import re

from tests.support.running import insuto
from tests.support.shared import shared


def claim(path, name):
    return [int(n) for n in re.search(f"{name}: (.*)", path.read_text())[1].split(",")]


def test_the_200_real_games_replay_to_their_scores_and_places():
    paths = sorted(shared("games/tokaido").glob("*.insuto"))
    result = insuto("replay", "--json", *paths)
    assert (result.returncode, result.stderr) == (0, "")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(lines) >= 200
    assert [(line["file"], line["over"], line["scores"], line["places"]) for line in lines] == [
        (str(path), True, claim(path, "scores"), claim(path, "places")) for path in paths
    ]
