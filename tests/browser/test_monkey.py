"""A short run of the monkey. `make soak` makes long ones."""

from contextlib import closing

from tools.monkey.monkey import Monkey


def test_random_use_loses_nothing_and_never_errors_or_sticks(browser, site):
    with closing(Monkey(browser, site, seed=1, installs=False)) as monkey:
        monkey.run(60)
        # A new screen changes every later step, so play on until there is a result to lose.
        while not monkey.ledger.finished and len(monkey.steps) < 1000:
            monkey.run(10)
        assert monkey.ledger.finished
        monkey.run(15)
