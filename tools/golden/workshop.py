"""A visit to the workshop's requests."""

import base64
from typing import Any

from tools.golden.transcript import Transcript


def visit() -> list[str]:
    """House rules are shared, opened, tried and played."""
    log = Transcript()
    where = {"game": "bulwark", "variant": "classic"}
    rules = {"units": [{"name": "archer", "health": 6, "strikes": [[0, 2, 5]]}], "tie_break": False}
    draft: dict[str, Any] = {**where, "rules": rules}
    shared = log.ask("share_rules", **draft)
    log.ask("follow_rules", code=shared["code"])
    upload: dict[str, Any] = {
        **where,
        "base64": base64.b64encode(shared["file"]["text"].encode()).decode(),
    }
    log.ask("open_rules", **upload)
    log.ask("try_rules", hide=("sums",), **draft, seed=1)
    log.ask("start", hide=("scene",), **draft, opponent="squire", seat=0, seed=1)
    return log.lines
