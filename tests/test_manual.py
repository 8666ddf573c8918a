"""The manual's links resolve, its commands run, and its lists are whole.

Its Python examples are doctests, which pytest collects from the pages themselves.
"""

import json
import re
import shlex
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from stonetable.api.dispatch import HANDLERS
from stonetable.games import GAMES
from stonetable.games.bulwark.rules.units import UNITS

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
SOURCE_PATH = re.compile(r"[\w.-]+(/[\w.-]+)+\.(py|tsx?|css|mjs|json)")
SOURCE_ROOTS = ["", "src/stonetable", "src/stonetable/games", "web/src", "web/src/games/coterie"]


def each_page(pages=PAGES):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@cache
def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))
    return [token for block in blocks for token in (block, *(block.children or ()))]


def anchors(page):
    """As GitHub names them."""
    seen = Counter()
    for opening, heading in zip(tokens(page), tokens(page)[1:], strict=False):
        if opening.type == "heading_open":
            words = "".join(child.content for child in heading.children)
            name = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def links(page):
    """The file and the anchor of each link or picture that stays within the project."""
    for token in tokens(page):
        addresses = [token.attrs[key] for key in ("href", "src") if key in token.attrs]
        if token.type.startswith("html_"):
            addresses += re.findall(r'(?:href|src)="([^"]*)"', token.content)
        for address in map(urlsplit, addresses):
            if not address.scheme:
                file = page.parent / unquote(address.path) if address.path else page
                yield file.resolve(), unquote(address.fragment)


def spans(page):
    return [token.content for token in tokens(page) if token.type == "code_inline"]


def shell_lines(page):
    blocks = [token.content for token in tokens(page) if token.info == "sh"]
    return "".join(blocks).replace("\\\n", "").splitlines()


def commands(page):
    """The arguments of each `stonetable` command in the page's shell examples."""
    for line in shell_lines(page):
        if found := re.search(r"(?:^|/bin/)stonetable( .*|$)", line):
            yield shlex.split(found[1].removesuffix("&"), comments=True)


def shortened(arguments):
    """The same command, with few games. One that needs a server, or is slow, is only parsed."""
    name = arguments[0] if arguments else "serve"
    if name in ("serve", "rooms", "export") or "--scheduler" in arguments:
        return [*arguments, "--help"]
    if name in ("match", "balance", "tune"):
        return [*arguments, "--games", 2, "--workers", 1, "--seed", 1]
    return arguments


@each_page()
def test_every_link_and_anchor_resolves(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in list(anchors(file))


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(PAGES) - {file for file, _ in links(README)} == {README}
    linked = {file for page in PAGES for file, _ in links(page)}
    assert set((DOCS / "pictures").iterdir()) - linked == set()


@each_page([page for page in PAGES if any(commands(page))])
def test_the_commands_run(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    for token in tokens(page):
        # A name after a block's language is the file that the reader is told to save it as.
        if token.type == "fence" and (name := token.info.partition(" ")[2]):
            Path(name).write_text(token.content, "utf-8")
    try:
        for arguments in commands(page):
            ran = run(*shortened(arguments), stdin="quit\n")
            assert ran.status == 0, (arguments, ran.err)
    finally:
        for module in tmp_path.glob("*.py"):
            sys.modules.pop(module.stem, None)


def test_the_manual_names_every_make_target_and_no_other():
    targets = re.findall(r"^([a-z-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    lines = [line for page in PAGES for line in spans(page) + shell_lines(page)]
    assert {line.split()[1] for line in lines if line.startswith("make ")} == set(targets)


def test_every_source_file_that_is_named_exists():
    named = {span for page in PAGES for span in spans(page) if SOURCE_PATH.fullmatch(span)}
    assert "api/dispatch.py" in named
    roots = [ROOT / root for root in SOURCE_ROOTS]
    assert {path for path in named if not any((root / path).exists() for root in roots)} == set()


@each_page(sorted((DOCS / "playing").glob("*.md")))
def test_a_players_page_has_no_source_path(page):
    assert not SOURCE_PATH.search(page.read_text("utf-8"))


def test_every_request_and_address_is_listed():
    listed = spans(DOCS / "code" / "formats.md")
    assert set(HANDLERS) - set(listed) == set()
    routes = (ROOT / "web/src/platform/router/routes.ts").read_text("utf-8")
    names = set(re.findall(r"^  (\w+): \[", routes, re.MULTILINE))
    assert {span.split("/")[1] or "home" for span in listed if span.startswith("#/")} == names


def test_every_unit_is_listed_as_the_engine_has_it():
    table = (DOCS / "playing" / "units.md").read_text("utf-8")
    for name, full, shot, strikes in UNITS:
        blows = ", ".join(f"{damage} at ({right}, {forward})" for right, forward, damage in strikes)
        assert f"| {name} | {full} | {shot if strikes else ''} | {blows} |" in table


def test_the_figures_have_each_opponents_rating(run):
    table = (DOCS / "figures.md").read_text("utf-8")
    for game in GAMES:
        for opponent in json.loads(run("opponents", game, "--json").out):
            assert f"| {opponent['title']} | {opponent['elo']} |" in table


@each_page([DOCS / "playing" / "start.md", DOCS / "figures.md"])
def test_every_twist_has_its_row(page):
    text = page.read_text("utf-8")
    titles = [twist.title for game in GAMES.values() for twist in game.twists.values()]
    assert [title for title in titles if f"| {title} |" not in text] == []
