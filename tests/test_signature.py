from tests.signature import PINNED, signature


def test_deals_and_opponents_have_not_changed():
    assert signature() == PINNED
