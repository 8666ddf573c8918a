"""What the daily says and shares about a game of Coterie."""

from stonetable.core.perspective import in_words
from stonetable.games.coterie.rules.plain import Turn

GOAL = "Own more tiles than the Curator when the board is full."
HARD_WEEKEND = "You move first, so the Curator plays last."


def moment(turn: Turn) -> tuple[int, str] | None:
    taken, links = len(turn.taken), len(turn.waves)
    if links > 1:
        haul = f" that took {in_words(taken)} tiles" if taken > links else ""
        return taken + links, f"a {in_words(links)}-link cascade{haul}"
    return (taken, f"{in_words(taken)} tiles with one move") if taken > 1 else None
