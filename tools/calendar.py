"""Works out every shipped day of the daily, and checks it against the file that ships.

A released day never changes, so a difference is a fault, and the file is written only if absent.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import stonetable
from stonetable.daily.calendar import SHIPPED_DAYS, SHIPPED_FILE, search
from stonetable.games import GAMES


def work_out(game: str, number: int) -> list[int]:
    deal, par = search(GAMES[game], number)
    replayed = stonetable.from_record(deal.line().record())
    if replayed.outcome() != (deal.seat, "score") or deal.margin(replayed) != par:
        raise SystemExit(f"{game}, day {number}: the par line does not replay to a win by {par}.")
    return [deal.candidate, par]


def main() -> None:
    for game in GAMES:
        with ProcessPoolExecutor() as pool:
            numbers = range(1, SHIPPED_DAYS + 1)
            days = list(pool.map(partial(work_out, game), numbers, chunksize=10))
        path = Path(stonetable.__file__).parent / "games" / game / SHIPPED_FILE
        if not path.exists():
            path.write_text(json.dumps(days, separators=(",", ":")) + "\n")
        pairs = zip(days, json.loads(path.read_text()), strict=True)
        changed = [number for number, (day, kept) in enumerate(pairs, start=1) if day != kept]
        if changed:
            sys.exit(f"{game}: {len(changed)} days have changed, the first being day {changed[0]}.")
        tries = [candidate + 1 for candidate, _ in days]
        print(
            f"{game}: all {len(days)} days are winnable. Candidates tried: "
            f"{sum(tries) / len(tries):.1f} on average, {max(tries)} at most."
        )


if __name__ == "__main__":
    main()
