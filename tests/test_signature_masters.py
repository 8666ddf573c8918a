import pytest

from tests.signature_masters import PINNED, signature

pytestmark = pytest.mark.slow


def test_the_doyen_and_the_sovereign_have_not_changed():
    assert signature() == PINNED
