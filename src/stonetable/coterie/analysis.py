"""Review and hints for Coterie."""

from stonetable.core.analysis import playing_out
from stonetable.coterie.opponents import curator

ANALYST = playing_out(curator, games=1, exact_from=10)
