from tests.signature_middle import PINNED, signature


def test_the_scholar_sergeant_castellan_and_regent_have_not_changed():
    assert signature() == PINNED
