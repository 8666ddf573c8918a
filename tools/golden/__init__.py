"""The golden files: what the library and the API do today, written down in `tests/golden`."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from tools.golden import api, coach, library, perft, workshop

FOLDER = Path(__file__).parents[2] / "tests" / "golden"

LADDERS = {
    "coterie": ("apprentice", "rival", "curator", "doyen"),
    "bulwark": ("squire", "marshal", "warden", "sovereign"),
}
VARIANTS = [
    ("coterie", "classic"),
    ("coterie", "even"),
    ("bulwark", "classic"),
    ("bulwark", "siege"),
]

FILES: dict[str, Callable[[], Iterable[str]]] = {
    "perft.txt": partial(perft.table, VARIANTS),
    **{
        f"library-{game}-{variant}.txt": partial(library.playthrough, game, variant, LADDERS[game])
        for game, variant in VARIANTS
    },
    **{
        f"api-{game}-{variant}.txt": partial(api.solo, game, variant, LADDERS[game][1])
        for game, variant in VARIANTS
    },
    **{f"api-{game}-two-players.txt": partial(api.two_players, game) for game in LADDERS},
    **{f"api-{game}-by-link.txt": partial(api.by_link, game) for game in LADDERS},
    **{f"api-{game}-lessons.txt": partial(api.lessons, game) for game in LADDERS},
    **{f"api-{game}-daily.txt": partial(api.daily, game) for game in LADDERS},
    **{f"api-{game}-endgames.txt": partial(coach.endgames, game) for game in LADDERS},
    "api-workshop.txt": workshop.visit,
    "api-saved-data.txt": api.saved_data,
}


def current(name: str) -> str:
    """The text that a golden file would have if it were written now."""
    return "".join(f"{line.rstrip()}\n" for part in FILES[name]() for line in part.split("\n"))
