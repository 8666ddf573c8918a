"""Two people and the game between them. Immutable: each action returns a new room."""

import secrets
import time
from typing import Final, NamedTuple

from stonetable.core.errors import StonetableError
from stonetable.core.names import NAME_LENGTH, comparable, display_name
from stonetable.core.position import Position
from stonetable.core.variant import Variant
from stonetable.games import GAMES
from stonetable.online import limits, tokens

HOST: Final = 0
GUEST: Final = 1
DECLINED: Final = 2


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
    take_back_by: int | None = None
    """The person who asks to take a move back, plus `DECLINED` once the other has said no."""
    take_backs: int = 0
    """How many were allowed in this round. After one, a ply no longer names a single position."""
    called_off_by: int | None = None
    """The person who ended this round without a result."""
    changed_at: int | None = None
    """When this version was stored, in Unix seconds."""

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

    @property
    def ended(self) -> bool:
        return self.position.over or self.called_off_by is not None

    @property
    def distinct_names(self) -> tuple[str, str]:
        """The names for a watcher and a record, marked if they would otherwise read alike."""
        shown = self.names[HOST] or "Jade", self.names[GUEST] or "Garnet"
        if comparable(shown[HOST]) != comparable(shown[GUEST]):
            return self.names
        host, guest = (name[: NAME_LENGTH - len(" (guest)")].rstrip() for name in shown)
        return f"{host} (host)", f"{guest} (guest)"

    def person_at(self, seat: int) -> int:
        return (seat + self.host_seat) & 1

    def seat(self, person: int, round: int | None = None) -> int:
        rounds_ago = 0 if round is None else self.round - round
        return (person + self.host_seat + rounds_ago) & 1

    def holder(self, token: str) -> int:
        """The person whose token this is."""
        person = tokens.holder(token, self.digests)
        if person is None:
            raise StonetableError("This link does not let you into this game. It may be cut short.")
        return person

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

    def played(
        self, person: int, round: int, ply: int, move: str, take_backs: int | None = None
    ) -> "Room":
        """With `take_backs`, a late copy of a move that was taken back is not played again."""
        self._check_playing(round)
        if take_backs not in (None, self.take_backs):
            raise StonetableError("A move has been taken back since you chose that one.")
        moves, theirs = self.position.moves, ply & 1 != self.seat(person)
        if 0 <= ply < len(moves) and moves[ply] == move and not theirs:
            return self
        if ply != len(moves):
            raise StonetableError("The game has moved on since you chose that move.")
        if theirs and not self.position.over:
            raise StonetableError("It is not your turn.")
        position = self.position.play(move)
        # To move instead of answering a request is to decline it.
        declines = self.take_back_by == 1 - person and not position.over
        return self._replace(
            position=position, take_back_by=DECLINED + 1 - person if declines else None
        )

    def may_ask_take_back(self, person: int) -> bool:
        has_moved = len(self.position.moves) > self.seat(person)
        blocked = self.take_back_by in (HOST, GUEST, DECLINED + person)
        return has_moved and not self.ended and not blocked

    def asked_take_back(
        self, person: int, round: int, ply: int, take_backs: int, wanted: bool
    ) -> "Room":
        """Ask to take back this person's last move if `wanted`. Otherwise withdraw the request."""
        self._check_playing(round)
        if take_backs != self.take_backs:
            return self
        if not wanted:
            return self._replace(take_back_by=None) if self.take_back_by == person else self
        if self.take_back_by in (person, DECLINED + person):
            return self
        if self.position.over:
            raise StonetableError("The game is over, so no move can be taken back.")
        if self.take_back_by == 1 - person:
            raise StonetableError("Your friend has asked first. Answer their request.")
        if not self.may_ask_take_back(person):
            raise StonetableError("You have not moved yet.")
        # The friend may have replied meanwhile. It is still the same move that is meant.
        if self._last_ply_of(person, ply) != self._last_ply_of(person, len(self.position.moves)):
            raise StonetableError("The game has moved on since you asked.")
        return self._replace(take_back_by=person)

    def answered_take_back(
        self, person: int, round: int, ply: int, take_backs: int, allowed: bool
    ) -> "Room":
        """If it is `allowed`, the friend's last move is undone, and so is any reply to it."""
        self._check_playing(round)
        asker = 1 - person
        if take_backs != self.take_backs or (not allowed and self.take_back_by != asker):
            return self
        if self.take_back_by != asker or ply != len(self.position.moves):
            raise StonetableError("Your friend is no longer asking to take that move back.")
        if not allowed:
            return self._replace(take_back_by=DECLINED + asker)
        position = self.position.history()[self._last_ply_of(asker, ply)]
        return self._replace(position=position, take_back_by=None, take_backs=take_backs + 1)

    def may_call_off(self, person: int) -> bool:
        """Until both have moved, or once the friend has long left their turn unplayed."""
        if not self.full or self.ended:
            return False
        idle = 0 if self.changed_at is None else time.time() - self.changed_at
        deserted = self.position.to_move != self.seat(person) and idle > limits.IDLE_DAYS * 86400
        return len(self.position.moves) < 2 or deserted

    def called_off(self, person: int, round: int) -> "Room":
        self._check_begun(round)
        if self.called_off_by is not None:
            return self
        if self.position.over:
            raise StonetableError("The game is over, so it cannot be called off.")
        if not self.may_call_off(person):
            raise StonetableError("You have both moved, so the game cannot be called off.")
        return self._replace(called_off_by=person, take_back_by=None)

    def resigned(self, person: int, round: int) -> "Room":
        self._check_playing(round)
        seat = self.seat(person)
        if self.position.outcome() == (1 - seat, "resignation"):
            return self
        return self._replace(position=self.position.resign(seat), take_back_by=None)

    def rematched(self, person: int, round: int, wanted: bool) -> "Room":
        """Offer or accept a rematch if `wanted`. Otherwise withdraw or decline the offer."""
        if wanted and round == self.round - 1:
            return self
        self._check_begun(round)
        position = self.position
        if not self.ended:
            raise StonetableError("Finish this game before a rematch.")
        if wanted and self.rematch_by == 1 - person:
            variant = GAMES[position.game].variant(position.variant, position.house_rules)
            return self._replace(
                position=variant.deal(secrets.randbelow),
                host_seat=1 - self.host_seat,
                round=self.round + 1,
                rematch_by=None,
                take_backs=0,
                called_off_by=None,
            )
        if not wanted and self.offered_by is None:
            return self
        by = person if wanted else None if self.offered_by == person else DECLINED + 1 - person
        return self if by == self.rematch_by else self._replace(rematch_by=by)

    def _last_ply_of(self, person: int, plies: int) -> int:
        """The index of this person's last move among the first `plies` moves."""
        return plies - 1 - (plies - 1 - self.seat(person)) % 2

    def _check_playing(self, round: int) -> None:
        self._check_begun(round)
        if self.called_off_by is not None:
            raise StonetableError("This game was called off.")

    def _check_begun(self, round: int) -> None:
        if not self.full:
            raise StonetableError("The game begins when your friend sits down.")
        if round != self.round:
            raise StonetableError("That was meant for another game at this table.")
