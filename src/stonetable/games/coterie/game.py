"""Coterie's entry in the registry."""

from stonetable.core.game import DailyRules, Game, Opponent, PackageFile, Presenter
from stonetable.core.interfaces.coaching import Coach
from stonetable.core.interfaces.encoding import Encoding
from stonetable.core.interfaces.house_rules import HouseRules
from stonetable.games.coterie.ai import opponents
from stonetable.games.coterie.ai.analysis import ANALYST
from stonetable.games.coterie.ai.doyen import doyen
from stonetable.games.coterie.ai.line_guide import CoterieGuide
from stonetable.games.coterie.ai.lines import SEARCH
from stonetable.games.coterie.ai.reasons import REASONS
from stonetable.games.coterie.ai.scholar import scholar
from stonetable.games.coterie.learning.balance import BALANCE_SPEC
from stonetable.games.coterie.presentation import daily, house_rules, sentences
from stonetable.games.coterie.presentation.advice import WORDING
from stonetable.games.coterie.presentation.lessons import GUIDE, LESSONS
from stonetable.games.coterie.presentation.scene import owners, scene
from stonetable.games.coterie.presentation.twists import TWISTS
from stonetable.games.coterie.rules.deals import amend, variant
from stonetable.games.coterie.rules.plain import Turn
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView
from stonetable.games.coterie.rules.ruleset import VARIANTS


def _load_encoding() -> Encoding[CoterieView]:
    from stonetable.games.coterie.learning.encoding import ENCODING

    return ENCODING


COTERIE: Game[CoterieView, CoteriePosition, Turn] = Game(
    "coterie",
    variants=[variant(rules, blurb) for rules, blurb in VARIANTS.items()],
    opponents=[
        Opponent(
            "coterie", "apprentice", "New to the game, and happy to be here.", opponents.apprentice
        ),
        Opponent(
            "coterie", "rival", "Takes what it can, and minds its weak sides.", opponents.rival
        ),
        Opponent("coterie", "curator", "Always asks what you will do next.", opponents.curator),
        Opponent("coterie", "scholar", "Knows the theory, but can fumble the finish.", scholar),
        Opponent("coterie", "doyen", "Looks far ahead, and has seen it all before.", doyen),
    ],
    presenter=Presenter(
        tagline="Flip their tiles. Own the board.",
        seats=("First", "Second"),
        notation="a tile, then @, then a cell: 2103@b2",
        tell=sentences.tell,
        caption=sentences.caption,
        turns=sentences.turns,
        verdict=sentences.verdict,
        remark=sentences.remark,
        scene=scene,
    ),
    analyst=ANALYST,
    coach=Coach(SEARCH, REASONS, WORDING),
    endgames=PackageFile(__name__, "endgames.txt"),
    ratings=PackageFile(__name__, "ratings.json"),
    house_rules=HouseRules(
        amend, house_rules.changes, house_rules.form, TWISTS, house_rules.inherited
    ),
    balance_spec=BALANCE_SPEC,
    default_seat=1,
    fair_variant="even",
    hides_hands=False,
    daily=DailyRules(
        "curator",
        weekday_seat=1,
        weekend_seat=0,
        owners=owners,
        goal=daily.GOAL,
        hard_weekend=daily.HARD_WEEKEND,
        lines=PackageFile(__name__, "lines.json"),
        endgames=PackageFile(__name__, "daily_endgames.txt"),
        line_guide=CoterieGuide,
    ),
    lessons=LESSONS,
    guide=GUIDE,
    calendar=PackageFile(__name__, "calendar.json"),
    load_encoding=_load_encoding,
)
