"""Calls the API as a transport does, through JSON."""

import json

from stonetable.api.dispatch import dispatch


def call(name, /, **request):
    """Return the response to a request that must succeed."""
    ok, text = dispatch(name, json.dumps(request))
    assert ok, text
    return json.loads(text)


def call_failing(name, /, **request):
    """Return the error response to a request that must fail."""
    ok, text = dispatch(name, json.dumps(request))
    assert not ok
    return json.loads(text)
