"""Taking a move back, calling a game off, and two players with one name."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from stonetable.core.errors import StonetableError
from stonetable.online import limits, tokens
from stonetable.online.db.store import Store
from stonetable.online.room import GUEST, HOST
from stonetable.online.updates import room_state, watcher_frame
from tests.online.rooms import advance, playing


def ask(room, person, wanted=True):
    return room.asked_take_back(person, 1, len(room.position.moves), room.take_backs, wanted)


def answer(room, person, allowed):
    return room.answered_take_back(person, 1, len(room.position.moves), room.take_backs, allowed)


def take_back_states(room):
    return [room_state(room, person).get("take_back") for person in (HOST, GUEST, None)]


@pytest.mark.parametrize("game", ["coterie", "bulwark"])
@pytest.mark.parametrize(
    ("plies", "asker", "left"), [(1, HOST, 0), (2, HOST, 0), (2, GUEST, 1), (5, GUEST, 3)]
)
def test_a_take_back_undoes_the_askers_last_move_and_any_reply(game, plies, asker, left):
    asked = ask(playing(game, plies), asker)
    assert len(asked.position.moves) == plies
    room = answer(asked, 1 - asker, True)
    assert room.position == playing(game, left).position
    assert room_state(room, asker)["status"] == "yours"
    assert room_state(room, asker).get("hidden_hands", False) == (game == "bulwark")


def test_only_the_friend_can_allow_it_and_only_while_it_is_asked():
    room = playing(plies=1)
    assert take_back_states(room) == ["possible", None, None]
    asked = ask(room, HOST)
    assert take_back_states(asked) == ["requested", "asked", None]
    assert ask(asked, HOST, False) == room
    for attempt, cause in [
        (lambda: ask(room, GUEST), "not moved yet"),
        (lambda: answer(room, GUEST, True), "no longer asking"),
        (lambda: answer(asked, HOST, True), "no longer asking"),
        (lambda: asked.answered_take_back(GUEST, 1, 0, 0, True), "no longer asking"),
        (lambda: ask(ask(playing(plies=2), HOST), GUEST), "asked first"),
        (lambda: playing(plies=3).asked_take_back(HOST, 1, 1, 0, True), "moved on"),
        (lambda: ask(playing(plies=16), HOST), "game is over"),
        (lambda: answer(asked.resigned(HOST, 1), GUEST, True), "no longer asking"),
    ]:
        with pytest.raises(StonetableError, match=cause):
            attempt()


def test_a_refusal_stands_until_the_next_move_and_to_move_instead_is_a_refusal():
    asked = ask(playing(plies=1), HOST)
    declined = answer(asked, GUEST, False)
    assert take_back_states(declined)[HOST] == take_back_states(advance(asked))[HOST] == "declined"
    assert ask(declined, HOST) is declined
    assert take_back_states(advance(declined)) == ["possible", "possible", None]
    assert take_back_states(advance(ask(playing(plies=2), HOST)))[GUEST] == "possible"
    assert take_back_states(advance(ask(playing(plies=15), HOST))) == [None] * 3


def test_a_request_that_crosses_the_friends_reply_still_stands():
    assert playing(plies=2).asked_take_back(HOST, 1, 1, 0, True).take_back_by == HOST


def test_late_copies_of_the_messages_undo_and_replay_nothing(site):
    first, second = map(site.sit, site.seats())
    move, at = {**first.moves()[0], "take_backs": 0}, {"round": 1, "ply": 1, "take_backs": 0}

    def verdicts():
        return [
            first.do("move", **move)["verdict"],
            first.do("ask_take_back", **at, wanted=True)["verdict"],
            second.do("answer_take_back", **at, allowed=True)["verdict"],
        ]

    assert verdicts() == ["done"] * 3
    assert verdicts() == ["refused", "already", "already"]
    assert first.frame["ply"] == second.frame["ply"] == 0
    assert first.do("move", **move | {"take_backs": 1})["verdict"] == "done"
    assert first.do("ask_take_back", **at | {"take_backs": 1}, wanted=True)["verdict"] == "done"
    assert second.do("answer_take_back", **at, allowed=True)["verdict"] == "already"
    assert (second.frame["ply"], second.latest["standing"]["take_back"]) == (1, "asked")


@pytest.mark.parametrize("person", [HOST, GUEST])
def test_either_player_can_call_a_game_off_until_both_have_moved(person):
    for plies in (0, 1):
        room = playing(plies=plies)
        assert room_state(room, person)["can_call_off"]
        room = room.called_off(person, 1)
        states = [room_state(room, each) for each in (person, 1 - person, None)]
        assert {state["status"] for state in states} == {"called_off"}
        assert [state["called_off_by"] for state in states] == [0, 1, person]
    assert "can_call_off" not in room_state(playing(plies=2), person)
    with pytest.raises(StonetableError, match="both moved"):
        playing(plies=2).called_off(person, 1)
    with pytest.raises(StonetableError, match="game is over"):
        playing().resigned(HOST, 1).called_off(person, 1)


def test_a_player_whose_friend_has_long_stopped_moving_can_call_the_game_off():
    def may(days):
        room = playing(plies=5)._replace(changed_at=int(time.time()) - days * 86400)
        return [room.may_call_off(person) for person in (HOST, GUEST)]

    assert may(limits.IDLE_DAYS - 1) == [False, False]
    assert may(limits.IDLE_DAYS + 1) == [True, False]


def test_a_game_that_is_called_off_has_no_result_and_can_be_followed_by_another(site):
    seats = site.seats("bulwark")
    first, second = map(site.sit, seats)
    move = first.moves()[0]
    assert [second.do("call_off", round=1)["verdict"] for _ in range(2)] == ["done", "already"]
    assert "called off" in first.do("move", **move)["why"]
    assert "called off" in first.do("resign", round=1)["why"]
    assert site.sit(seats[0]).frame is None
    for player in (first, second):
        assert "called off" in site.post("record", **seats[0], round=1).text
        player.do("rematch", round=1, wanted=True)
    assert "called off" in site.post("record", **seats[0], round=1).text
    second.play()


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Sam", "Sam"), ["Sam (host)", "Sam (guest)"]),
        (("Sam", "\uff33A\u200dM"), ["Sam (host)", "\uff33A\u200dM (guest)"]),
        (("", "jade"), ["Jade (host)", "jade (guest)"]),
        (("Garnet", ""), ["Garnet (host)", "Garnet (guest)"]),
        (("W" * 24, "W" * 24), ["W" * 16 + " (host)", "W" * 16 + " (guest)"]),
        (("", ""), ["Jade", "Garnet"]),
    ],
)
def test_a_watcher_can_tell_who_won_whatever_the_names(names, shown):
    frame = watcher_frame(playing(names=names).resigned(HOST, 1))
    assert [frame["players"][side]["name"] for side in ("jade", "garnet")] == shown
    assert frame["ending"]["headline"] == f"{shown[1]} wins"


def test_the_record_of_two_players_with_one_name_tells_them_apart(site):
    host = site.invite(name="Sam")
    site.sit(site.join(host, "Sam")).do("resign", round=1)
    download = site.ask("record", **host, round=1)
    assert json.loads(download["file"]["text"])["names"][download["seat"]] == "Sam (host)"
    assert site.ask("look", **host)["names"] == ["Sam", "Sam"]


def test_invitations_that_race_with_one_claim_all_get_the_one_room(site, monkeypatch):
    async def none_yet(*_):
        return {}

    # As if each request looked for the room before any had stored it.
    monkeypatch.setattr(Store, "versions", none_yet)
    request = {"game": "coterie", "variant": "classic", "name": "", "claim": tokens.fresh()}
    with ThreadPoolExecutor() as threads:
        seats = [*threads.map(lambda _: site.ask("invite", **request), range(4))]
    assert seats == [seats[0]] * 4
    assert site.ask("look", **seats[0])["status"] == "inviting"
