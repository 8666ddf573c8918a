"""Mines each game's daily endgames, and proves every one by plain minimax.

A released day must keep its position, so a game is mined only if its file is absent.
"""

import sys
from collections import Counter
from itertools import count

from stonetable.coaching.grading import Grade, grade
from stonetable.core.game import Game
from stonetable.core.interfaces.coaching import UNEXPLAINED
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.daily.calendar import SHIPPED_DAYS, date_of
from stonetable.daily.endgames import WEEKDAY_LEVELS, DailyEndgame, endgame_on, level_on
from stonetable.daily.move_codes import encode
from stonetable.games import GAMES
from tools.endgames import candidates, path_of, winning_moves

FIRST_SEED = 10_001
"""Far above the deals of the numbered endgames, so that no position is in both sets."""
DAYS = range(1, SHIPPED_DAYS + 1)


def gather(game: Game) -> dict[int, list[tuple[Grade, DailyEndgame]]]:
    """Enough endgames at each level. A deal gives at most one, at the level that lacks most."""
    wanted = Counter(map(level_on, DAYS))
    found: dict[int, list[tuple[Grade, DailyEndgame]]] = {level: [] for level in wanted}

    def worth(candidate: tuple[Position, Grade]) -> tuple[float, bool]:
        _, graded = candidate
        return 1 - len(found[graded.level]) / wanted[graded.level], graded.tempting > 0

    for seed in count(FIRST_SEED):
        explained = [
            each for each in candidates(game, seed, greedy=True) if each[1].theme not in UNEXPLAINED
        ]
        if explained and worth(best := max(explained, key=worth))[0] > 0:
            position, graded = best
            found[graded.level].append((graded, DailyEndgame(seed, encode(position))))
        if all(len(found[level]) == wanted[level] for level in wanted):
            break
    return found


def mine(game: Game) -> list[DailyEndgame]:
    """Deals each level out to its weekdays, with the more tempting ones later in the week."""
    by_day: dict[int, DailyEndgame] = {}
    for level, found in gather(game).items():
        days = [day for day in DAYS if level_on(day) == level]
        # The shuffle keeps a weekday's endgames from growing harder as the months go by.
        days.sort(key=lambda day: (date_of(day).weekday(), derive_seed("endgame", day)))
        found.sort(key=lambda each: each[0].tempting)
        by_day |= {day: endgame for day, (_, endgame) in zip(days, found, strict=True)}
    return [by_day[day] for day in DAYS]


def prove(game: Game) -> None:
    tempting: list[list[int]] = [[] for _ in WEEKDAY_LEVELS]
    for day in DAYS:
        position = endgame_on(game, day)
        graded, winners = grade(position), winning_moves(position)
        if len(winners) != 1:
            sys.exit(f"{game.name}, day {day}: {len(winners)} moves win.")
        if graded is None or graded.level != level_on(day):
            sys.exit(f"{game.name}, day {day}: it should be level {level_on(day)}, not {graded}.")
        tempting[date_of(day).weekday()].append(graded.tempting)
    means = ", ".join(f"{sum(each) / len(each):.1f}" for each in tempting)
    print(
        f"{game.name}: all {len(DAYS)} daily endgames have exactly one winning move.\n"
        f"  wrong moves that score more at once, from Monday to Sunday: {means}",
        flush=True,
    )


def main(names: list[str]) -> None:
    for game in [GAMES[name] for name in names or GAMES]:
        if game.daily.endgames is None:
            continue
        if not (path := path_of(game.daily.endgames)).exists():
            path.write_text("".join(f"{seed} {codes}\n" for seed, codes in mine(game)), "utf-8")
        prove(game)


if __name__ == "__main__":
    main(sys.argv[1:])
