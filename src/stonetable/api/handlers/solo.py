"""The wishes of a player at one screen."""

from base64 import b64decode
from typing import Literal, NotRequired, TypedDict

from stonetable.api.frames import Frame
from stonetable.api.sitting import Sitting
from stonetable.core.chance import fresh_seed
from stonetable.core.documents import parse_json
from stonetable.core.errors import StonetableError
from stonetable.core.game import opponent_seed
from stonetable.core.records import replay, write_record
from stonetable.games import GAMES, find_game

_PERSON = "person"


class Tally(TypedDict):
    """A result for the ladder. It is kept only if its key is new, so a first finish stands."""

    key: str
    text: str


class Seated(TypedDict):
    saved: str
    """The browser keeps this, and sends it with its next wish."""
    frame: Frame
    can_undo: bool
    can_review: bool
    note: str
    tally: Tally | None


class Start(TypedDict):
    game: str
    variant: str
    opponent: str | None
    seat: Literal[0, 1] | None
    seed: NotRequired[int]


class AtTable(TypedDict):
    saved: str


class Play(AtTable):
    ply: int
    """The position that the move answers."""
    move: str


class Upload(TypedDict):
    base64: str


class OpenWish(Upload):
    seat: NotRequired[Literal[0, 1]]
    """Between two people, the seat to show as Jade."""


class Download(TypedDict):
    name: str
    text: str


def seated(sitting: Sitting, *, revealed: bool = False) -> Seated:
    frame = sitting.frame(revealed=revealed)
    tally: Tally | None = None
    if sitting.ranked and sitting.opponent and frame["ending"]:
        key = f"ladder.{sitting.opponent.name}.{frame['deal']:x}"
        tally = {"key": key, "text": frame["ending"]["mood"]}
    return {
        "saved": sitting.text(),
        "frame": frame,
        "can_undo": sitting.undone() is not None,
        "can_review": bool(sitting.position.moves) and not sitting.keeps_secrets,
        "note": sitting.note,
        "tally": tally,
    }


def start(wish: Start) -> Seated:
    game = find_game(wish["game"])
    seed = wish.get("seed", fresh_seed())
    position = game.variant(wish["variant"]).seeded(seed)
    opponent = None if wish["opponent"] is None else game.opponent(wish["opponent"])
    seat = game.default_seat(seed) if wish["seat"] is None else wish["seat"]
    return seated(Sitting(position, opponent, seat, opponent_seed(seed), ranked=True))


def look(wish: AtTable) -> Seated:
    return seated(Sitting.read(wish["saved"]))


def reveal(wish: AtTable) -> Seated:
    """Lift the curtain, for the person whose turn it is."""
    return seated(Sitting.read(wish["saved"]), revealed=True)


def play(wish: Play) -> Seated:
    sitting = Sitting.read(wish["saved"])
    if wish["ply"] != len(sitting.position.moves):
        raise StonetableError("The game has moved on since you chose that move.")
    return seated(sitting.play(wish["move"]))


def reply(wish: AtTable) -> Seated:
    return seated(Sitting.read(wish["saved"]).reply())


def undo(wish: AtTable) -> Seated:
    sitting = Sitting.read(wish["saved"]).undone()
    if sitting is None:
        raise StonetableError("There is no move to take back.")
    return seated(sitting)


def rematch(wish: AtTable) -> Seated:
    """A new deal, with the seats swapped."""
    sitting = Sitting.read(wish["saved"])
    return start(
        {
            "game": sitting.position.game,
            "variant": sitting.position.variant,
            "opponent": sitting.opponent.name if sitting.opponent else None,
            "seat": 0 if sitting.seat else 1,
        }
    )


def restart(wish: AtTable) -> Seated:
    """The same deal again, from its start."""
    sitting = Sitting.read(wish["saved"])
    return seated(sitting._replace(position=sitting.position.history()[0], ranked=False))


def download(wish: AtTable) -> Download:
    return record_file(Sitting.read(wish["saved"]))


def record_file(sitting: Sitting) -> Download:
    players = [_PERSON, _PERSON]
    if sitting.opponent:
        players[1 - sitting.seat] = sitting.opponent.name
    return {
        "name": f"{sitting.game.name}-{'-'.join(players)}.json",
        "text": write_record({**sitting.position.record(), "players": players}),
    }


def open_record(wish: OpenWish) -> Seated:
    """Sit down at a record: against the opponent that it names, or else as two people."""
    document = parse_json(uploaded(wish), "record")
    if isinstance(document, dict) and "saves" in document and "deal" not in document:
        raise StonetableError(
            "That is a backup, not a game's record. Import it under “Saved data”."
        )
    position = replay(document, GAMES)
    players = document.get("players") if isinstance(document, dict) else None
    for seat, name in enumerate(players[:2] if isinstance(players, list) else []):
        if isinstance(name, str) and name in GAMES[position.game].opponents:
            opponent = GAMES[position.game].opponent(name)
            return seated(Sitting(position, opponent, 1 - seat, fresh_seed()))
    return seated(Sitting(position, None, wish.get("seat", 0), fresh_seed()))


def uploaded(wish: Upload) -> bytes:
    try:
        return b64decode(wish["base64"], validate=True)
    except ValueError:
        raise StonetableError("The file was damaged on its way: it is not base64.") from None
