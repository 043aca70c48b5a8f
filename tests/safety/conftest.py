import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server

# FUZZ=20 runs twenty times as many examples, and other ones each time.
DEPTH = int(os.environ.get("FUZZ", 1))


def fuzzing(examples, **more):
    return settings(
        max_examples=examples * DEPTH,
        derandomize=DEPTH == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )


def unharmed(server):
    assert server.process.poll() is None, server.log
    assert "Traceback" not in server.log and "ERROR" not in server.log, server.log


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def fuzzed(request, tmp_path_factory):
    """A server on each database, which must log no error."""
    env = {"PAIZHUO_ADDRESS_LIMITS": "10000"}
    if request.param == "postgres":
        env["PAIZHUO_DATABASE"] = request.getfixturevalue("postgres").database()
    with Server(tmp_path_factory.mktemp("fuzzed"), env=env) as server:
        yield server
        unharmed(server)
