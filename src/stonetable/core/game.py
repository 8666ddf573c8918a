"""All that the layers above know about a game: its variants, its opponents and its words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import index
from typing import Any, NamedTuple

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.interfaces.analysis import Analyst, playout_analyst
from stonetable.core.interfaces.balance import BalanceSpec, default_balance_spec
from stonetable.core.interfaces.lessons import Lesson
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position, View
from stonetable.core.randomness import Below, Rng, TieBreaker, derive_seed

DEFAULT_VARIANT = "classic"


class Variant(NamedTuple):
    name: str
    blurb: str
    deal: Callable[[Below], Position]
    """Deals a game from a source of randomness."""
    start: Callable[[object], Position]
    """Sets out the `deal` of a record, and checks it."""

    def seeded(self, seed: int) -> Position:
        return self.deal(Rng(derive_seed(seed, "deal")).below)


class Opponent:
    """A player that sees only its view, and always answers the same view and seed alike."""

    def __init__(
        self, game: str, name: str, blurb: str, strategy: Callable[[Any, TieBreaker], str]
    ) -> None:
        self.game = game
        self.name = name
        self.title = name.title()
        self.blurb = blurb
        self._strategy = strategy

    def choose(self, view: View, seed: int = 0) -> str:
        """Choose a move for the seat whose view this is."""
        if not isinstance(view, View):
            raise TypeError("An opponent is given a view: pass position.view().")
        if view.game != self.game:
            raise StonetableError(f"{self.title} plays {self.game}, not {view.game}.")
        view._check_turn()
        return self._strategy(view, TieBreaker(index(seed), view.moves))

    def __repr__(self) -> str:
        return f"<{self.game} opponent {self.name}>"


def opponent_seed(seed: int) -> int:
    """The opponent's seed in the game that `seed` deals."""
    return derive_seed(seed, "opponent")


class Presenter(NamedTuple):
    """How a game presents itself. Each function takes that game's own view or turn."""

    tagline: str
    seats: tuple[str, str]
    """What to call each seat when a player chooses one."""
    notation: str
    """How to type a move."""
    tell: Callable[[Any, Perspective], str]
    """A turn, in a sentence or two."""
    verdict: Callable[[Any, Perspective], str]
    """Who won a finished view, and why."""
    remark: Callable[[Any, int], str]
    """A few words under one seat's score."""
    scene: Callable[[Any, Perspective], Mapping[str, object]]
    """A view, as the browser draws it."""


class DailyRules(NamedTuple):
    """What is a game's own in its daily puzzle."""

    opponent: str
    weekday_seat: int | None
    weekend_seat: int | None
    """None leaves the player's seat to the deal."""
    owners: Callable[[Any], list[list[int | None]]]
    """Who holds each cell of a finished view, in rows from the top. None is nobody."""


class Game:
    def __init__(
        self,
        name: str,
        variants: Iterable[Variant],
        opponents: Iterable[Opponent],
        presenter: Presenter,
        *,
        kinder_seat: int | None,
        fair_variant: str,
        hides_hands: bool,
        daily: DailyRules,
        lessons: Sequence[Lesson],
        analyst: Analyst | None = None,
        balance_spec: BalanceSpec | None = None,
    ) -> None:
        self.name = name
        self.title = name.title()
        self.variants = {variant.name: variant for variant in variants}
        self.opponents = {opponent.name: opponent for opponent in opponents}
        """Weakest first."""
        self.presenter = presenter
        *_, strongest = self.opponents.values()
        self.analyst = analyst or playout_analyst(strongest.choose)
        self.balance_spec = balance_spec or default_balance_spec(
            self.title, strongest.name, self.variants
        )
        self.kinder_seat = kinder_seat
        """Where a player sits unless they choose. None leaves it to a coin."""
        self.fair_variant = fair_variant
        """The variant that two people start on."""
        self.hides_hands = hides_hands
        self.daily = daily
        self.lessons = lessons

    def variant(self, name: str) -> Variant:
        return look_up(f"{self.title} variant", name, self.variants)

    def opponent(self, name: str) -> Opponent:
        return look_up(f"{self.title} opponent", name, self.opponents)

    def default_seat(self, seed: int) -> int:
        return derive_seed(seed, "seat") & 1 if self.kinder_seat is None else self.kinder_seat
