"""Two people and the game between them. Immutable: each action returns a new room."""

import secrets
import unicodedata
from typing import Final, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.position import Position
from stonetable.core.variant import Variant
from stonetable.games import GAMES
from stonetable.online import limits, tokens

HOST: Final = 0
GUEST: Final = 1
DECLINED: Final = 2

_UNPRINTABLE = {"Cc", "Cs"}
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Room(NamedTuple):
    """A *person* is `HOST` or `GUEST` permanently, while their *seat* swaps with each round.

    Repeating an action returns the same room, so a client can safely send any message twice.
    """

    id: str
    """Unguessable, because anyone who knows it can watch."""
    position: Position
    host_seat: int
    invitation_digest: str
    digests: tuple[str, str | None]
    """The digest of each person's token. The guest's is None until they join."""
    names: tuple[str, str]
    round: int = 1
    rematch_by: int | None = None
    """The person who has offered a rematch, plus `DECLINED` once the other has said no."""
    version: int = 1
    """Goes up by one with each stored change, for compare-and-swap."""

    @classmethod
    def opened(cls, variant: Variant, token: str, name: str) -> "Room":
        return cls(
            id=tokens.derived(token, "room"),
            position=variant.deal(secrets.randbelow),
            host_seat=secrets.randbelow(2),
            invitation_digest=tokens.digest(tokens.invitation(token)),
            digests=(tokens.digest(token), None),
            names=(display_name(name), ""),
        )

    @property
    def full(self) -> bool:
        return self.digests[GUEST] is not None

    @property
    def offered_by(self) -> int | None:
        """The person whose offer of a rematch is waiting for an answer."""
        return self.rematch_by if self.rematch_by in (HOST, GUEST) else None

    def seat(self, person: int, round: int | None = None) -> int:
        rounds_ago = 0 if round is None else self.round - round
        return (person + self.host_seat + rounds_ago) & 1

    def holder(self, token: str) -> int:
        """The person whose token this is."""
        for person, digest in enumerate(self.digests):
            if tokens.matches(token, digest):
                return person
        raise StonetableError("This link does not let you into this game. It may be cut short.")

    def check_invitation(self, invitation: str) -> None:
        if not tokens.matches(invitation, self.invitation_digest):
            raise StonetableError("This is not the whole invitation. Ask for the link again.")

    def joined(self, invitation: str, token: str, name: str) -> "Room":
        self.check_invitation(invitation)
        if tokens.matches(token, self.digests[GUEST]):
            return self
        if self.full:
            raise StonetableError("This invitation has been used: both seats are taken.")
        with_guest = self._replace(digests=(self.digests[HOST], tokens.digest(token)))
        return with_guest.renamed(GUEST, name)

    def renamed(self, person: int, name: str) -> "Room":
        name = display_name(name)
        names = (name, self.names[GUEST]) if person == HOST else (self.names[HOST], name)
        return self if names == self.names else self._replace(names=names)

    def played(self, person: int, round: int, ply: int, move: str) -> "Room":
        self._check_begun(round)
        moves, theirs = self.position.moves, ply & 1 != self.seat(person)
        if 0 <= ply < len(moves) and moves[ply] == move and not theirs:
            return self
        if ply != len(moves):
            raise StonetableError("The game has moved on since you chose that move.")
        if theirs and not self.position.over:
            raise StonetableError("It is not your turn.")
        return self._replace(position=self.position.play(move))

    def resigned(self, person: int, round: int) -> "Room":
        self._check_begun(round)
        seat = self.seat(person)
        if self.position.outcome() == (1 - seat, "resignation"):
            return self
        return self._replace(position=self.position.resign(seat))

    def rematched(self, person: int, round: int, wanted: bool) -> "Room":
        """Offer or accept a rematch if `wanted`. Otherwise withdraw or decline the offer."""
        if wanted and round == self.round - 1:
            return self
        self._check_begun(round)
        position = self.position
        if not position.over:
            raise StonetableError("Finish this game before a rematch.")
        if wanted and self.rematch_by == 1 - person:
            variant = GAMES[position.game].variant(position.variant, position.house_rules)
            return self._replace(
                position=variant.deal(secrets.randbelow),
                host_seat=1 - self.host_seat,
                round=self.round + 1,
                rematch_by=None,
            )
        if not wanted and self.offered_by is None:
            return self
        by = person if wanted else None if self.offered_by == person else DECLINED + 1 - person
        return self if by == self.rematch_by else self._replace(rematch_by=by)

    def _check_begun(self, round: int) -> None:
        if not self.full:
            raise StonetableError("The game begins when your friend sits down.")
        if round != self.round:
            raise StonetableError("That was meant for another game at this table.")


def display_name(text: str) -> str:
    r"""The name on one line, without control characters or overrides of the text's direction.

    >>> display_name("  Queen\n of \u202ecups\0 ")
    'Queen of cups'
    """
    kept = "".join(
        letter
        for letter in text
        if letter.isspace()
        or (
            unicodedata.category(letter) not in _UNPRINTABLE
            and unicodedata.bidirectional(letter) not in _BIDI_CONTROLS
        )
    )
    name = " ".join(kept.split())
    if len(name) > limits.NAME_LENGTH:
        raise StonetableError(f"That name is too long: the limit is {limits.NAME_LENGTH} letters.")
    # Format characters, such as an emoji's joiner, are kept, but a name needs something visible.
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf").strip()
    if visible.casefold() == "you":
        raise StonetableError("The table calls each player “You”. Choose another name.")
    return name if visible else ""
