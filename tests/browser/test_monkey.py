"""A short run of the monkey. `make soak` makes long ones."""

import json
from contextlib import closing

import pytest

import stonetable
from stonetable.api.sessions.session import Session
from tests.browser.test_daily import DAY, KEY, expect_medals, on_day  # noqa: F401
from tests.daily.entries import on_par_line
from tests.positions import at_random
from tools.monkey.agreement import Story, check_agreement, read_ending
from tools.monkey.ledger import FaultError
from tools.monkey.monkey import FIRST_DAY, Monkey
from tools.saves import history_text

_STORE_ONCE = """(saves) => {
  if (location.host && !localStorage.stored) Object.assign(localStorage, saves, { stored: 1 });
}"""
_MISLABEL = """(within) => new MutationObserver(() => {
  for (const medal of document.querySelectorAll(`${within} .medal`)) medal.dataset.medal = "gold";
}).observe(document.body, { childList: true, subtree: true })"""


def test_random_use_loses_nothing_and_never_errors_or_sticks(browser, site):
    with closing(Monkey(browser, site, seed=1, installs=False)) as monkey:
        # Games that are nearly over, since one from its deal takes hundreds of random steps.
        late = {
            f"stonetable.daily.{game}.{FIRST_DAY}": on_par_line(game, FIRST_DAY, plies).text()
            for game, plies in (("coterie", 13), ("bulwark", 21))
        }
        for game, opponent in ("coterie", "rival"), ("bulwark", "squire"):
            position = at_random(game).history()[-4]
            rival = stonetable.opponent(opponent)
            session = Session(position, rival, position.to_move, 0, ranked=True)
            late[f"stonetable.history.{game}"] = history_text(session)
        monkey.context.add_init_script(f"({_STORE_ONCE})({json.dumps(late)})")
        monkey.run(30)
        # A new screen changes every later step, so play on until a game has ended.
        while not monkey.agreed and len(monkey.steps) < 1000:
            monkey.run(10)
        assert monkey.ledger.finished
        assert monkey.agreed
        monkey.run(10)


def test_screens_that_disagree_about_a_game_are_noticed(on_day):  # noqa: F811
    player = on_day(DAY)
    saves = {KEY: on_par_line("coterie", DAY).text()}
    player.store(KEY, saves[KEY])
    player.open(f"daily/coterie/{DAY}")
    expect_medals(player, "silver first")
    ended = read_ending(player.page, f"#/daily/coterie/{DAY}", saves)
    assert ended.story == Story("win", 1, helped=False, medal="silver")
    check_agreement(player.page, player.address, ended)
    for wrong, screen in [
        (ended._replace(story=ended.story._replace(helped=True)), "Your games"),
        (ended._replace(ladder="rival"), "The ladder"),
    ]:
        with pytest.raises(FaultError, match=screen):
            check_agreement(player.page, player.address, wrong)
    for selector, screen in [(".game-card", "Home"), (".month", "The calendar")]:
        player.page.evaluate(_MISLABEL, selector)
        with pytest.raises(FaultError, match=screen):
            check_agreement(player.page, player.address, ended, patience=0)
