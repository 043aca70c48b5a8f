from contextlib import ExitStack, closing

import pytest

from paizhuo.store.store import Store


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request):
    return request.getfixturevalue("database_url") if request.param == "postgresql" else None


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "new" / "folder"


@pytest.fixture
def store(folder, url):
    with closing(Store(folder, url)) as store:
        yield store


@pytest.fixture
def node(folder, database_url):
    """Opens one more cluster node's store on the test's PostgreSQL database."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Store(folder, database_url, shared=True)))
