"""Handlers for the workshop: share house rules, open them, and test their balance by self-play."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from stonetable.api.cost import costly
from stonetable.api.wire.files import Download, Upload, decode_upload
from stonetable.api.wire.link_codes import read_code, write_code
from stonetable.api.wire.rule_changes import RuleChange, rule_changes
from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import replay
from stonetable.core.formats.rules_files import write_rules
from stonetable.core.interfaces.house_rules import split_variant
from stonetable.core.parsing.documents import parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.position import View
from stonetable.games import GAMES, find_game
from stonetable.selfplay.comparison import Compare, Comparison
from stonetable.selfplay.findings import fairness, findings, verdict

DEALS_A_REQUEST = 5
"""Few enough that a slow phone answers within a second or two, and a server is never held up."""


class Draft(TypedDict):
    """A variant with house rules. A workshop link holds exactly this."""

    game: str
    variant: str
    rules: dict[str, object]


class SharedRules(TypedDict):
    code: str
    file: Download


class OpenRulesRequest(Upload):
    game: str
    variant: str
    """Where the file is being opened. It names no game, and need not name a variant."""


class FollowRulesRequest(TypedDict):
    code: str


class OpenedRules(Draft):
    changes: list[RuleChange]


class TrialRequest(Draft):
    seed: int
    sums: NotRequired[dict[str, list[int]]]
    """From the last response, to go on from there."""


class TrialFinding(TypedDict):
    title: str
    old: str
    new: str
    change: str
    """The difference with its 95% interval, in words."""
    clear: bool
    """Whether that interval leaves out 0."""


class Trial(TypedDict):
    sums: dict[str, list[int]]
    deals: int
    """Each has been played twice: under the standard rules, and under the draft's."""
    player: str
    """The opponent that played both seats."""
    fairness: str
    """Whether either seat is favoured under the draft's rules."""
    verdict: str
    """What the draft changes."""
    findings: list[TrialFinding]


def _sample(draft: Draft) -> View:
    """A view under the draft's rules, which are checked as a file's are."""
    variant = find_game(draft["game"]).variant(draft["variant"], draft["rules"])
    return variant.seeded(0).public_view()


def _draft(view: View) -> Draft:
    return {"game": view.game, "variant": view.variant, "rules": view.house_rules}


def _opened(view: View) -> OpenedRules:
    return {**_draft(view), "changes": rule_changes(view)}


def share_rules(request: Draft) -> SharedRules:
    view = _sample(request)
    text = write_rules({"variant": view.variant, **view.house_rules})
    file: Download = {"name": f"{view.game}-rules.json", "text": text}
    return {"code": write_code(_draft(view)), "file": file}


def follow_rules(request: FollowRulesRequest) -> OpenedRules:
    return _opened(read_code(request["code"], lambda read: _sample(validate(read, Draft, "link"))))


def open_rules(request: OpenRulesRequest) -> OpenedRules:
    """Read a rules file, of this game or another, or take the rules from a game's record."""
    document = parse_json(decode_upload(request), "rules file")
    rules = validate(document, dict[str, object], "rules")
    if "deal" in rules:
        return _opened(replay(rules, GAMES).public_view())
    named, changes = split_variant(rules)

    def opened_in(game: str, variant: str) -> OpenedRules:
        return _opened(_sample({"game": game, "variant": named or variant, "rules": changes}))

    try:
        return opened_in(request["game"], request["variant"])
    except StonetableError:
        for game in GAMES.values():
            if game.name != request["game"] and rules:
                with suppress(StonetableError):
                    return opened_in(game.name, game.fair_variant)
        raise


@costly
def try_rules(request: TrialRequest) -> Trial:
    """Play a few more deals, and say what all the deals so far have shown."""
    view = _sample(request)
    game, rules = GAMES[view.game], view.house_rules
    before = Comparison.from_json(request.get("sums", {}))
    numbers = range(before.deals, before.deals + DEALS_A_REQUEST)
    comparison = before.plus(Compare(game.name, view.variant, rules, request["seed"])(numbers))
    found = findings(game, rules, comparison)
    return {
        "sums": comparison.to_json(),
        "deals": comparison.deals,
        "player": game.opponent(game.balance_spec.player).title,
        "fairness": fairness(comparison),
        "verdict": verdict(found),
        "findings": [
            {
                "title": each.highlight.title,
                "old": each.number(each.difference.old),
                "new": each.number(each.difference.new),
                "change": each.change,
                "clear": each.difference.is_clear,
            }
            for each in found
        ],
    }
