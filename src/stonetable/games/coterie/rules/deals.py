"""Dealing Coterie, and reading a deal from a record."""

from functools import partial
from typing import TypedDict

from stonetable.core.errors import StonetableError
from stonetable.core.parsing.schema import validate
from stonetable.core.randomness import Below
from stonetable.core.variant import Variant
from stonetable.games.coterie.rules.notation import parse_tile
from stonetable.games.coterie.rules.plain import HAND_SIZE, STRONGEST
from stonetable.games.coterie.rules.position import CoteriePosition, Deal
from stonetable.games.coterie.rules.rules_file import amended_rules
from stonetable.games.coterie.rules.ruleset import RULE_SETS, RuleSet


class _DealJson(TypedDict):
    hands: list[list[str]]


def variant(rules: RuleSet, blurb: str) -> Variant:
    return Variant(rules.variant, blurb, partial(deal, rules), partial(start, rules))


def amend(name: str, document: object) -> Variant:
    return variant(amended_rules(RULE_SETS[name], document), "")


def deal(rules: RuleSet, below: Below) -> CoteriePosition:
    first = bytes(_make_tile(budget, below) for budget in rules.budgets)
    second = bytes(_make_tile(budget, below) for budget in rules.budgets)
    return CoteriePosition.start(Deal(rules, (first, second)))


def _make_tile(budget: int, below: Below) -> int:
    notches, with_room = [0, 0, 0, 0], [0, 1, 2, 3]
    for _ in range(budget):
        side = with_room[below(len(with_room))]
        notches[side] += 1
        if notches[side] == STRONGEST:
            with_room.remove(side)
    north, east, south, west = notches
    return north << 6 | east << 4 | south << 2 | west


def start(rules: RuleSet, document: object) -> CoteriePosition:
    hands = validate(document, _DealJson, "record.deal")["hands"]
    if len(hands) != 2:
        raise StonetableError(f"The deal needs 2 hands, and has {len(hands)}.")
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise StonetableError(f"Seat {seat} needs {HAND_SIZE} tiles, and has {len(hand)}.")
    first, second = (bytes(parse_tile(tile) for tile in hand) for hand in hands)
    return CoteriePosition.start(Deal(rules, (first, second)))
