"""Deals a game of Bulwark, or reads the deal from a record."""

from functools import partial
from typing import NotRequired, TypedDict

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.schema import validate
from stonetable.core.randomness import Below, shuffled
from stonetable.core.variant import Variant
from stonetable.games.bulwark.rules.board import BoardState
from stonetable.games.bulwark.rules.geometry import CELLS, GRID
from stonetable.games.bulwark.rules.notation import parse_unit
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.rules_file import amended_rules
from stonetable.games.bulwark.rules.ruleset import DECK_SIZES, RULE_SETS, RuleSet
from stonetable.games.bulwark.rules.units import TOWER

_SHARED_ATTACKERS = 11
"""How many of the attacking units both seats get."""
_CENTRE = CELLS // 2


class _DealJson(TypedDict):
    decks: list[list[str]]
    high_ground: NotRequired[list[str]]


def variant(rules: RuleSet, blurb: str) -> Variant:
    return Variant(rules.variant, blurb, partial(deal, rules), partial(start, rules))


def amend(name: str, document: object) -> Variant:
    return variant(amended_rules(RULE_SETS[name], document), "")


def deal(rules: RuleSet, below: Below) -> BulwarkPosition:
    attackers = shuffled([name for name in rules.units if name != TOWER], below)
    roster = [*attackers[:_SHARED_ATTACKERS], TOWER]
    extra = attackers[_SHARED_ATTACKERS] if rules.extra == "attacker" else TOWER
    decks = (tuple(shuffled([*roster, extra], below)), tuple(shuffled(roster, below)))
    high_ground: tuple[int, ...] = ()
    if rules.siege:
        cell = below(_CENTRE)
        high_ground = (cell, _CENTRE, CELLS - 1 - cell)
    return BulwarkPosition(BoardState.initial(rules, high_ground), decks)


def start(rules: RuleSet, document: object) -> BulwarkPosition:
    """The starting position for the `deal` of a record, which is validated first."""
    written = validate(document, _DealJson, "record.deal")
    decks = written["decks"]
    if len(decks) != 2:
        raise StonetableError(f"The deal needs 2 decks, and has {len(decks)}.")
    for seat, (deck, size) in enumerate(zip(decks, DECK_SIZES, strict=True)):
        if len(deck) != size:
            raise StonetableError(f"Seat {seat} needs {size} units, and has {len(deck)}.")
    first, second = (tuple(parse_unit(unit) for unit in deck) for deck in decks)
    board = BoardState.initial(rules, _high_ground(rules, written.get("high_ground")))
    return BulwarkPosition(board, (first, second))


def _high_ground(rules: RuleSet, names: list[str] | None) -> tuple[int, ...]:
    if not rules.siege:
        if names is not None:
            raise StonetableError("The deal has 'high_ground', which only the siege variant takes.")
        return ()
    cells = tuple(GRID.parse(name) for name in names or ())
    if len(cells) != 3 or len(set(cells)) != 3:
        raise StonetableError("A siege deal needs 'high_ground': three different cells.")
    return cells
