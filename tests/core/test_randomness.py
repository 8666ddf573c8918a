from collections import Counter

import pytest

from stonetable.core.randomness import Rng, TieBreaker, shuffled
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.coterie.rules.notation import MOVES


def assert_even(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    assert all(abs(count - expected) < 4 * expected**0.5 for count in counts.values())


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_every_order_is_as_likely():
    rng = Rng(1)
    assert_even(Counter("".join(shuffled("abcd", rng.below)) for _ in range(12_000)), 24)


@pytest.mark.parametrize("moves", [list(MOVES), list(PLACEMENTS)], ids=["coterie", "bulwark"])
def test_no_two_moves_share_a_rank_and_equals_are_chosen_evenly(moves):
    assert len(set(map(TieBreaker(1, []).rank, moves))) == len(moves)
    equals = dict.fromkeys(moves[:16], 0)
    assert_even(Counter(TieBreaker(seed, []).best_of(equals) for seed in range(8000)), 16)
