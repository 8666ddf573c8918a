"""Bulwark's entry in the registry."""

from stonetable.core.game import DailyRules, Game, Opponent, PackageFile, Presenter
from stonetable.core.interfaces.coaching import Coach
from stonetable.core.interfaces.encoding import Encoding
from stonetable.core.interfaces.house_rules import HouseRules
from stonetable.games.bulwark.ai.analysis import ANALYST
from stonetable.games.bulwark.ai.castellan import castellan
from stonetable.games.bulwark.ai.line_guide import BulwarkGuide
from stonetable.games.bulwark.ai.lines import SEARCH
from stonetable.games.bulwark.ai.reasons import REASONS
from stonetable.games.bulwark.ai.regent import regent
from stonetable.games.bulwark.ai.sergeant import sergeant
from stonetable.games.bulwark.ai.sovereign import sovereign
from stonetable.games.bulwark.ai.warden import opponents
from stonetable.games.bulwark.learning.balance import BALANCE_SPEC
from stonetable.games.bulwark.presentation import daily, house_rules, sentences
from stonetable.games.bulwark.presentation.advice import WORDING
from stonetable.games.bulwark.presentation.lessons import GUIDE, LESSONS
from stonetable.games.bulwark.presentation.scene import owners, scene
from stonetable.games.bulwark.presentation.twists import TWISTS
from stonetable.games.bulwark.rules.board import Turn
from stonetable.games.bulwark.rules.deals import amend, variant
from stonetable.games.bulwark.rules.position import BulwarkPosition, BulwarkView
from stonetable.games.bulwark.rules.ruleset import VARIANTS


def _load_encoding() -> Encoding[BulwarkView]:
    from stonetable.games.bulwark.learning.encoding import ENCODING

    return ENCODING


BULWARK: Game[BulwarkView, BulwarkPosition, Turn] = Game(
    "bulwark",
    variants=[variant(rules, blurb) for rules, blurb in VARIANTS.items()],
    opponents=[
        Opponent("bulwark", "squire", "Swings hard, when it remembers to aim.", opponents.squire),
        Opponent("bulwark", "sergeant", "Charges at wherever you last played.", sergeant),
        Opponent(
            "bulwark", "marshal", "Strikes well, and looks after the wounded.", opponents.marshal
        ),
        Opponent("bulwark", "warden", "Counts your reserve before every move.", opponents.warden),
        Opponent(
            "bulwark", "castellan", "Keeps to the edges, and saves its best for last.", castellan
        ),
        Opponent("bulwark", "regent", "Plans ahead, and expects you to be greedy.", regent),
        Opponent("bulwark", "sovereign", "Bides its time, and sees the end coming.", sovereign),
    ],
    presenter=Presenter(
        tagline="Break their crystals. Mind your own.",
        seats=("First", "Second"),
        notation="a unit, a cell and a facing: archer@c3:NE, or tower@c3",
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
    default_seat=None,
    fair_variant="classic",
    hides_hands=True,
    daily=DailyRules(
        "warden",
        weekday_seat=None,
        weekend_seat=None,
        owners=owners,
        scorers=daily.scorers,
        goal=daily.GOAL,
        tie_break=lambda position: position.damage,
        lines=PackageFile(__name__, "lines.json"),
        endgames=PackageFile(__name__, "daily_endgames.txt"),
        line_guide=BulwarkGuide,
    ),
    lessons=LESSONS,
    guide=GUIDE,
    calendar=PackageFile(__name__, "calendar.json"),
    load_encoding=_load_encoding,
)
