import os
from itertools import count

import pytest

from tests.support.forked import ForkedServer
from tests.support.server import Server

# Its default threads fight the other workers for the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
pytest_plugins = ["tests.support.service_fixtures"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server with default settings, shared by the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for this test alone, to kill or to set up differently."""
    started, numbers = [], count()

    def start(*args, **kwargs):
        started.append(ForkedServer(tmp_path / f"server{next(numbers)}", *args, **kwargs))
        return started[-1]

    yield start
    for each in started:
        each.kill()


@pytest.fixture
def anyio_backend():
    return "asyncio"
