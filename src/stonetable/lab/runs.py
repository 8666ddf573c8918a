"""One set of rules as `balance` measured it, and what can be said of it in words."""

from typing import Any, NamedTuple

from stonetable.core.game import Game
from stonetable.core.interfaces.balance import Highlight
from stonetable.core.position import Position, after_moves
from stonetable.core.randomness import derive_seed
from stonetable.core.variant import Variant
from stonetable.lab.survey import COMEBACKS, Tally
from stonetable.lab.worth import Worths, worths_json
from stonetable.selfplay.balance import Figures
from stonetable.selfplay.estimates import Estimate, Ratio, share
from stonetable.selfplay.findings import Finding, findings, seat_verdict

STANDARD = "Standard rules"

_COMEBACKS = Highlight(
    COMEBACKS,
    "Comebacks from behind at half-way",
    "Comebacks are more common.",
    "Comebacks are rarer.",
    is_share=True,
)


class Run(NamedTuple):
    game: Game
    name: str
    variant: Variant
    seed: int
    tally: Tally
    figures: Figures
    worths: Worths

    @property
    def start(self) -> Position:
        return self.variant.seeded(self.seed)

    @property
    def comebacks(self) -> Estimate | None:
        """Of the games in which a seat was behind at half-way, the share that it won."""
        ratio = self.tally.course.get("comebacks", Ratio())
        return share(ratio.x, ratio.y) if ratio.y else None

    @property
    def course(self) -> dict[int, Estimate]:
        """The first seat's mean lead, by the number of moves played."""
        plies = sorted(int(key) for key in self.tally.course if key.isdigit())
        return {ply: self.tally.course[str(ply)].estimate() for ply in plies}

    def to_json(self) -> dict[str, Any]:
        result = self.figures.to_json(self.game.balance_spec.breakdown)
        for part, into in enumerate((result, result["intervals"])):
            into["comebacks"] = self.comebacks[part] if self.comebacks else None
            into["course"] = {str(ply): lead[part] for ply, lead in self.course.items()}
        return result | worths_json(self.game, self.worths)

    def findings(self) -> list[Finding]:
        """What differs from the standard rules, if those were played too."""
        comparison = self.tally.against_first
        found = findings(self.game, self.start.house_rules, comparison)
        comebacks = comparison.difference(*COMEBACKS)
        return [*found, Finding(_COMEBACKS, comebacks)] if comebacks else found

    def seat_verdict(self) -> str:
        first, second = (self.figures.shares[key].value for key in ("first", "second"))
        return seat_verdict(first, second, self.figures.games)

    def examples(self) -> dict[str, Position]:
        """A typical game and the extreme ones, by title. No game is given twice."""
        by_lead, by_deficit, leads = self.tally.by_lead, self.tally.by_deficit, self.figures.leads
        most, least, deficit = max(by_lead), min(by_lead), max(by_deficit)
        usual = max(leads, key=lambda lead: leads[lead].value)
        chosen = {by_lead[usual]: "A typical game"}
        if deficit > 0:
            chosen.setdefault(by_deficit[deficit], f"The best comeback, from {deficit} behind")
        if most > 0:
            chosen.setdefault(by_lead[most], f"The first seat's widest win, by {most}")
        if least < 0:
            chosen.setdefault(by_lead[least], f"The second seat's widest win, by {-least}")
        return {
            title: after_moves(self.variant.seeded(derive_seed(self.seed, number)), moves)
            for (number, moves), title in chosen.items()
        }
