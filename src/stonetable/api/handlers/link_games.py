"""Handlers for a game that two friends play by sending each other a link after each move.

Each link holds the whole game, so any one of them is enough to carry on from. A browser accepts
a link only if it agrees with every move that the browser already has.
"""

from typing import Literal, NotRequired, TypedDict

from stonetable.api.sessions.messages import SessionRequest, SessionResponse, session_response
from stonetable.api.sessions.session import Session
from stonetable.api.wire.frames import Frame
from stonetable.api.wire.link_codes import read_code, write_code
from stonetable.core.errors import StonetableError
from stonetable.core.formats.records import replay
from stonetable.core.names import display_name
from stonetable.core.parsing.documents import compact_json
from stonetable.core.parsing.schema import validate, within
from stonetable.core.randomness import derive_seed, fresh_seed
from stonetable.games import GAMES, find_game

MAX_MOVE_CODE_LENGTH = 4000
"""A link to the largest house rules leaves no room for the moves, so these may be longer."""
_SEEDS = range(2**48)
"""A larger number would not survive being stored by a browser."""


class Deal(TypedDict):
    game: str
    variant: str
    rules: NotRequired[dict[str, object]]
    """House rules, as in a rules file."""


class MoveLink(Deal):
    """What a link's code holds. It is a stored format."""

    seed: int
    moves: str
    """With a space between each two."""
    resigned: NotRequired[bool]
    """Whether the player to move has given up."""
    sender: Literal[0, 1]
    names: list[str]
    """By seat. A name is empty until its player gives one."""


class LinkStartRequest(Deal):
    name: str
    seed: NotRequired[int]


class LinkPlayRequest(SessionRequest):
    move: NotRequired[str]
    resign: NotRequired[bool]


class LinkGame(SessionResponse):
    id: str
    """The same in both friends' browsers."""
    code: str
    """For the link to send."""
    sentence: str
    """To send with the link. It is addressed to the friend."""
    before: Frame | None
    """The frame before the last move, if that was the friend's, so that it can be played again."""


class LinkPeekRequest(TypedDict):
    code: str


class LinkPeek(Deal):
    id: str
    sender: str
    receiver: str
    """Either name may be empty."""
    ply: int
    over: bool


class LinkJoinRequest(LinkPeekRequest):
    role: Literal["receiver", "sender"]
    name: str


class LinkReceiveRequest(LinkPeekRequest, SessionRequest):
    pass


Verdict = Literal["new", "moved_elsewhere", "same", "own", "old", "rewritten"]
"""How a link stands to the stored game. With "moved_elsewhere" it adds the player's own moves."""


class LinkReceipt(TypedDict):
    verdict: Verdict
    message: str
    """What to tell the player. Empty if the link is just the friend's latest."""
    game: LinkGame
    """The game to store. If the link is refused or adds nothing, it is the one that was stored."""


def start(request: LinkStartRequest) -> LinkGame:
    """Deal a game in which this player moves first."""
    seed = request.get("seed", fresh_seed())
    return _response(_dealt(request, seed, 0, (display_name(request["name"]), "")))


def play(request: LinkPlayRequest) -> LinkGame:
    """Move, or resign, or with neither only look."""
    session = _read(request["saved"])
    if "move" in request:
        session = session.play(request["move"])
    elif request.get("resign"):
        # Only on one's own turn, so that a resignation never crosses with the friend's move.
        session.check_turn()
        session = _with_moves(session, session.position.moves, resigned=True)
    return _response(session)


def rematch(request: SessionRequest) -> LinkGame:
    """Deal again with the seats swapped. If both friends ask, they get the same game."""
    session = _read(request["saved"])
    if not session.position.over:
        raise StonetableError("Finish this game first.")
    first, second = _names(session)
    seed = derive_seed(session.seed, "rematch")
    return _response(_dealt(_deal_of(session), seed, 1 - session.seat, (second, first)))


def peek(request: LinkPeekRequest) -> LinkPeek:
    """Describe a link without showing either hand."""
    sent = _sent(request["code"])
    position, names = sent.position, _names(sent)
    return {
        "id": _id_of(sent),
        **_deal_of(sent),
        "sender": names[sent.seat],
        "receiver": names[1 - sent.seat],
        "ply": len(position.moves),
        "over": position.over,
    }


def join(request: LinkJoinRequest) -> LinkGame:
    """Take a seat in a game that this browser does not have."""
    sent = _sent(request["code"])
    if request["role"] == "sender":
        return _response(sent)
    seat = 1 - sent.seat
    return _response(_named(sent._replace(seat=seat), seat, display_name(request["name"])))


def receive(request: LinkReceiveRequest) -> LinkReceipt:
    """Bring a stored game up to date with a link."""
    here, sent = _read(request["saved"]), _sent(request["code"])
    if _id_of(here) != _id_of(sent):
        raise StonetableError("That link belongs to another game.")
    ours, theirs, own = _steps(here), _steps(sent), sent.seat == here.seat
    friend = here.friend or "your friend"
    parting = next((ply for ply, step in enumerate(theirs[: len(ours)]) if step != ours[ply]), None)
    if parting is not None:
        message = (
            f"This link changes move {parting + 1}, which you have already seen, so it was not "
            f"opened. Your game with {friend} is as it was."
        )
        return {"verdict": "rewritten", "message": message, "game": _response(here)}

    verdict: Verdict = "own" if own else "same"
    message = ""
    if len(theirs) < len(ours):
        verdict, message = "old", "That link is an old one. This is the latest position."
    elif len(theirs) > len(ours):
        verdict, here = "new", here._replace(position=sent.position)
        if any(ply % 2 == here.seat for ply in range(len(ours), len(theirs))):
            verdict = "moved_elsewhere"
            message = "That link includes a move of yours that was not made in this browser."
    elif own and not here.position.over:
        message = f"That is your own link. It is waiting for {friend} to answer."
    if verdict != "old":
        seat = 1 - here.seat
        here = _named(here, seat, _names(sent)[seat] or here.friend)
    return {"verdict": verdict, "message": message, "game": _response(here)}


def _read(saved: str) -> Session:
    session = Session.read(saved)
    if session.kind != "by_link":
        raise StonetableError("That game is not played by link.")
    return session


def _dealt(deal: Deal, seed: int, seat: int, names: tuple[str, str]) -> Session:
    start = find_game(deal["game"]).variant(deal["variant"], deal.get("rules")).seeded(seed)
    within(seed, _SEEDS, "The seed")
    return Session(start, None, seat, seed, kind="by_link", names=names)


def _deal_of(session: Session) -> Deal:
    position = session.position
    deal: Deal = {"game": position.game, "variant": position.variant}
    return {**deal, "rules": position.house_rules} if position.house_rules else deal


def _with_moves(session: Session, moves: tuple[str, ...], *, resigned: bool) -> Session:
    record = {**session.position.record(), "moves": list(moves)}
    record["resigned"] = len(moves) % 2 if resigned else None
    return session._replace(position=replay(record, GAMES))


def _names(session: Session) -> tuple[str, str]:
    return session.names or ("", "")


def _named(session: Session, seat: int, name: str) -> Session:
    other = _names(session)[1 - seat]
    return session._replace(names=(other, name) if seat else (name, other))


def _resigned(session: Session) -> bool:
    outcome = session.position.outcome()
    return outcome is not None and outcome.reason == "resignation"


def _steps(session: Session) -> list[str]:
    """The moves, and then a resignation, which takes the place of a move."""
    return [*session.position.moves, *["resign"] * _resigned(session)]


def _id_of(session: Session) -> str:
    return f"{derive_seed(session.seed, compact_json(_deal_of(session))):x}"


def _sent(code: str) -> Session:
    """The game in a link, from its sender's seat."""

    def read(document: object) -> Session:
        link = validate(document, MoveLink, "link")
        if len(link["names"]) != len(("first", "second")):
            raise StonetableError("link.names must have two names.")
        first, second = map(display_name, link["names"])
        start = _dealt(link, link["seed"], link["sender"], (first, second))
        moves = tuple(link["moves"].split())
        return _with_moves(start, moves, resigned=link.get("resigned", False))

    return read_code(code, read, MAX_MOVE_CODE_LENGTH)


def _response(session: Session) -> LinkGame:
    position = session.position
    link = {
        **_deal_of(session),
        "seed": session.seed,
        "moves": " ".join(position.moves),
        "sender": session.seat,
        "names": list(_names(session)),
    }
    if _resigned(session):
        link["resigned"] = True
    friend_moved = position.previous and position.previous.to_move != session.seat
    earlier = session.rewound(len(position.moves) - 1)
    return {
        **session_response(session),
        "id": _id_of(session),
        "code": write_code(link),
        "sentence": _sentence(session),
        "before": earlier.frame() if friend_moved and not _resigned(session) else None,
    }


def _sentence(session: Session) -> str:
    """It does not say how a last move turned out: the friend sees that on the board."""
    title, played = session.game.title, len(session.position.moves)
    if _resigned(session) and played % 2 == session.seat:
        return f"I resign our game of {title}. Well played."
    if session.position.over:
        return f"Here is the last move of our game of {title}."
    if played == 0:
        return f"A rematch at {title}? You move first."
    if played == 1:
        return f"Play {title} with me? I have made the first move."
    return f"Your move in our game of {title}: move {played + 1}."
