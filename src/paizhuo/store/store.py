"""Opening the database, and running work in its transactions."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from paizhuo.store.logs import Append, append_all

T = TypeVar("T")
Job: TypeAlias = Append | Callable[[Connection], Any]


class CannotOpen(Exception):
    """Says in one line why the data folder cannot be used."""


class Store:
    """The SQLite database in a data folder, brought up to date and held against other servers."""

    def __init__(self, folder: Path) -> None:
        path = folder / "paizhuo.sqlite3"
        self._lock = FileLock(folder / "server.lock", thread_local=False)
        self._writer = _engine(path, "BEGIN IMMEDIATE")
        self._reader = _engine(path, "BEGIN")
        try:
            # It holds the secrets of running matches, so other users of the machine stay out.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
            self._migrate()
        except Timeout:
            raise CannotOpen(f"Another server is using the data folder {folder}.") from None
        except (OSError, DBAPIError, CommandError) as error:
            self.close()
            raise CannotOpen(f"Cannot use the data folder {folder}: {_cause(error)}.") from error

    def commit(self, jobs: Sequence[Job]) -> list[Any]:
        """Run the jobs in one transaction, and give each one's result or exception.

        A job that fails is singled out by halving, and takes no other with it.
        """
        try:
            with self._writer.begin() as connection:
                append_all(connection, [job for job in jobs if isinstance(job, Append)])
                return [None if isinstance(job, Append) else job(connection) for job in jobs]
        except Exception as error:
            if len(jobs) == 1:
                return [error]
        middle = len(jobs) // 2
        return self.commit(jobs[:middle]) + self.commit(jobs[middle:])

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._reader.connect() as connection:
            return query(connection)

    def close(self) -> None:
        self._writer.dispose()
        self._reader.dispose()
        self._lock.release()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "paizhuo.store:migrations")
        with self._writer.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            # SQLite opens a read-only file without complaint; find out now, not at the first move.
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _cause(error: OSError | DBAPIError | CommandError) -> object:
    if isinstance(error, CommandError):
        return "its database is from a newer release of Paizhuo"
    return error.orig if isinstance(error, DBAPIError) else error.strerror


def _engine(path: Path, begin: str) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        hide_parameters=True,  # or an error in the log would quote secrets
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # sqlite3's own BEGIN comes too late, or never
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync is not durable

    @event.listens_for(engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine
