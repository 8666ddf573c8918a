"""What must hold for every game and variant in the registry."""

import copy
import gc
import json
import pickle
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stonetable
from stonetable.api.wire.frames import frame
from stonetable.core.game import DEFAULT_VARIANT
from stonetable.core.perspective import Perspective
from stonetable.games import GAMES
from tests.positions import VARIANTS, at_random

pytestmark = pytest.mark.parametrize(("game", "variant"), VARIANTS)

seeds = st.integers(0, 2**32)


def unfinished(game, variant, seed):
    return random.Random(seed).choice(at_random(game, variant, seed=seed).history()[:-1])


def all_that_is_shown(view):
    return str(view), list(view.legal_moves), frame(view, Perspective.by_colour(), deal=0)


@given(seed=seeds)
def test_turns_alternate_until_the_game_ends(game, variant, seed):
    *playing, end = at_random(game, variant, seed=seed).history()
    for ply, position in enumerate(playing):
        assert position.to_move == ply % 2
        assert position.outcome() is None
        assert 0 < len(position.legal_moves) == len(set(position.legal_moves))
    assert not end.legal_moves
    with pytest.raises(stonetable.IllegalMoveError, match="over"):
        end.play(end.moves[-1])


@given(seed=seeds)
def test_the_higher_score_wins_and_both_seats_are_told_so(game, variant, seed):
    end = at_random(game, variant, seed=seed)
    winner, reason = end.outcome()
    first, second = end.score
    assert (reason == "score") == (first != second)
    if first != second:
        assert end.score[winner] == max(end.score)
    for seat in (0, 1):
        shown = frame(end.view(seat), Perspective.against("Rival", seat), deal=0)
        assert shown["players"]["jade"]["score"] == end.score[seat]
        mood = {None: "draw", seat: "win", 1 - seat: "loss"}[winner]
        words = {"draw": "level", "win": "you win", "loss": "rival wins"}[mood]
        assert shown["ending"]["mood"] == mood
        assert words in shown["ending"]["verdict"].lower()


@settings(max_examples=8)
@given(seed=seeds)
def test_a_preview_names_just_the_pieces_that_the_move_changes(game, variant, seed):
    position = unfinished(game, variant, seed)
    report, before, view = position.report(), position.board, position.view()
    for move in position.legal_moves:
        turn, after = view.preview(move), position.play(move)
        assert turn == position.preview(move) == after.last_turn
        assert (turn.move, turn.seat) == (move, position.to_move)
        # `last_turn` may itself be a preview, so only the boards are independent evidence.
        effects, board = json.dumps(turn.to_json() | {"move": None}), after.board
        named = {cell for cell in before if f'"{cell}"' in effects}
        assert named == {cell for cell in before if board.get(cell) != before[cell]}
    assert position.report() == report


@given(seed=seeds)
def test_a_position_survives_saving_and_copying(game, variant, seed):
    position = unfinished(game, variant, seed)
    for twin in (
        stonetable.loads(stonetable.dumps(position)),
        pickle.loads(pickle.dumps(position)),
        copy.deepcopy(position),
    ):
        assert twin == position
        assert hash(twin) == hash(position)
        assert (twin.report(), str(twin)) == (position.report(), str(position))
    assert position.play(position.legal_moves[0]) != position


def test_a_position_cannot_be_changed(game, variant):
    position = at_random(game, variant, plies=5)
    before = position.report()
    for name in ("score", "moves", "to_move", "board", "anything"):
        with pytest.raises(AttributeError):
            setattr(position, name, None)
    position.board.clear()
    position.view().board.clear()
    assert position.report() == before


@given(seed=seeds)
def test_moves_may_differ_in_case_and_spacing(game, variant, seed):
    position = unfinished(game, variant, seed)
    move = random.Random(seed).choice(position.legal_moves)
    assert position.play(f"  {move.swapcase()}\t").moves[-1] == move


@settings(max_examples=150)
@given(data=st.data())
def test_any_text_is_refused_or_is_a_legal_move(game, variant, data):
    position = at_random(game, variant, plies=4)
    move = data.draw(st.sampled_from([*position.legal_moves[::7], *position.moves]))
    cut = data.draw(st.integers(0, len(move)))
    text = move[:cut] + data.draw(st.text(max_size=2)) + move[cut + data.draw(st.integers(0, 2)) :]
    try:
        played = position.play(text).moves[-1]
    except (stonetable.MalformedMoveError, stonetable.IllegalMoveError) as error:
        played, message = None, str(error)
    if played is None:
        assert text not in position.legal_moves
        assert message.isprintable()
    else:
        assert played in position.legal_moves


def dealt_again(game, variant, seed, seat):
    """A position at which `seat` is to move, and one that differs only in what it cannot see."""
    if not GAMES[game].hides_hands:
        pytest.skip("This game hides nothing, so there is nothing to deal again.")
    chooser = random.Random(seed)
    history = at_random(game, variant, seed=seed).history()
    # Near the end, all that is left is in the hands, and a new deal may change nothing.
    position = chooser.choice(history[seat or 0 : len(history) * 2 // 3 : 2])
    others = (view_of(position, seat).imagine(chooser.randrange) for _ in range(20))
    hidden = 1 - position.to_move
    other = next(each for each in others if {*each.hands[hidden]} != {*position.hands[hidden]})
    return position, other


def view_of(position, seat):
    return position.public_view() if seat is None else position.view(seat)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_dealing_again_what_a_seat_cannot_see_changes_nothing_for_it(game, variant, seat):
    for seed in range(6):
        position, other = dealt_again(game, variant, seed, seat)
        assert stonetable.from_record(other.record()).report() == position.report()
        waiting = position.play(position.legal_moves[0])
        other_waiting = view_of(waiting, seat).imagine(random.Random(seed).randrange)
        for pair in ((position, other), (waiting, other_waiting)):
            first, second = (all_that_is_shown(view_of(each, seat)) for each in pair)
            assert first == second


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.slow
def test_no_opponent_is_swayed_by_what_it_cannot_see(game, variant, seat):
    position, other = dealt_again(game, variant, seed=seat, seat=seat)
    for opponent in GAMES[game].opponents.values():
        assert opponent.choose(other.view(), 1) == opponent.choose(position.view(), 1)


def test_every_opponent_chooses_a_legal_move(game, variant):
    for position in at_random(game, variant).history()[-5:-1]:
        for opponent in GAMES[game].opponents.values():
            assert opponent.choose(position.view()) in position.legal_moves


def test_a_view_of_a_game_with_secrets_holds_no_position(game, variant):
    position = at_random(game, variant, plies=4)
    hides = position.view().imagine(random.Random(1).randrange) != position
    assert hides == GAMES[game].hides_hands
    reached, waiting = {}, [position.view()]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type):
            reached[id(thing)] = thing
            waiting += gc.get_referents(thing)
    assert any(isinstance(thing, stonetable.Position) for thing in reached.values()) != hides


def test_an_opponent_takes_only_a_view_on_its_own_turn(game, variant):
    position = stonetable.deal(game, variant, seed=1)
    opponent = next(iter(GAMES[game].opponents.values()))
    with pytest.raises(TypeError, match="view"):
        opponent.choose(position)
    with pytest.raises(stonetable.IllegalMoveError, match="seat 0's turn"):
        opponent.choose(position.view(1))
    with pytest.raises(stonetable.IllegalMoveError, match="over"):
        opponent.choose(position.resign(0).view())
    assert not position.view(1).legal_moves


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_ends_the_game(game, variant, seat):
    position = at_random(game, variant, plies=3)
    resigned = stonetable.loads(stonetable.dumps(position.resign(seat)))
    assert resigned.outcome() == resigned.view().outcome() == (1 - seat, "resignation")
    assert resigned.record()["resigned"] == seat
    assert not resigned.legal_moves
    assert not position.over


def test_a_seed_fixes_the_deal(game, variant):
    def deals(seeds):
        return [json.dumps(stonetable.deal(game, variant, seed=seed).record()) for seed in seeds]

    # A small game has few deals, so runs of seeds are compared.
    first = deals(range(1, 9))
    assert first == deals(range(1, 9))
    assert first != deals(range(2, 10))
    assert first != deals(range(-1, -9, -1))


def test_the_game_has_all_that_the_screens_ask_for(game, variant):
    rules = GAMES[game]
    assert stonetable.deal(game, variant, seed=1).variant == variant
    assert {DEFAULT_VARIANT, rules.fair_variant} <= rules.variants.keys()
    assert rules.daily.opponent in rules.opponents
    assert rules.balance_spec.player in rules.opponents
    assert rules.lessons
    for name in rules.opponents:
        assert stonetable.opponent(name).game == game, "Two games have an opponent of this name."
