"""Counts the work that a request does, to check what its handler declares about its cost.

A handler can reach a game's searches only through the registry, so that is what is patched.
"""

from collections import Counter

from stonetable.api.dispatch import dispatch, dispatch_if_quick
from stonetable.core.interfaces.analysis import Analyst
from stonetable.core.interfaces.coaching import Search
from stonetable.games import GAMES

ALLOWANCE = Counter(searches=0, scenes=6, moves=40)
"""What a quick request may use. The moves are enough to check a whole daily's replies."""


class Meter:
    def __init__(self, monkeypatch):
        self.used = Counter()
        for game in GAMES.values():
            self._watch(game, monkeypatch)

    def dispatch(self, name, body):
        """Answers as a server does, and fails if an undeclared request is costly."""
        self.used.clear()
        answer = dispatch_if_quick(name, body)
        excess = dict(self.used - ALLOWANCE)
        assert not excess, f"`{name}` is over by {excess}. Declare it with `stonetable.api.cost`."
        return answer or dispatch(name, body)

    def _watch(self, game, monkeypatch):
        analyst = Analyst(*(self._counted("searches", each) for each in game.analyst))
        search = Search(*(self._counted("searches", each) for each in game.coach.search))
        search = search._replace(is_exact=game.coach.search.is_exact)
        scene = self._counted("scenes", game.presenter.scene)
        monkeypatch.setattr(game, "analyst", analyst)
        monkeypatch.setattr(game, "coach", game.coach._replace(search=search))
        monkeypatch.setattr(game, "presenter", game.presenter._replace(scene=scene))
        last_quick = list(game.opponents).index(game.daily.opponent)
        for rank, opponent in enumerate(game.opponents.values()):
            choose = self._counted("moves" if rank <= last_quick else "searches", opponent.choose)
            monkeypatch.setitem(vars(opponent), "choose", choose)

    def _counted(self, what, function):
        def call(*arguments, **options):
            self.used[what] += 1
            return function(*arguments, **options)

        return call
