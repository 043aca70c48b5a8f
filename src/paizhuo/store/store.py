"""Opening the database, and running work in its transactions."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from paizhuo.store.backend import Backend
from paizhuo.store.backend import CannotOpen as CannotOpen
from paizhuo.store.logs import Append, append_all
from paizhuo.store.sqlite import Sqlite

T = TypeVar("T")
Bulk: TypeAlias = Callable[[Connection, Sequence[Any]], Sequence[Any]]

_DEADLOCK = "40P01"
_DEADLOCK_RETRIES = 5


class Part(NamedTuple):
    """One of many items that `work` takes as a list, and answers with another."""

    work: Bulk
    item: object


Job: TypeAlias = Append | Part | Callable[[Connection], Any]


class Store:
    """A server's database: up to date, and held against other servers.

    It is SQLite in `folder`, or else PostgreSQL at `url`. Cluster nodes say `shared`.
    """

    def __init__(self, folder: Path, url: str | None = None, *, shared: bool = False) -> None:
        self._backend = locate(folder, url)
        try:
            with self._backend.explained():
                self._writer = self._backend.hold(shared=shared)
        except CannotOpen:
            self.close()
            raise
        self._reader = self._backend.engine(writes=False, serving=True)

    def commit(self, jobs: Sequence[Job]) -> list[Any]:
        """Run the jobs in one transaction, and give each one's result or exception.

        A job that fails is singled out by halving, and takes no other with it. When the database
        fails, all fail at once, and if that was in the COMMIT they may yet be stored.
        """
        outcomes: list[Any] = []
        groups = [jobs]
        try:
            while groups:
                group = groups.pop()
                outcome = self._attempt(group)
                if isinstance(outcome, list):
                    outcomes += outcome
                elif len(group) > 1:
                    middle = len(group) // 2
                    groups += group[middle:], group[:middle]
                else:
                    outcomes.append(outcome)
        except Exception as error:
            outcomes += [error] * (len(jobs) - len(outcomes))
        return outcomes

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._reader.connect() as connection:
            try:
                return query(connection)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
        with self._reader.connect() as connection:  # the last had died while it lay in the pool
            return query(connection)

    def close(self) -> None:
        self._backend.close()

    def _attempt(self, jobs: Sequence[Job]) -> list[Any] | Exception:
        """The results, or the exception of one job. The database's own failure is raised."""
        reconnected, deadlocks = False, 0
        while True:
            with self._writer.connect() as connection:
                connection.begin()
                try:
                    results = _run(connection, jobs)
                except Exception as error:
                    # No COMMIT was sent, so the jobs can safely run again.
                    state = getattr(getattr(error, "orig", None), "sqlstate", None)
                    if connection.invalidated:
                        if reconnected:
                            raise
                        reconnected = True
                    elif state == _DEADLOCK and deadlocks < _DEADLOCK_RETRIES:
                        deadlocks += 1
                    else:
                        return error
                else:
                    connection.commit()
                    return results


def _run(connection: Connection, jobs: Sequence[Job]) -> list[Any]:
    """Appends go first and parts last, so that what those read is up to date at the commit."""
    append_all(connection, [job for job in jobs if isinstance(job, Append)])
    results: list[Any] = [None] * len(jobs)
    parts: dict[Bulk, dict[int, object]] = {}
    for index, job in enumerate(jobs):
        if callable(job):
            results[index] = job(connection)
        elif isinstance(job, Part):
            parts.setdefault(job.work, {})[index] = job.item
    for work, items in parts.items():
        for index, result in zip(items, work(connection, [*items.values()]), strict=True):
            results[index] = result
    return results


def locate(folder: Path, url: str | None) -> Backend:
    if not url:
        return Sqlite(folder)
    try:
        from paizhuo.store.postgres import Postgres
    except ImportError as error:
        raise CannotOpen("PostgreSQL needs an extra: pip install '.[cluster]'") from error
    return Postgres(url)
