"""Lists the keys of every route and WebSocket message, in the format of `tests/frozen/api-*.json`.

After a release that adds any, `python -m tests.server.api_keys` prints the next frozen sample.
"""

import json
from tempfile import TemporaryDirectory
from typing import get_args

from stonetable.online.protocol import ClientMessage, Hello
from stonetable.online.updates import StateUpdate
from stonetable.server.app import create_app
from stonetable.server.connection import CloseMessage
from stonetable.server.openapi import json_schema
from stonetable.server.settings import Settings

SOCKET = "WEBSOCKET /api/online/table"


def keys_of(schema, prefix=""):
    """Maps each key's path, such as ".seats[].room", to "required" or "optional"."""
    keys = {}
    for name, child in schema.get("properties", {}).items():
        path = f"{prefix}.{name}"
        keys[path] = "required" if name in schema.get("required", ()) else "optional"
        keys |= keys_of(child, path)
    for keyword, suffix in [("items", "[]"), ("additionalProperties", ".*")]:
        if isinstance(schema.get(keyword), dict):
            keys |= keys_of(schema[keyword], prefix + suffix)
    for alternative in schema.get("anyOf", ()):
        keys |= keys_of(alternative, prefix)
    return keys


def http_keys(openapi):
    def body_keys(body):
        return keys_of(body.get("content", {}).get("application/json", {}).get("schema", {}))

    return {
        f"{method.upper()} {path}": {
            "request": body_keys(operation.get("requestBody", {})),
            "response": body_keys(operation["responses"].get("200", {})),
            "error": body_keys(operation["responses"].get("400", {})),
        }
        for path, operations in openapi["paths"].items()
        for method, operation in operations.items()
    }


def socket_keys(hello, messages, update, close):
    """Each argument is a JSON schema, but `messages`, which is a list of them."""
    return {
        SOCKET: {"request": keys_of(hello), "response": keys_of(update), "error": keys_of(close)},
        **{
            f"{SOCKET} {action}": {"request": keys_of(message)}
            for message in messages
            for action in message["properties"]["do"]["enum"]
        },
    }


def current_keys(app):
    messages = [json_schema(message) for message in get_args(ClientMessage)]
    return http_keys(app.openapi()) | socket_keys(
        json_schema(Hello), messages, json_schema(StateUpdate), json_schema(CloseMessage)
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(
            json.dumps(current_keys(create_app(Settings(f"sqlite:///{folder}/games.db"))), indent=1)
        )
