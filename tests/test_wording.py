"""One name for each thing in what a player reads: retired words stay out of the product."""

import ast
import re
from pathlib import Path

import pytest

import stonetable
from tools.client import CLIENT

PACKAGE = Path(stonetable.__file__).parent
# A unit is a crystal once placed, a crystal breaks, and the seats are first and second.
_WORDS = r"(?:[Tt]ablet|[Ss]hatter|[Dd]efender|[Aa]ttacker)(?:s|ed|ing)?\b"
# Names in code and in stored formats keep the old words, so only prose counts: a word that follows
# another, or a capital that begins a text.
RETIRED = re.compile(rf"(?:[A-Za-z,.!:] |(?:^|[\"`>])(?=[A-Z])){_WORDS}(?![-_=])")


def retired_in(text):
    return [
        around
        for found in RETIRED.finditer(text)
        if "siege" not in (around := text[max(0, found.start() - 40) : found.end() + 40]).lower()
        or re.search("ablet|hatter", found[0])
    ]


def python_texts(source):
    """Its strings, but for docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    return [
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if id(node) not in docstrings
    ]


@pytest.mark.parametrize(
    ("text", "retired"),
    [
        ("Choose a tablet.", True),
        ('title:"Defender"', True),
        ("Shatter their crystals.", True),
        ("It shatters one, in a siege", True),
        ("In a siege, the defender moves first.", False),
        ('class:"tablet face-down",e.tablets,play("shatter")', False),
    ],
)
def test_prose_is_told_from_code(text, retired):
    assert bool(retired_in(text)) == retired


def test_no_sentence_in_python_has_a_retired_word():
    texts = [text for file in PACKAGE.rglob("*.py") for text in python_texts(file.read_bytes())]
    assert any("Break more crystals" in text for text in texts)
    assert [found for text in texts for found in retired_in(text)] == []


def test_no_page_or_built_script_has_a_retired_word():
    files = [*PACKAGE.rglob("*.html"), *CLIENT.glob("*.webmanifest"), *CLIENT.glob("assets/*.js")]
    texts = [file.read_text("utf-8") for file in files]
    assert any("Choose a unit." in text for text in texts)
    assert [found for text in texts for found in retired_in(text)] == []
