"""Fuzzes every route with Schemathesis, from the server's OpenAPI document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from stonetable.api.dispatch import HANDLERS
from stonetable.online import tokens
from stonetable.server.routes import ONLINE_HANDLERS
from tests.online.hosting import hosting, invitation
from tests.server.test_app import START

pytestmark = pytest.mark.slow

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with hosting(f"sqlite:///{tmp_path_factory.mktemp('openapi')}/games.db") as site:
        yield site


@pytest.fixture(scope="module")
def description(site):
    return schemathesis.openapi.from_url(f"{site.address}openapi.json")


@pytest.fixture(scope="module")
def real_values(site):
    """Valid tokens and saves. Without them, most generated requests fail the first check."""
    host = site.invite()
    guest = site.sit(site.join(host))
    guest.do("resign", round=1)
    guest.socket.close()
    saved = site.web.post("api/table/start", json=START).json()["saved"]
    real = {"saved": saved, "game": "coterie", "variant": "even", "claim": tokens.fresh()}
    return real | host | invitation(host)


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_no_request_breaks_the_server(description, real_values, mode):
    operations = [result.ok() for result in description.get_all_operations()]
    assert len(operations) > len(HANDLERS) + len(ONLINE_HANDLERS)
    for operation in operations:
        # A route with no body has no invalid requests to generate.
        if mode is schemathesis.GenerationMode.POSITIVE or operation.body:
            fuzz(operation.as_strategy(generation_mode=mode), real_values)


def fuzz(cases, real_values):
    @settings(max_examples=10, suppress_health_check=list(HealthCheck))
    @given(cases)
    def send(case):
        case.call_and_validate(checks=CHECKS)
        if isinstance(case.body, dict) and (known := real_values.keys() & case.body.keys()):
            case.body = case.body | {key: real_values[key] for key in known}
            case.call_and_validate(checks=CHECKS)

    send()
