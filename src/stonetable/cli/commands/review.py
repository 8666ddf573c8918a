"""`stonetable review`: what each move of a record cost, and why."""

from stonetable.cli.common.options import AsJson
from stonetable.cli.common.output import SEATS, console
from stonetable.cli.common.records import GameNumber, RecordFiles, answer_each
from stonetable.cli.common.rules import print_house_rules
from stonetable.coaching.explanations import ReviewedMove, reviewed
from stonetable.coaching.takeaway import takeaway
from stonetable.coaching.turning_point import Judgements, turning_point
from stonetable.core.position import Position
from stonetable.games import GAMES

_WRONG = {
    "facing": "the facing",
    "cell": "the cell",
    "piece": "the {piece}",
    "both": "the {piece} and the cell",
}


def review(files: RecordFiles, number: GameNumber = None, as_json: AsJson = False) -> None:
    """Judge each move of a record, from what its player could see, and say why."""
    answer_each(files, number, as_json, _to_json, _print_review)


def _to_json(position: Position) -> dict[str, object]:
    judged, plies = Judgements(position, {}), range(len(position.moves))
    turns = [reviewed(judged.explained(ply))._asdict() for ply in plies]
    opens_at = [turning_point(judged, own) if own else None for own in (plies[::2], plies[1::2])]
    return {"turns": turns, "opens_at": opens_at}


def _print_review(position: Position) -> None:
    out, game = console(), GAMES[position.game]
    out.print(f"{game.title}, {position.variant}")
    print_house_rules(position)
    if not position.moves:
        out.print("There are no moves to review.")
        return
    width = max(map(len, position.moves))
    out.print(f"\n     seat  {'move':<{width}}  standing   loss  better", style="bold")
    judged, plies = Judgements(position, {}), range(len(position.moves))
    for ply in plies:
        turn = judged[ply]
        margin = _points(turn.standing, turn.exact, "+")
        line = f"{ply + 1:>3}.  {ply & 1:>3}  {turn.move:<{width}}  {margin:>8}"
        if round(turn.loss, 1) or turn.is_slip:
            line += f"  {_points(turn.loss, turn.exact):>5}  {turn.best}"
        out.print(line, style="yellow" if turn.is_slip else "")
    out.print("\nThe standing is seat 0's final margin from there on. A ~ marks an estimate.")
    for own in filter(None, (plies[::2], plies[1::2])):
        _print_advice(judged, own)
    if position.over:
        out.print(f"\n{game.presenter.verdict(position.view(), SEATS)}")


def _print_advice(judged: Judgements, plies: range) -> None:
    """One seat's biggest mistakes, and the one thing to take from them."""
    out, piece = console(), GAMES[judged.position.game].coach.wording.piece
    found = takeaway(judged, plies, turning_point(judged, plies))
    out.print(f"\nSeat {plies[0]}", style="bold")
    for ply in found.worth_showing:
        turn = reviewed(judged.explained(ply))
        if turn.is_slip and turn.wrong:
            wrong = _WRONG[turn.wrong].format(piece=piece)
            out.print(f"Move {ply + 1} cost {_cost(turn)}: {turn.best} was better.")
            out.print(f"  {turn.why}\n  What to change: {wrong}.")
    out.print(" ".join(found.words(SEATS, plies[0])).strip())


def _cost(turn: ReviewedMove) -> str:
    if turn.tie_break_loss > turn.loss:
        return f"{_points(turn.tie_break_loss, exact=False)} on the tie-break"
    return _points(turn.loss, turn.exact) if turn.loss else "the tie-break"


def _points(points: float, exact: bool, sign: str = "") -> str:
    return f"{points:{sign}z.0f}" if exact else f"~{points:{sign}z.1f}"
