"""Runs a server on a thread of the test process, with HTTP and WebSocket clients for it."""

import json
import threading
from contextlib import ExitStack, contextmanager

import httpx2
from websockets.sync.client import connect

from stonetable.online import tokens
from stonetable.server.app import create_app, create_server
from stonetable.server.listening import listen
from stonetable.server.settings import Settings

# Generous, because the machine may be busy. No test asserts on time.
TIMEOUT = 60


@contextmanager
def hosting(database, port=0, **settings):
    with listen("127.0.0.1", port) as socket:
        address = f"http://127.0.0.1:{socket.getsockname()[1]}/"
        server = create_server(create_app(Settings(database, **settings)))
        thread = threading.Thread(target=server.run, args=[[socket]])
        thread.start()
        try:
            with Site(address) as site:
                yield site
        finally:
            server.should_exit = True
            thread.join()


class Site(ExitStack):
    """An HTTP client for a running server. Closing it closes the sockets that it opened."""

    def __init__(self, address):
        super().__init__()
        self.address = address
        client = httpx2.Client(base_url=address, trust_env=False, timeout=TIMEOUT)
        self.web = self.enter_context(client)

    def post(self, route, /, headers=None, **fields):
        return self.web.post(f"api/online/{route}", content=json.dumps(fields), headers=headers)

    def ask(self, route, /, **fields):
        return self.post(route, **fields).raise_for_status().json()

    def invite(self, game="coterie", name="Host"):
        return self.ask("invite", game=game, variant="classic", name=name)

    def join(self, host, name="Guest"):
        return self.ask("join", **invitation(host), name=name, claim=tokens.fresh())

    def seats(self, game="coterie"):
        """Start a game, and return its two seats in the order of play."""
        host = self.invite(game)
        seats = [host, self.join(host)]
        return seats if self.ask("look", **host)["status"] == "yours" else seats[::-1]

    def sit(self, seat):
        url = self.address.replace("http", "ws") + "api/online/table"
        options = {"proxy": None, "open_timeout": TIMEOUT, "max_queue": None}
        return RoomClient(self.enter_context(connect(url, **options)), seat)

    def watch(self, seat):
        return self.sit({"room": seat["room"], "token": None})


def invitation(host):
    return {"room": host["room"], "invitation": tokens.invitation(host["token"])}


class RoomClient:
    """A player's or watcher's WebSocket, which keeps every message that it receives."""

    def __init__(self, socket, seat):
        self.socket = socket
        self.received = []
        self.frame = None
        self.send(**seat)
        self.receive()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.received.append(self.socket.recv(TIMEOUT))
        self.latest = json.loads(self.received[-1])
        self.frame = self.latest.get("frame", self.frame)
        return self.latest

    def until(self, present=None, **state):
        """Read updates until the room's state and presence match the arguments."""
        while not (
            state.items() <= self.latest["standing"].items()
            and present in (None, self.latest["present"])
        ):
            self.receive()
        return self.latest

    def ack(self):
        while "answer" not in self.receive():
            assert "error" not in self.latest, self.latest
        return self.latest["answer"]

    def close_message(self):
        while "error" not in self.latest:
            self.receive()
        return self.latest

    def do(self, action, **fields):
        self.send(do=action, **fields)
        return self.ack()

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
