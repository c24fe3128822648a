"""Turns the manual for players and hosts into pages of the static site."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

import jinja2
from environment import ROOT
from markdown_it import MarkdownIt

DOCS = ROOT / "docs"
PAGES = sorted([*DOCS.glob("play/**/*.md"), *DOCS.glob("host/**/*.md")])
TEMPLATE = Path(__file__).with_name("site_manual.html")
LINK = re.compile(r"\[([^\]]+)\]\((?!http)([^)#]*)(#[^)]*)?\)")


def pages() -> Iterator[tuple[str, str]]:
    """Each page's path on the site, and its HTML."""
    template = jinja2.Template(TEMPLATE.read_text(encoding="utf-8"), autoescape=True)
    markdown = MarkdownIt("commonmark").enable("table")
    for page in PAGES:
        tokens = markdown.parse(_with_site_links(page))
        headings = [
            (t, tokens[n + 1].content) for n, t in enumerate(tokens) if t.type == "heading_open"
        ]
        for token, words in headings:  # The same anchors as on GitHub.
            token.attrSet("id", re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-"))
        path = page.relative_to(DOCS).with_suffix(".html")
        html = template.render(
            title=headings[0][1],
            language="ja" if "ja" in path.parts else "en",
            home="../" * len(path.parts),
            body=markdown.renderer.render(tokens, markdown.options, {}),
        )
        yield f"manual/{path.as_posix()}", html


def _with_site_links(page: Path) -> str:
    """A link to a file that the site does not have becomes its words."""

    def relink(link: re.Match[str]) -> str:
        words, target, anchor = link[1], link[2], link[3] or ""
        if target and (page.parent / target).resolve() not in PAGES:
            return words
        return f"[{words}]({target.replace('.md', '.html')}{anchor})"

    return LINK.sub(relink, page.read_text(encoding="utf-8"))
