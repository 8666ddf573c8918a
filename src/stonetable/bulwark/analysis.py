"""Review and hints for Bulwark."""

from stonetable.bulwark.geometry import CELLS
from stonetable.bulwark.opponents import warden
from stonetable.core.analysis import playing_out

ANALYST = playing_out(warden, games=6, exact_from=CELLS)
