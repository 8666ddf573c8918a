"""Coterie's balance spec: statistics on cascades."""

from stonetable.core.interfaces.balance import BalanceSpec, Breakdown, Column, Counts, Highlight
from stonetable.games.coterie.rules.position import CoteriePosition

_LENGTHS = ("0", "1", "2", "3", "4", "5+")

_CAPTURES = [
    Highlight(
        ("0", "share"),
        "Moves that take nothing",
        "Fewer moves take a tile.",
        "More moves take a tile.",
        is_share=True,
    ),
    Highlight(
        ("2", "share"),
        "Moves that take tiles in two waves",
        "A second wave is more common.",
        "A second wave is rarer.",
        is_share=True,
    ),
]


def count_cascades(position: CoteriePosition) -> Counts:
    taken: dict[str, list[int]] = {length: [] for length in _LENGTHS}
    for after in position.history():
        if turn := after.last_turn:
            taken[_LENGTHS[min(len(turn.waves), len(_LENGTHS) - 1)]].append(len(turn.taken))
    counts: Counts = {}
    for length, moves in taken.items():
        counts[length, "share"] = (len(moves), len(position.moves))
        counts[length, "taken"] = (sum(moves), len(moves))
    return counts


BALANCE_SPEC = BalanceSpec(
    player="curator",
    breakdown=Breakdown(
        key="cascades",
        title="Cascades",
        note="Moves by the number of waves in which they took tiles.",
        row_title="waves",
        columns=(Column("share", "share of moves", is_share=True), Column("taken", "tiles taken")),
        tally=count_cascades,
        highlights=lambda rules: _CAPTURES if "budgets" in rules else [],
    ),
)
