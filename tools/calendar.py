"""Searches for every day's puzzle again, and compares the results with each game's calendar file.

A released day never changes, so a difference is a fault, and the file is written only if absent.
"""

import inspect
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import stonetable
from stonetable.daily.calendar import SHIPPED_DAYS, search
from stonetable.games import GAMES


def solve_day(game: str, number: int) -> list[int]:
    deal, par = search(GAMES[game], number)
    replayed = stonetable.from_record(deal.line().record())
    if replayed.outcome() != (deal.seat, "score") or deal.margin(replayed) != par:
        raise SystemExit(f"{game}, day {number}: the par line does not replay to a win by {par}.")
    return [deal.candidate, par]


def main() -> None:
    for game, registered in GAMES.items():
        if registered.calendar is None:
            print(f"{game}: no calendar is registered, so there is nothing to check.")
            continue
        with ProcessPoolExecutor() as pool:
            numbers = range(1, SHIPPED_DAYS + 1)
            days = list(pool.map(partial(solve_day, game), numbers, chunksize=10))
        module, name = registered.calendar
        path = Path(inspect.getfile(sys.modules[module])).with_name(name)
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
