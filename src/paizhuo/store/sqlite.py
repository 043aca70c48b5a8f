"""A SQLite database in a data folder."""

import sqlite3
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, event

from paizhuo.store.backend import EMPTY, REVISIONS, Backend, CannotOpen, update

FILE = "paizhuo.sqlite3"


class Sqlite(Backend):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.name = f"the data folder {folder}"
        self.path = folder / FILE
        self._lock = FileLock(folder / "server.lock", thread_local=False)

    def engine(self, *, writes: bool, serving: bool = False) -> Engine:
        url = URL.create("sqlite", database=str(self.path))
        # Each number of rows makes a statement of its own.
        engine = self._create(url, connect_args={"cached_statements": 512})

        @event.listens_for(engine, "connect")
        def configure(connection: sqlite3.Connection, _: object) -> None:
            connection.isolation_level = None  # sqlite3's own BEGIN comes too late, or never
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync is not durable

        @event.listens_for(engine, "begin")
        def start(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

        return engine

    def hold(self, *, shared: bool = False) -> Engine:
        if shared:
            raise CannotOpen("The nodes of a cluster need a PostgreSQL database.")
        # It holds the secrets of running matches, so other users of the machine stay out.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise CannotOpen(f"Another server is using {self.name}.") from None
        writer = self.engine(writes=True)
        with writer.begin() as connection:
            if (revision := self.revision(connection)) != REVISIONS[-1]:
                update(connection, revision)
            # SQLite opens a read-only file without complaint; find out now, not at the first move.
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        return writer

    def visit(self, *, writes: bool) -> Engine:
        if not self.path.exists():  # connecting would create it
            raise self.unusable(EMPTY)
        return super().visit(writes=writes)

    def close(self) -> None:
        super().close()
        self._lock.release()
