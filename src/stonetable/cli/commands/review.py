"""`stonetable review`: what each move of a record cost, and why."""

import stonetable
from stonetable.cli.common.options import AsJson
from stonetable.cli.common.output import SEATS, console
from stonetable.cli.common.records import GameNumber, RecordFiles, answer_each
from stonetable.cli.common.rules import print_house_rules
from stonetable.coaching.explanations import review_move
from stonetable.core.position import Position
from stonetable.games import GAMES

_COSTLIEST = 3


def review(files: RecordFiles, number: GameNumber = None, as_json: AsJson = False) -> None:
    """Judge each move of a record, from what its player could see, and say why."""
    answer_each(files, number, as_json, _to_json, _print_review)


def _to_json(position: Position) -> dict[str, object]:
    return {"turns": [turn._asdict() for turn in stonetable.review(position)]}


def _print_review(position: Position) -> None:
    out, game = console(), GAMES[position.game]
    out.print(f"{game.title}, {position.variant}")
    print_house_rules(position)
    if not position.moves:
        out.print("There are no moves to review.")
        return
    width = max(map(len, position.moves))
    out.print(f"\n     seat  {'move':<{width}}  standing   loss  better", style="bold")
    turns = []
    for ply, before in enumerate(position.history()[:-1]):
        turn = review_move(before, position.moves[ply])
        turns.append(turn)
        margin = _points(turn.standing, turn.exact, "+")
        line = f"{ply + 1:>3}.  {ply & 1:>3}  {turn.move:<{width}}  {margin:>8}"
        if round(turn.loss, 1) or turn.is_slip:
            line += f"  {_points(turn.loss, turn.exact):>5}  {turn.best}"
        out.print(line, style="yellow" if turn.is_slip else "")
    out.print("\nThe standing is seat 0's final margin from there on. A ~ marks an estimate.")
    for ply, turn in sorted(
        enumerate(turns), key=lambda each: (not each[1].is_slip, -each[1].loss)
    )[:_COSTLIEST]:
        if turn.is_slip:
            cost = _points(turn.loss, turn.exact) if turn.loss else "the tie-break"
            out.print(f"Move {ply + 1} (seat {ply & 1}) cost {cost}: {turn.best} was better.")
            out.print(f"  {turn.why}")
    if position.over:
        out.print(game.presenter.verdict(position.view(), SEATS))


def _points(points: float, exact: bool, sign: str = "") -> str:
    return f"{points:{sign}z.0f}" if exact else f"~{points:{sign}z.1f}"
