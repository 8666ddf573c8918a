"""Makes what the client stores, for tests and tools that put a game into a browser."""

from stonetable.api.sessions.messages import session_response
from stonetable.api.sessions.session import Session
from stonetable.core.parsing.documents import compact_json


def history_text(session: Session, at: int = 1) -> str:
    """The text under a game's `history.ID` key. `at` is when it last changed."""
    summary = session_response(session)["summary"]
    return compact_json({"format": 1, "at": at, "session": session.saved(), "summary": summary})
