"""A pytest plugin with the services. A missing program skips its tests, and in CI fails them."""

import os
from contextlib import ExitStack

import pytest

from tests.support.services import Missing, Nginx, Postgres, Redis


def need(service, *args, **kwargs):
    try:
        return service(*args, **kwargs)
    except Missing as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    """A test that stops it starts it again."""
    with need(Postgres, tmp_path_factory.mktemp("postgres"), fsync=False) as service:
        yield service


@pytest.fixture
def database_url(postgres):
    url = postgres.database()
    yield url
    postgres.drop(url)  # far quicker now than once its files have reached the disk


@pytest.fixture
def redis(tmp_path):
    with need(Redis, tmp_path / "redis") as service:
        yield service


@pytest.fixture
def nginx(tmp_path):
    """Starts nginx before the servers on these ports."""
    with ExitStack() as stack:
        yield lambda *args, **kwargs: stack.enter_context(
            need(Nginx, tmp_path / "nginx", *args, **kwargs)
        )
