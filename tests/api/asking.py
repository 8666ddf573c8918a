import json

from stonetable.api.wishes import answer


def ask(name, **wish):
    granted, text = answer(name, json.dumps(wish))
    assert granted, text
    return json.loads(text)


def refused(name, **wish):
    granted, text = answer(name, json.dumps(wish))
    assert not granted
    return json.loads(text)
