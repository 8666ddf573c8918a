"""Coterie's lessons and its guided path. A lesson's number is in its address, so add at the end."""

from stonetable.games.coterie.presentation.lessons.guide import GUIDE
from stonetable.games.coterie.presentation.lessons.play import PLAY_LESSONS
from stonetable.games.coterie.presentation.lessons.rules import RULE_LESSONS

__all__ = ["GUIDE", "LESSONS"]

LESSONS = [*RULE_LESSONS, *PLAY_LESSONS]
