import json
from collections import Counter
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

import pytest

import stonetable
from stonetable.api.wire.link_codes import write_code
from stonetable.coaching.catalogue import endgames
from stonetable.coaching.explanations import play_out
from stonetable.coaching.grading import grade
from stonetable.coaching.progress import MOST_OWN, Progress, merge_progress
from stonetable.games import GAMES
from tests.api.calls import call, call_failing
from tests.positions import at_random
from tools.endgames import distinct, winning_moves, wins

RELEASED = {"coterie": "c077a98edb614fa2", "bulwark": "20bb455a46469cdd"}
"""A digest of the first 310 positions. Links and saved progress name them by number."""
COTERIE = GAMES["coterie"]
FROZEN = Path(__file__).parent.parent / "frozen"

each_game = pytest.mark.parametrize("game", RELEASED)


@each_game
def test_the_collection_is_large_graded_mixed_and_unchanged(game):
    shipped = endgames(GAMES[game])
    levels, themes = Counter(each.level for each in shipped), Counter(e.theme for e in shipped)
    assert sorted(levels) == [1, 2, 3, 4, 5]
    assert min(levels.values()) >= 30
    assert max(themes.values()) < len(shipped) / 2
    assert set(themes) <= set(GAMES[game].coach.wording.themes)
    positions = repr([(each.seed, each.moves) for each in shipped[:310]])
    assert sha256(positions.encode()).hexdigest()[:16] == RELEASED[game]


@each_game
@pytest.mark.slow
def test_plain_minimax_agrees_with_a_sample(game):
    for endgame in endgames(GAMES[game])[5::60]:
        position = endgame.position(GAMES[game])
        (winner,) = winning_moves(position)
        best = stonetable.best_move(position.view())
        assert best.partition(":")[0] == winner.partition(":")[0]
        graded = grade(position)
        assert (graded.level, graded.theme) == endgame[:2]


@each_game
def test_the_command_gives_a_record_and_a_solution_that_wins(game, run):
    found = json.loads(run("endgame", game, "--number", "50", "--json").out)
    position = stonetable.from_record(found["record"])
    seat = position.to_move
    for move in found["solution"]:
        position = position.play(move)
    assert (found["number"], found["level"], position.outcome().winner) == (50, 2, seat)
    assert found["solution"][0] not in run("endgame", game, "--number", "50").out
    assert found["solution"][0] in run("endgame", game, "--number", "50", "--spoil").out
    for number in (0, found["count"] + 1):
        status, _, err = run("endgame", game, "--number", str(number))
        assert (status, f"1 to {found['count']}" in err) == (2, True)


@each_game
def test_every_winning_move_is_accepted_and_every_other_refuted(game):
    position = endgames(GAMES[game])[49].position(GAMES[game])
    seat, request = position.to_move, {"game": game, "id": "50", "progress": None, "line": []}
    while not position.over:
        options = sorted(distinct(position), key=lambda each: not wins(each, seat))
        for after in reversed(options[:3]):
            answer = call("endgame", **request, move=after.moves[-1])
            assert (answer["status"] != "rejected") == wins(after, seat)
            if answer["status"] == "rejected":
                assert answer["line"] == request["line"]
                assert all(each["ending"]["mood"] != "win" for each in answer["frames"][-1:])
                request["progress"] = answer["progress"]
        for move in answer["line"][len(request["line"]) :]:
            position = position.play(move)
        request["line"] = answer["line"]
    assert answer["status"] == "solved"
    assert Progress.read(answer["progress"]).results == {"50": "helped"}


def test_the_level_follows_the_player_and_the_theme_changes():
    progress, seen = Progress.read(None), []
    for solved in [True] * 9 + [False] * 5:
        name = progress.next(COTERIE)
        seen.append(endgames(COTERIE)[int(name) - 1])
        progress = progress.after(name, solved=solved)
    assert [each.level for each in seen] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 4, 4, 3]
    assert all(one.theme != other.theme for one, other in pairwise(seen))
    assert (len(set(seen)), progress.solved) == (14, 9)


def test_once_all_are_seen_the_oldest_returns():
    progress = Progress({str(n + 1): "clean" for n in range(len(endgames(COTERIE)))}, {})
    assert progress.next(COTERIE) == "1"
    assert progress.after("1", solved=True).next(COTERIE) == "2"


def test_a_merge_keeps_everything_and_the_better_result():
    ours = Progress({"1": "tried", "2": "clean"}, {})
    theirs = Progress({"2": "helped", "1": "helped", "3": "tried"}, {})
    theirs = theirs.remembering(at_random("coterie", plies=12), 1)
    merged = Progress.read(merge_progress(ours.text(), theirs.text()))
    assert merged == Progress({"1": "helped", "2": "clean", "3": "tried"}, theirs.own)


def test_only_the_latest_mistakes_are_kept():
    progress = Progress.read(None)
    for seed in range(MOST_OWN + 1):
        progress = progress.remembering(last := at_random("coterie", seed=seed, plies=12), 1)
    assert len(progress.own) == MOST_OWN
    assert list(progress.own.values())[-1]["record"] == last.record()


def test_the_frozen_progress_still_opens():
    text = (FROZEN / "endgames-1.json").read_text()
    found = call("next_endgame", game="coterie", progress=text)
    assert (found["solved"], found["id"][:4]) == (2, "own-")
    opened = call("endgame", game="coterie", progress=text, id=found["id"], line=[], move=None)
    assert opened["status"] == "open"


def test_a_players_own_mistake_opens_from_its_link_in_any_browser():
    text, name = (FROZEN / "endgames-1.json").read_text(), "own-7eacbfbf3e06"
    request = {"game": "coterie", "line": [], "move": None}
    own = call("endgame", **request, progress=text, id=name)
    for link in (own["link"], (FROZEN / "endgame-link-1.txt").read_text().strip()):
        assert call("endgame", **request, progress=text, id=link) == own
        sent = call("endgame", **request, progress=None, id=link, hinted=True)
        assert (sent["frames"], sent["goal"]) == (own["frames"], own["goal"])
        assert sent["title"] != own["title"]
        assert Progress.read(sent["progress"]) == Progress({name: "tried"}, {})

    hopeless = write_code({"record": Progress.read(text).own[name]["record"], "target": 99})
    for link, cause in ((hopeless, "no move reaches"), (own["link"][:-9], "cut short")):
        assert cause in call_failing("endgame", **request, progress=None, id=link)["error"]


def test_bad_requests_name_their_cause():
    request = {"game": "coterie", "progress": None, "line": [], "move": None}
    assert "1 to" in call_failing("endgame", **request, id="9999")["error"]
    assert "this browser" in call_failing("endgame", **request, id="own-1")["error"]
    assert call_failing("next_endgame", game="coterie", progress="{}")["kind"] == "unreadable"
    early = Progress.read(None).remembering(at_random("coterie", plies=2), 1)
    request |= {"progress": early.text(), "id": next(iter(early.own))}
    assert "damaged" in call_failing("endgame", **request)["error"]


def test_a_half_done_endgame_is_listed_resumed_and_shown_solved():
    request = {"game": "coterie", "id": "300", "progress": None, "line": []}
    first = call("endgame", **request, move=None)
    answer = call("endgame", **request, move=first["hint"])
    request["progress"] = answer["progress"]
    page = call("endgame_page", game="coterie", progress=answer["progress"])
    assert page["unfinished"] == [{"id": "300", "state": "begun"}]
    assert call("endgame", **request, move=None, resume=True)["line"] == answer["line"] != []
    assert call("endgame", **request, move=None)["line"] == []
    while answer["status"] != "solved":
        request["line"] = answer["line"]
        answer = call("endgame", **request, move=answer["hint"])
    assert Progress.read(answer["progress"]) == Progress({"300": "clean"}, {})
    request |= {"progress": answer["progress"], "line": answer["line"]}
    reloaded = call("endgame", **request, move=None)
    assert (reloaded["status"], reloaded["frames"]) == ("solved", answer["frames"][-1:])


def test_a_lost_line_is_not_shown_solved():
    start = endgames(COTERIE)[0].position(COTERIE)
    wrong = next(move for move in start.legal_moves if move not in winning_moves(start))
    line = play_out(start, wrong)[-1].moves[len(start.moves) :]
    assert call_failing("endgame", game="coterie", id="1", progress=None, line=line, move=None)


@each_game
def test_the_page_counts_each_level_and_keeps_to_a_theme(game):
    shipped = endgames(GAMES[game])
    progress = Progress({"1": "clean", "2": "tried", "50": "helped"}, {}).text()
    page = call("endgame_page", game=game, progress=progress)
    assert [each["solved"] for each in page["levels"]] == [1, 1, 0, 0, 0]
    assert sum(len(each["endgames"]) for each in page["levels"]) == len(shipped)
    assert page["unfinished"] == [{"id": "2", "state": "missed"}]
    assert {each["name"] for each in page["themes"]} == {each.theme for each in shipped}
    for theme in (each["name"] for each in page["themes"]):
        request = {"game": game, "progress": progress, "theme": theme}
        levels = call("endgame_page", **request)["levels"]
        names = [each["id"] for level in levels for each in level["endgames"]]
        names.append(call("next_endgame", **request)["id"])
        assert {shipped[int(name) - 1].theme for name in names} == {theme}
    assert "theme" in call_failing("endgame_page", game=game, progress=None, theme="x")["error"]


def test_a_merge_keeps_half_done_moves_until_either_has_solved_it():
    ours = Progress({}, {}, {"1": ["a", "b"], "2": ["c", "d"]})
    theirs = Progress({"2": "clean"}, {}, {"1": ["a", "b", "e", "f"], "3": ["g", "h"]})
    assert ours.merged(theirs).lines == theirs.merged(ours).lines == theirs.lines
