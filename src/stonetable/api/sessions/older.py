"""The sessions of releases that stored a game's facts only in the words of its `note`.

This is the one reader of those notes. It also writes them, for a tab of such a release that is
still open.
"""

import re
from typing import Any

_NOTES = {
    "practice": "Practice: ",
    "par_line": "The par line: ",
    "friends_deal": "A friend's deal",
    "friends_game": "A friend's game",
    "online": "Played online",
    "watched": "Watched online",
}
_DAY = re.compile(r" No\. ([0-9]{1,6})")
_FIRST_MOVE = re.compile(r"from move ([1-9][0-9]{0,2})")


def older_facts(saved: Any) -> dict[str, Any]:
    """The keys that today's release would have stored, for a validated save that has no `kind`."""
    note = saved.get("note", "")
    day, first_move = _DAY.search(note), _FIRST_MOVE.search(note)
    facts = {"day": int(day[1])} if day and "day" not in saved else {}
    # A daily's note was just its title, such as "Coterie No. 4".
    plain = "daily" if day else "standard"
    kind = next((kind for kind, words in _NOTES.items() if note.startswith(words)), plain)
    if kind == "practice" and (day or "day" in saved):
        kind = "replay"
    # Every undo was stored, though only one in a ladder game is help.
    on_ladder = saved.get("ranked") and saved["opponent"]
    helped = [each for each in saved.get("helped", ()) if each == "hint" or on_ladder]
    return facts | {
        "kind": kind,
        "first_ply": int(first_move[1]) - 1 if first_move else 0,
        "helped": ["hint"] if kind == "par_line" else helped,
    }


def older_note(kind: str, title: str, first_ply: int) -> str:
    """`title` is that of the daily, if the game belongs to one."""
    if kind in ("practice", "replay"):
        start = f"trying again from move {first_ply + 1}" if first_ply else "the same deal"
        return _NOTES["practice"] + (f"{title}, {start}" if title else start)
    return _NOTES.get(kind, "") + title
