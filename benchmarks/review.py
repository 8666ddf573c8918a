"""The wait for a review's first explanation, against five moves by the strongest opponent.

It is timed on the exported site's Python in Node, which has the browser's V8 and a CPU clock.
"""

import json
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks._harness import Builds, Row
from benchmarks.site import _IN_NODE
from stonetable.export.contents import site_files
from stonetable.export.folder import write_folder
from stonetable.games import GAMES
from tools.node import run_in_pyodide
from tools.runtime import compile_bytecode, install_runtime

_GAMES = 4
SCRIPT = """
import json
from stonetable.api.dispatch import dispatch
from stonetable.api.session import Session
from stonetable.games import GAMES

def times(clock, name, games):
    game, waits, moves = GAMES[name], [], []
    _, player, *_, strongest = game.opponents.values()
    for seed in range(games):
        position, seat = game.variant("classic").seeded(seed), seed & 1
        while not position.over:
            mover, start = player if position.to_move == seat else strongest, clock()
            position = position.play(mover.choose(position.view(), seed))
            if mover is strongest:
                moves.append(clock() - start)
        saved = Session(position, strongest, seat, seed).text()
        request = json.dumps({"saved": saved, "ply": None})
        start = clock()
        assert dispatch("explain", request)[0]
        waits.append(clock() - start)
    return json.dumps([waits, moves])
"""


def measure(builds: Builds) -> Iterator[Row]:
    compile_bytecode(exact=True)
    install_runtime()
    with TemporaryDirectory() as name:
        write_folder(Path(name), site_files(date.today()))
        python = next(Path(name).glob("python-*"))
        for game in GAMES.values():
            script = f"{_IN_NODE}{SCRIPT}\nprint(times(thread_time, {game.name!r}, {_GAMES}))"
            waits, moves = json.loads(run_in_pyodide(script, python, python))
            yield Row(
                f"{game.title}'s first explained move, mean CPU time",
                f"{mean(waits):.2f} s (longest {max(waits):.2f} s)",
                f"five moves by the strongest opponent: {5 * mean(moves):.2f} s",
                mean(waits) / (5 * mean(moves)),
            )
