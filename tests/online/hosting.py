"""A server on a thread of the test's own process, and people to sit at it."""

import json
import threading
from contextlib import ExitStack, contextmanager

import httpx2
from websockets.sync.client import connect

from stonetable.online import tokens
from stonetable.server.app import create_app, create_server
from stonetable.server.listening import listen

# Generous, because the machine may be busy. No test asserts on time.
PATIENCE = 60


@contextmanager
def hosting(database, nearby=()):
    with listen("127.0.0.1", 0) as socket:
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        server = create_server(create_app(database, nearby))
        thread = threading.Thread(target=server.run, args=[[socket]])
        thread.start()
        try:
            with Site(address) as site:
                yield site
        finally:
            server.should_exit = True
            thread.join()


class Site(ExitStack):
    def __init__(self, address):
        super().__init__()
        self.address = address
        client = httpx2.Client(base_url=address, trust_env=False, timeout=PATIENCE)
        self.web = self.enter_context(client)

    def post(self, wish, /, headers=None, **fields):
        return self.web.post(f"api/online/{wish}", content=json.dumps(fields), headers=headers)

    def ask(self, wish, /, **fields):
        return self.post(wish, **fields).raise_for_status().json()

    def invite(self, game="coterie", name="Host"):
        return self.ask("invite", game=game, variant="classic", name=name)

    def join(self, host, name="Guest"):
        return self.ask("join", **invitation(host), name=name, claim=tokens.fresh())

    def seats(self, game="coterie"):
        """Those of a new game, in the order of play."""
        host = self.invite(game)
        seats = [host, self.join(host)]
        return seats if self.ask("look", **host)["status"] == "yours" else seats[::-1]

    def sit(self, seat):
        url = self.address.replace("http", "ws") + "api/online/table"
        options = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None}
        return Visitor(self.enter_context(connect(url, **options)), seat)

    def watch(self, seat):
        return self.sit({"room": seat["room"], "token": None})


def invitation(host):
    return {"room": host["room"], "invitation": tokens.invitation(host["token"])}


class Visitor:
    def __init__(self, socket, seat):
        self.socket = socket
        self.heard = []
        self.frame = None
        self.send(**seat)
        self.hear()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def hear(self):
        self.heard.append(self.socket.recv(PATIENCE))
        self.news = json.loads(self.heard[-1])
        self.frame = self.news.get("frame", self.frame)
        return self.news

    def until(self, present=None, **standing):
        while not (
            standing.items() <= self.news["standing"].items()
            and present in (None, self.news["present"])
        ):
            self.hear()
        return self.news

    def answer(self):
        while "answer" not in self.hear():
            assert "error" not in self.news, self.news
        return self.news["answer"]

    def farewell(self):
        while "error" not in self.news:
            self.hear()
        return self.news

    def do(self, deed, **fields):
        self.send(do=deed, **fields)
        return self.answer()

    def moves(self):
        """The legal moves in the last frame, each as a message."""
        at = {"round": self.frame["deal"], "ply": self.frame["ply"]}
        return [{**at, "move": move} for move in moves_in(self.frame["scene"])]

    def play(self):
        self.until(status="yours")
        assert self.do("move", **self.moves()[0])["verdict"] == "done"


def moves_in(scene):
    if isinstance(scene, dict):
        return moves_in(list(scene.values()))
    if isinstance(scene, list):
        return [move for part in scene for move in moves_in(part)]
    return [scene] if isinstance(scene, str) and "@" in scene else []
