import json

from stonetable.api.dispatch import dispatch


def ask(name, **wish):
    granted, text = dispatch(name, json.dumps(wish))
    assert granted, text
    return json.loads(text)


def refused(name, **wish):
    granted, text = dispatch(name, json.dumps(wish))
    assert not granted
    return json.loads(text)
