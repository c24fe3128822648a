import re

from insuto.kernel.replay import replay
from tests.shared import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(f"```{kind}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)


def test_the_librarys_example_plays_a_game():
    names = {}
    exec(blocks("docs/library.md", "python")[0], names)
    assert 1 in names["state"].places()


def test_the_example_record_replays():
    assert replay(blocks("docs/records.md", "text")[0].encode()).history.state.scores() == [0, 3, 0]


def test_every_link_leads_to_a_file():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
