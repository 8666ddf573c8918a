"""A push service on loopback, with the browsers behind it.

It decrypts by RFC 8291 and checks signatures by RFC 8292 with no code of pywebpush's, so a message
that it reads is one that a browser would read.
"""

import json
import os
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.online.hosting import TIMEOUT


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers = {}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        for browser in self.browsers.values():
            browser.answering.set()
        self.shutdown()
        self.server_close()

    def browser(self, status=201, headers=None, site="games.example"):
        """A new subscription, for which the service answers with `status` and `headers`."""
        path = f"/send/{len(self.browsers)}"
        self.browsers[path] = Browser(self.origin, path, status, headers or {}, site)
        return self.browsers[path]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status = browser.status
        browser.posts.put((self.headers, body))
        browser.answering.wait(TIMEOUT)
        self.send_response(status)
        for name, value in {"Content-Length": "0", **browser.reply_headers}.items():
            self.send_header(name, value)
        self.end_headers()

    do_GET = do_POST  # noqa: N815

    def log_message(self, *_):
        pass


class Browser:
    def __init__(self, origin, path, status, reply_headers, site):
        self.origin, self.status, self.reply_headers = origin, status, reply_headers
        self.posts = SimpleQueue()
        self.answering = threading.Event()
        self.answering.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": origin + path,
            "p256dh": encode(self._point),
            "auth": encode(self._auth),
            "site": site,
        }

    def subscribe(self, site, *seats):
        self.server_key = site.ask("push_key")["key"]
        assert all(site.ask("subscribe", seats=seats, **self.subscription))
        return self

    def receive(self):
        """Wait for the next message, check who sent it, and decrypt it."""
        self.headers, body = self.posts.get(timeout=TIMEOUT)
        assert self.headers["Content-Encoding"] == "aes128gcm"
        self._check_signature(self.headers["Authorization"])
        return json.loads(self._decrypt(body))

    def _check_signature(self, authorization):
        fields = dict(part.split("=") for part in authorization.removeprefix("vapid ").split(","))
        assert fields["k"] == self.server_key
        signed, _, signature = fields["t"].rpartition(".")
        r, s = (int.from_bytes(decode(signature)[at : at + 32]) for at in (0, 32))
        public_key(decode(self.server_key)).verify(
            encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        )
        claims = json.loads(decode(signed.partition(".")[2]))
        assert (claims["aud"], claims["sub"]) == (
            self.origin,
            f"https://{self.subscription['site']}",
        )
        assert 0 < claims["exp"] - time.time() <= 24 * 3600

    def _decrypt(self, body):
        salt, senders_point, ciphertext = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(senders_point))
        info = b"WebPush: info\0" + self._point + senders_point
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, ciphertext, None).rstrip(b"\0").removesuffix(b"\2")
