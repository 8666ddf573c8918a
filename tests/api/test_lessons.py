"""The lessons, and the game that ends each guided path."""

import random
import re

import pytest

from stonetable.api.handlers.lessons import lesson_exercise
from stonetable.api.teaching.guided_game import GuidedGame
from stonetable.core.game import opponent_seed
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tools.advice.__main__ import CHECKS, measure

LESSONS = [
    pytest.param(game, number, lesson, id=lesson.title)
    for game in GAMES.values()
    for number, lesson in enumerate(game.lessons, start=1)
]
GUIDED = pytest.mark.parametrize(
    "game", [g for g in GAMES.values() if g.guide], ids=lambda g: g.name
)


def verdicts(game, number):
    exercise = lesson_exercise(game, number)
    start = exercise.start
    return start, {move: exercise.judge(start, move) for move in start.legal_moves}


def learn(game, lesson, move=None, line=()):
    return call("learn", game=game, lesson=lesson, line=list(line), move=move)


@pytest.mark.parametrize(("game", "number", "lesson"), LESSONS)
def test_a_lesson_judges_every_move_and_its_refutations_can_be_played(game, number, lesson):
    start, judged = verdicts(game, number)
    wrong = [move for move, verdict in judged.items() if verdict.status == "rejected"]
    assert judged[lesson.solution].status == "solved"
    assert len(wrong) > 0.4 * len(judged)
    for move, verdict in judged.items():
        assert verdict.says.endswith((".", "!"))
        position = start.play(move)
        for each in verdict.then:
            position = position.play(each)

    def passed(move):
        return call("lesson", game=game.name, number=number, move=move)["passed"]

    assert [passed(None), passed(lesson.solution), passed(wrong[0])] == [None, True, False]


def test_every_capture_solves_coteries_first_lesson():
    start, judged = verdicts(GAMES["coterie"], 1)
    solving = {move for move, verdict in judged.items() if verdict.status == "solved"}
    assert solving == {move for move in judged if start.preview(move).taken}
    assert len(solving) == 14


@pytest.mark.parametrize(
    ("game", "number", "move", "facts"),
    [
        ("coterie", 1, "0103@d1", "d1.*no side"),
        ("coterie", 1, "0103@b2", "b3 has no studs"),
        ("coterie", 1, "1111@b2", "b3 with 1 stud, against its 2"),
        ("coterie", 2, "0321@a3", "takes b3, but 3 against 2"),
        ("coterie", 5, "1311@c3", "top side is open, with 1 stud|left side is open, with 1 stud"),
        ("bulwark", 1, "guard@c3:N", "deals 1.*ram has 3"),
        ("bulwark", 1, "crossbowman@c3:N", "strikes c5"),
        ("bulwark", 1, "crossbowman@a1:S", "off the board"),
        ("bulwark", 2, "tower@c3", "never strikes"),
        ("bulwark", 2, "axeman@b3:N", "pikeman, but only"),
        ("bulwark", 3, "berserker@a2:E", "own knight"),
        ("bulwark", 5, "crossbowman@a3:S", "wall on a2"),
        ("bulwark", 7, "guard@c2:N", "4 health.*deals 3"),
    ],
)
def test_a_rejection_says_what_the_move_did(game, number, move, facts):
    response = learn(game, number, move)
    assert response["status"] == "rejected"
    assert re.search(facts, response["says"]), response["says"]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_there_is_no_lesson_past_the_last(game):
    count = len(game.lessons)
    for error in (
        call_failing("lesson", game=game.name, number=count + 1, move=None),
        call_failing("learn", game=game.name, lesson=0, line=[], move=None),
    ):
        assert f"lessons 1 to {count}" in error["error"]


@GUIDED
def test_the_guided_game_is_one_that_the_first_opponent_played(game):
    opponent, seed = next(iter(game.opponents.values())), opponent_seed(game.guide.seed)
    *before, start = GuidedGame(game, game.guide).exercise().start.history()
    assert [opponent.choose(each.view(), seed) for each in before] == list(start.moves)


@GUIDED
def test_the_coach_is_truthful_and_leads_to_a_win_whatever_is_played(game):
    exercise, choose = GuidedGame(game, game.guide).exercise(), random.Random(1).choice
    seat, seen = exercise.start.to_move, set()
    for _ in range(30):
        position = exercise.start
        while not position.over:
            line, hinted = exercise.coach(position), position.play(exercise.hint(position))
            mine, theirs = position.score[seat], position.score[1 - seat]
            assert f"{mine} to {theirs}" in line
            assert ("lead" in line, "trail" in line) == (mine > theirs, mine < theirs)
            if claim := re.search(r"can (?:take|break) (\d+)", line):
                assert hinted.score[seat] - mine - (game.name == "coterie") == int(claim[1])

            move = choose(position.legal_moves)
            verdict = exercise.judge(position, move)
            seen.add(verdict.status)
            if verdict.status == "rejected":
                move = hinted.moves[-1]
                verdict = exercise.judge(position, move)
                assert verdict.status != "rejected"
            for each in (move, *verdict.then):
                position = position.play(each)
        assert position.outcome().winner == seat
    assert seen == {"accepted", "solved", "rejected"}


def test_every_lesson_in_play_has_its_advice_checked():
    taught = {
        (game.name, lesson.title)
        for game in GAMES.values()
        for lesson in game.lessons
        if lesson.topic == "play"
    }
    assert taught == {(game, title) for game, title, _, _ in CHECKS}
    assert {measure(game, *bots, pairs=1).games for game, _, *bots in CHECKS} == {2}


def test_bulwarks_path_shows_no_sign_before_the_step_that_teaches_it():
    def signs(response):
        frames = response["frames"]
        scenes = [frame["scene"] for frame in frames]
        shown = {
            "arrows": any("facings" not in scene.get("hides", ()) for scene in scenes),
            "Reserve": any("reserve" not in scene.get("hides", ()) for scene in scenes),
            "warning": any(scene["threats"]["origins"] for scene in scenes),
            "tie-break": any(frame["players"]["jade"]["remark"] for frame in frames),
        }
        return {word for word, is_shown in shown.items() if is_shown}

    game, taught = GAMES["bulwark"], ""
    for number, lesson in enumerate(game.lessons[: game.guide.lessons], start=1):
        taught += lesson.task
        for move in None, lesson.solution:
            assert not [
                word for word in signs(learn("bulwark", number, move)) if word not in taught
            ]
    last = learn("bulwark", None)
    assert len(signs(last)) == 4
    assert all(word in taught + last["coach"] for word in signs(last))


def test_the_lesson_in_aiming_cannot_be_solved_without_turning():
    _, judged = verdicts(GAMES["bulwark"], 2)
    assert learn("bulwark", 2)["frames"][0]["scene"]["best_facings"] == {}
    assert not [m for m, verdict in judged.items() if verdict.status == "solved" and m[-2:] == ":N"]
