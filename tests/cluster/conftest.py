from contextlib import ExitStack

import pytest

from tests.support.forked import ForkedServer
from tests.support.service_fixtures import need
from tests.support.services import Postgres, Redis


class Cluster:
    """Nodes on one PostgreSQL and one Redis. The first is the oldest, so it has the lobby."""

    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        self.postgres = stack.enter_context(need(Postgres, folder / "postgres"))
        self.redis = stack.enter_context(need(Redis, folder / "redis"))
        self.database = self.postgres.database()
        self.nodes = []

    def add(self):
        arguments = "--database", self.database, "--redis", self.redis.url
        node = ForkedServer(self._folder / f"node{len(self.nodes)}", *arguments)
        self.nodes.append(self._stack.enter_context(node))
        return node

    def only(self, count):
        """So many running nodes, oldest first, whatever earlier tests did to theirs."""
        running = [node for node in self.nodes if node.process.poll() is None]
        return (running + [self.add() for _ in range(count - len(running))])[:count]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        cluster = Cluster(tmp_path_factory.mktemp("cluster"), stack)
        yield cluster
        for node in cluster.nodes:
            assert "Traceback" not in node.log, node.log
