"""The real store on one SQLite database in memory, reached after seeded delays."""

from collections import defaultdict, deque
from functools import cache

import msgspec
from sqlalchemy import StaticPool, create_engine

from paizhuo.server.database import Database
from paizhuo.store.credentials import digest
from paizhuo.store.logs import Append
from paizhuo.store.schema import metadata
from paizhuo.store.store import Store
from paizhuo.table.player import Player

_KEPT = ("contents",)  # the same in every run, and slow to write


class Outage(ConnectionError):
    """The only failure that the simulation itself causes."""


class MemoryStore(Store):
    def __init__(self):
        self._writer = self._reader = create_engine(
            "sqlite://",
            poolclass=StaticPool,
            json_serializer=lambda value: msgspec.json.encode(value).decode(),
            json_deserializer=msgspec.json.decode,
        )
        metadata.create_all(self._writer)
        self.now = float
        with self._writer.connect() as connection:
            self.sqlite = connection.connection.driver_connection
        # PostgreSQL's clock, as the leases read it.
        self.sqlite.create_function("clock_timestamp", 0, lambda: self.now())
        self.sqlite.create_function("date_part", 2, lambda _, moment: moment)

    def close(self):
        """It outlives every node."""

    def rows(self, query, *values):
        return self.sqlite.execute(query, values).fetchall()

    def add_player(self, number):
        """Their ID is their token too."""
        id, name = str(10_000_000 + number), f"player{number}"
        player = Player(id, name, salt=id.encode())
        with self.sqlite:
            self.rows(
                "INSERT INTO players (id, name, name_key, avatar, salt, created, seen)"
                " VALUES (?, ?, ?, 0, ?, 0, 0)",
                *(id, name, name, player.salt),
            )
            self.rows("INSERT INTO tokens (hash, player_id) VALUES (?, ?)", digest(id), id)
        return player


_shared = cache(MemoryStore)  # compiling its statements costs more than a whole run


def empty_store(now):
    store = _shared()
    store.now = now
    with store.sqlite:
        for table in metadata.tables:
            if table not in _KEPT:
                store.rows(f"DELETE FROM {table}")
    return store


class DelayedDatabase(Database):
    """Each pool of threads is a queue on the node's loop, so it freezes and dies with the node."""

    def __init__(self, world, machine):
        super().__init__(world.store)
        self._world, self._machine, self._process = world, machine, machine.process
        self._queues = defaultdict(deque)

    def _run(self, threads, call, work):
        queue, future = self._queues[threads], self._process.create_future()
        queue.append((future, call, work))
        if len(queue) == 1:
            self._later(self._serve, queue)
        return future

    def _later(self, callback, *args):
        self._process.call_later(self._world.delay(), callback, *args)

    def _serve(self, queue):
        world, machine, (future, call, work) = self._world, self._machine, queue[0]
        writes = isinstance(work, list)
        appends = writes and any(isinstance(job, Append) for job in work)
        fails = appends and world.faults.spring("before", machine)
        outage = world.faults.outage("database", machine)
        if self._process.frozen or (outage and outage.hangs):
            self._process.call_at(outage.until if outage else 0, self._serve, queue)
            return
        outcome = Outage()
        # In an outage, it may be only the answer that is lost.
        if not (fails or future.cancelled() or (outage and world.rng.random() < 0.8)):
            outcome = world.ledger.commit(work) if appends else call(work)
            if outage or (appends and world.faults.spring("after", machine)):
                outcome = Outage()
        if writes and isinstance(outcome, Outage):
            outcome = [outcome] * len(work)
        self._later(self._answer, queue, outcome)

    def _answer(self, queue, outcome):
        future, *_ = queue.popleft()
        if queue:
            self._later(self._serve, queue)
        if future.cancelled():
            pass
        elif isinstance(outcome, Outage):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
