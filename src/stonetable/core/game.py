"""`Game`, and the parts that a game supplies to it. Higher layers know a game only through this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from operator import index
from typing import Any, Generic, NamedTuple, cast

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.interfaces.analysis import Analyst, playout_analyst
from stonetable.core.interfaces.balance import BalanceSpec, default_balance_spec
from stonetable.core.interfaces.coaching import Coach, default_coach
from stonetable.core.interfaces.encoding import Encoding
from stonetable.core.interfaces.house_rules import Change, HouseRules, Twist, split_variant
from stonetable.core.interfaces.lessons import Guide, Lesson
from stonetable.core.interfaces.lines import LineGuide
from stonetable.core.perspective import Perspective
from stonetable.core.position import State, View
from stonetable.core.randomness import TieBreaker, derive_seed
from stonetable.core.type_parameters import PositionT, TurnT, ViewT
from stonetable.core.variant import Variant

DEFAULT_VARIANT = "classic"


class Opponent(Generic[ViewT]):
    """A computer player. It sees only its view, and the same view and seed give the same move."""

    def __init__(
        self, game: str, name: str, blurb: str, strategy: Callable[[ViewT, TieBreaker], str]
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
        view.check_turn()
        return self._strategy(cast("ViewT", view), TieBreaker(index(seed), view.moves))

    def __repr__(self) -> str:
        return f"<{self.game} opponent {self.name}>"


def opponent_seed(seed: int) -> int:
    """The opponent's seed in the game that `seed` deals."""
    return derive_seed(seed, "opponent")


class Presenter(NamedTuple, Generic[ViewT, TurnT]):
    """The text and the scene that a game shows to players."""

    tagline: str
    seats: tuple[str, str]
    """What to call each seat when a player chooses one."""
    notation: str
    """How to type a move."""
    tell: Callable[[TurnT, Perspective], str]
    """Describes a turn in a sentence or two."""
    caption: Callable[[TurnT, Perspective], str]
    """Sums a turn up in a few words that name no cell."""
    turns: Callable[[ViewT], Iterable[TurnT]]
    """Every turn that led to a view."""
    verdict: Callable[[ViewT, Perspective], str]
    """Says who won a finished game, and why."""
    remark: Callable[[ViewT, int], str]
    """A few words to show under one seat's score."""
    scene: Callable[[ViewT, Perspective], Mapping[str, object]]
    """The data from which the browser draws a view."""


class PackageFile(NamedTuple):
    """A data file that is installed in the same folder as a module."""

    module: str
    """That module's `__name__`."""
    name: str


class DailyRules(NamedTuple, Generic[ViewT]):
    """A game's settings for its daily puzzle."""

    opponent: str
    weekday_seat: int | None
    weekend_seat: int | None
    """The player's seat on those days. With None, it is random for each deal."""
    owners: Callable[[ViewT], list[list[int | None]]]
    """The seat that holds each cell, or None, in rows from the top."""
    scorers: Callable[[ViewT], list[list[int | None]]] | None = None
    """The seat that scored each cell, for the shared grid, if that is not the one that holds it."""
    goal: str = ""
    """What wins, in one sentence."""
    hard_weekend: str = ""
    """Why the weekend's seat is much harder, if it is."""
    tie_break: Callable[[Any], tuple[int, int]] | None = None
    """By seat, what decides a position if the score ends level. It is less than 1,000."""
    lines: PackageFile | None = None
    """The best line known for each day. Without it, the par line stands in."""
    line_guide: Callable[[Any], LineGuide[Any]] | None = None
    """Makes the guide for the search for those lines, from the day's first position."""
    endgames: PackageFile | None = None
    """Each day's endgame. Without it, the daily is the day's only puzzle."""


