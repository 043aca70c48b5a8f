"""Backing up, restoring and moving to PostgreSQL, which are all one copy of every row."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, Table, func, select

from paizhuo.store.backend import EMPTY, Backend, CannotOpen
from paizhuo.store.schema import metadata, nodes
from paizhuo.store.sqlite import FILE, Sqlite

_CHUNK = 1000
_KEPT = [table for table in metadata.sorted_tables if table is not nodes]  # leases end with nodes


def back_up(source: Backend, file: Path) -> dict[str, int]:
    """Write one snapshot as a SQLite file, which appears whole or not at all.

    Like the others here, it gives the number of rows of each table.
    """
    with source.used():
        reader = source.visit(writes=False)
        # Beside the file, so that the rename stays on one file system.
        with _scratch(f"the file {file}", file.parent) as draft:
            if file.exists() and (file.name.startswith(FILE) or not file.is_file()):
                raise draft.unusable("it is no earlier backup, so it is not replaced")
            counts = _copy(source, reader, draft)
            draft.close()
            with closing(sqlite3.connect(draft.path)) as database:
                database.execute("PRAGMA journal_mode = DELETE")  # folds the log into the file
            draft.path.chmod(0o600)
            draft.path.replace(file)
            _sync(file.parent)
    return counts


def restore(file: Path, target: Backend) -> dict[str, int]:
    # Through a copy, because a backup from an older release is upgraded first.
    with _scratch(f"the backup {file}", None) as source:
        file.stat()  # for a plainer error than SQLite's
        with (
            closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as backup,
            closing(sqlite3.connect(source.path)) as copy,
        ):
            backup.backup(copy)
        return move(source, target)


def move(source: Sqlite, target: Backend) -> dict[str, int]:
    """Copy a database that no server is using into an empty one."""
    with source.used():
        if not source.path.exists():
            raise source.unusable(EMPTY)
        reader = source.engine(writes=False)
        with reader.connect() as connection:
            if source.revision(connection) is None:
                raise source.unusable(EMPTY)
        source.hold()
        with target.used():
            return _copy(source, reader, target)


def _copy(source: Backend, reader: Engine, target: Backend) -> dict[str, int]:
    target.hold()
    counts = {table.name: 0 for table in _KEPT}
    # The engine that `hold` gives would end a transaction that waits for a slow source.
    with target.engine(writes=True).begin() as connection:
        if any(connection.execute(select(table).limit(1)).first() for table in _KEPT):
            raise target.unusable("it is not empty")
        for table, rows in _snapshot(source, reader):
            connection.execute(table.insert(), rows)
            counts[table.name] += len(rows)
        if connection.dialect.name == "postgresql":
            _advance_sequences(connection)
    return counts


def _snapshot(source: Backend, reader: Engine) -> Iterator[tuple[Table, list[dict[str, object]]]]:
    with source.explained(), reader.connect() as connection:
        for table in _KEPT:
            with connection.execute(select(table).execution_options(yield_per=_CHUNK)) as result:
                for rows in result.partitions():
                    yield table, [row._asdict() for row in rows]


def _advance_sequences(connection: Connection) -> None:
    for table in _KEPT:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))


@contextmanager
def _scratch(name: str, within: Path | None) -> Iterator[Sqlite]:
    """A SQLite database in a private temporary folder, which messages call by this name."""
    try:
        with TemporaryDirectory(prefix=".paizhuo-", dir=within) as folder:
            database = Sqlite(Path(folder))
            database.name = name
            with database.used():
                yield database
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise CannotOpen(f"Cannot use {name}: {why}.") from error


def _sync(folder: Path) -> None:
    """Make a rename in it outlast a power cut."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
