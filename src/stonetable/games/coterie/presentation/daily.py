"""What the daily says and shares about a game of Coterie."""

GOAL = "Own more tiles than the Curator when the board is full."
HARD_WEEKEND = "You move first, so the Curator plays last."
