"""A game in a few words and a small picture, which the browser stores for its list of games."""

from typing import NotRequired, TypedDict

from stonetable.api.sessions.account import Account, Outcome, account_of, label
from stonetable.api.sessions.session import Session

_MARKS = {"jade": "j", "garnet": "g"}


class Summary(TypedDict):
    players: str
    """Such as "Against the Warden"."""
    status: str
    """The result, or how far the game has come."""
    label: str
    """What kind of game it is. Empty for a standard one."""
    account: Account
    mood: Outcome | None
    """The account's outcome, under its released name."""
    board: str
    """Rows from the top, joined by "/". A cell is "j" for jade, "g" for garnet, or "."."""
    sealed: bool
    """Whether it can only be resumed, because its record would give hidden pieces away."""
    house: NotRequired[bool]
    """Present under house rules."""


def summarise(session: Session) -> Summary:
    """Describe a session from the public view alone."""
    view, perspective = session.position.public_view(), session.perspective
    outcome, account = view.outcome(), account_of(session)
    if outcome is None:
        status = f"Move {len(view.moves) + 1}"
    elif outcome.winner is None:
        status = "Drawn, {} to {}".format(*view.score)
    else:
        seat = outcome.winner if perspective.you is None else perspective.you
        score = f", {view.score[seat]} to {view.score[1 - seat]}"
        how = " by resignation" if outcome.reason == "resignation" else score
        status = f"{perspective.who(seat)} {'won' if seat == outcome.winner else 'lost'}{how}"
    rows = [
        "".join("." if seat is None else _MARKS[perspective.side(seat)] for seat in row)
        for row in session.game.daily.owners(view)
    ]
    first_try = session.kind == "daily" and outcome is None
    summary: Summary = {
        "players": session.players,
        "status": status,
        "label": label(session),
        "account": account,
        "mood": account["outcome"],
        "board": "/".join(rows),
        "sealed": session.is_contested or first_try,
    }
    if view.house_rules:
        summary["house"] = True
    return summary