class Game(Generic[ViewT, PositionT, TurnT]):
    """One entry in the registry. Its type parameters are the game's own classes."""

    def __init__(
        self,
        name: str,
        variants: Iterable[Variant],
        opponents: Iterable[Opponent[ViewT]],
        presenter: Presenter[ViewT, TurnT],
        *,
        default_seat: int | None = None,
        fair_variant: str,
        hides_hands: bool,
        daily: DailyRules[ViewT],
        lessons: Sequence[Lesson[PositionT]],
        guide: Guide[PositionT] | None = None,
        analyst: Analyst[ViewT] | None = None,
        coach: Coach | None = None,
        endgames: PackageFile | None = None,
        ratings: PackageFile | None = None,
        house_rules: HouseRules[ViewT] | None = None,
        balance_spec: BalanceSpec[PositionT] | None = None,
        calendar: PackageFile | None = None,
        load_encoding: Callable[[], Encoding[ViewT]] | None = None,
        kinder_seat: int | None = None,
    ) -> None:
        self.name = name
        self.title = name.title()
        self.variants = {variant.name: variant for variant in variants}
        self.opponents = {opponent.name: opponent for opponent in opponents}
        """Weakest first."""
        self.presenter = presenter
        *_, strongest = self.opponents.values()
        self.analyst: Analyst[ViewT] = analyst or playout_analyst(strongest.choose)
        self.coach = coach or default_coach(self.analyst)
        self.endgames = endgames
        """The mined endgames. A game without them offers none."""
        self.ratings = ratings
        """The opponents' measured ratings. Without them, each is listed as unrated."""
        self.house_rules = house_rules
        """How a rules file changes the game. Without it, no rule can be changed."""
        self.twists = {twist.name: twist for twist in (house_rules.twists if house_rules else ())}
        self.balance_spec: BalanceSpec[PositionT] = balance_spec or default_balance_spec(
            strongest.name
        )
        self.default_seat = kinder_seat if default_seat is None else default_seat
        """A player's seat unless they choose another. With None, it is random.

        `kinder_seat` is the argument's older name, which games written earlier still pass.
        """
        self.fair_variant = fair_variant
        """The default variant for a game between two people."""
        self.hides_hands = hides_hands
        self.daily = daily
        self.lessons = lessons
        self.guide = guide
        """A new player's guided path. Without it, the lessons are offered one by one."""
        self.goal = guide.goal if guide else presenter.tagline
        """What wins the game, in one sentence."""
        self.calendar = calendar
        """The precomputed daily puzzles. Without it, each day is searched for on request."""
        self.load_encoding = load_encoding
        """Imports the encoding on demand, since only the learning environments need its tables."""

    def variant(self, name: str | None, rules: object = None) -> Variant:
        """The named variant, changed by `rules` if given: a parsed rules file, checked here.

        With no name, it is the variant that the rules name, or else the default one.
        """
        named = None
        if isinstance(rules, dict):
            named, rules = split_variant(rules)
        find = partial(look_up, f"{self.title} variant", known=self.variants)
        own = None if named is None else find(named)
        standard = (own or find(DEFAULT_VARIANT)) if name is None else find(name)
        if own and own is not standard:
            raise StonetableError(
                f"These rules are for the variant {own.name}, and not for {standard.name}."
            )
        if rules is None or rules == {}:
            return standard
        if self.house_rules is None:
            raise StonetableError(f"{self.title} has no rules that a file can change.")
        return self.house_rules.amend(standard.name, rules)

    def changes(self, view: ViewT) -> list[Change]:
        """How the rules of a view's game differ from the standard ones."""
        return self.house_rules.changes(view) if self.house_rules and view.house_rules else []

    def twist(self, name: str) -> Twist:
        if not self.twists:
            raise StonetableError(f"{self.title} has no twists.")
        return look_up(f"{self.title} twist", name, self.twists)

    def twist_of(self, state: State) -> Twist | None:
        """The twist whose rules a position or a view is played by, however it was started."""
        played = state.variant, state.house_rules
        return next((t for t in self.twists.values() if (t.variant, t.rules) == played), None)

    def opponent(self, name: str) -> Opponent[ViewT]:
        return look_up(f"{self.title} opponent", name, self.opponents)

    def seat_for(self, seed: int) -> int:
        """The seat of a player who has not chosen one, in the deal of this seed."""
        return derive_seed(seed, "seat") & 1 if self.default_seat is None else self.default_seat
