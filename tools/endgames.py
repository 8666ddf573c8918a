"""Mines each game's endgames from self-play, and proves every one by plain minimax.

A released number must keep its position, so a game is mined only if its file is absent.
"""

import inspect
import json
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from stonetable.coaching.catalogue import Endgame, endgames
from stonetable.coaching.grading import FEWEST_MOVES_LEFT, LEVELS, Grade, grade
from stonetable.core.game import DEFAULT_VARIANT, Game, PackageFile
from stonetable.core.interfaces.coaching import UNEXPLAINED, WIN
from stonetable.core.position import Position
from stonetable.games import GAMES

SIZES = dict(zip(LEVELS, (45, 45, 40, 70, 110), strict=True))
MOST_GREEDY = 20
"""In each level above the second, how many may be won by a move that scores most at once."""
THEME_SHARE = 0.5
"""The largest share of a level that one theme may have."""
MOST_MOVES_LEFT = 7
CLOSE_MARGIN = 2
"""Only games that end as close as this are searched. Few others hold an endgame."""
ENDINGS = 12
"""How many times the end of a close game is played again, by the weakest opponent."""


def play_on(game: Game, position: Position, rank: int, seed: int) -> Position:
    opponent = list(game.opponents.values())[rank]
    while not position.over:
        position = position.play(opponent.choose(position.view(), seed))
    return position


def is_won_by_restraint(game: Game, position: Position) -> bool:
    """Whether there is a win, but not by scoring most at once. It is quicker than grading."""
    search, view = game.coach.search, position.view()
    if not search.is_exact(view):
        return False
    at_once = search.margins(view, 1)
    most = max(at_once.values())
    if most == min(at_once.values()):
        return False
    winner = next(search.reaching(view, WIN), None)
    return winner is not None and at_once[winner] < most


def candidates(game: Game, seed: int, *, greedy: bool) -> Iterator[tuple[Position, Grade]]:
    end = play_on(game, game.variant(DEFAULT_VARIANT).seeded(seed), 1, seed)
    if abs(end.score[0] - end.score[1]) > CLOSE_MARGIN:
        return
    fork, seen = end.history()[-MOST_MOVES_LEFT - 1], set()
    for ending in range(ENDINGS):
        for position in play_on(game, fork, 0, ending).history()[len(fork.moves) :]:
            if position.moves in seen or len(end.moves) - len(position.moves) < FEWEST_MOVES_LEFT:
                continue
            seen.add(position.moves)
            if (greedy or is_won_by_restraint(game, position)) and (graded := grade(position)):
                yield position, graded


def has_room(level: list[tuple[Endgame, Grade]], graded: Grade) -> bool:
    if len(level) == SIZES[graded.level] or graded.theme in UNEXPLAINED:
        return False
    if sum(each.theme == graded.theme for _, each in level) >= THEME_SHARE * SIZES[graded.level]:
        return False
    greedy = sum(not each.tempting for _, each in level)
    return graded.level <= 2 or graded.tempting > 0 or greedy < MOST_GREEDY


def mine(game: Game) -> list[Endgame]:
    """Takes at most one endgame from each deal."""
    levels: dict[int, list[tuple[Endgame, Grade]]] = {level: [] for level in LEVELS}
    for seed in count(1):
        # Greedy endgames are common, so few deals need to be searched for them.
        for position, graded in candidates(game, seed, greedy=seed % 4 == 0):
            if has_room(levels[graded.level], graded):
                found = Endgame(graded.level, graded.theme, seed, position.moves)
                levels[graded.level].append((found, graded))
                break
        sizes = [len(level) for level in levels.values()]
        if seed % 100 == 0:
            print(f"{game.name}: {sizes} by level, from {seed} deals", flush=True)
        if sizes == list(SIZES.values()):
            break
    return [each for level in levels.values() for each in mixed([found for found, _ in level])]


def mixed(level: list[Endgame]) -> list[Endgame]:
    """Spread each theme evenly through a level."""
    totals, seen = Counter(each.theme for each in level), Counter[str]()
    places = {}
    for each in level:
        places[each] = (seen[each.theme] + 0.5) / totals[each.theme]
        seen[each.theme] += 1
    return sorted(level, key=places.__getitem__)


def distinct(position: Position) -> list[Position]:
    """The position after each move. Of facings that have the same effect, one is kept."""
    found: dict[str, str] = {}
    for move in position.legal_moves:
        effect = position.preview(move).to_json() | {"move": move.partition(":")[0]}
        found.setdefault(json.dumps(effect, sort_keys=True), move)
    return [position.play(move) for move in found.values()]


def wins(position: Position, seat: int) -> bool:
    """Plain minimax, on the public rules alone. It shares no code with the coach's searches."""
    if outcome := position.outcome():
        return outcome.winner == seat
    mover = position.to_move
    options = sorted(distinct(position), key=lambda each: each.score[1 - mover] - each.score[mover])
    results = (wins(each, seat) for each in options)
    return any(results) if mover == seat else all(results)


def winning_moves(position: Position) -> list[str]:
    return [each.moves[-1] for each in distinct(position) if wins(each, position.to_move)]


def prove(game: Game) -> None:
    shipped, greedy = endgames(game), 0
    for number, endgame in enumerate(shipped, start=1):
        position = endgame.position(game)
        graded, winners = grade(position), winning_moves(position)
        if len(winners) != 1:
            sys.exit(f"{game.name} {number}: {len(winners)} moves win.")
        if graded is None or (graded.level, graded.theme) != endgame[:2]:
            sys.exit(f"{game.name} {number}: it is filed as {endgame[:2]}, and grades as {graded}.")
        greedy += not graded.tempting
    print(
        f"{game.name}: all {len(shipped)} endgames have exactly one winning move. In {greedy}, no "
        f"move scores more at once.\n  levels: {dict(Counter(each.level for each in shipped))}"
        f"\n  themes: {dict(Counter(each.theme for each in shipped).most_common())}",
        flush=True,
    )


def path_of(file: PackageFile) -> Path:
    return Path(inspect.getfile(sys.modules[file.module])).with_name(file.name)


def main(names: list[str]) -> None:
    for game in [GAMES[name] for name in names or GAMES]:
        if game.endgames is None:
            continue
        if not (path := path_of(game.endgames)).exists():
            path.write_text("".join(f"{each.text()}\n" for each in mine(game)), encoding="utf-8")
        prove(game)


if __name__ == "__main__":
    main(sys.argv[1:])
