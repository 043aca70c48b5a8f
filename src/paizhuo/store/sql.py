"""Statements for many rows at once, in the SQL that both databases speak.

They go to the driver as text, because SQLAlchemy's work on a row costs more than a move does.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Any

from msgspec.json import encode
from sqlalchemy import JSON, Column, Connection, Table, func, select

Row = Mapping[str, object]
FEW_ROWS, MAX_ROWS = 48, 512  # in one statement


def insert(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """Insert whole rows."""
    _write(connection, table, rows, replace=False)


def upsert(connection: Connection, table: Table, rows: Sequence[Row]) -> None:
    """Insert whole rows, replacing any with the same primary key."""
    # PostgreSQL refuses a statement that writes one row twice.
    key = [column.name for column in table.primary_key]
    last = {tuple(map(row.__getitem__, key)): row for row in rows}
    _write(connection, table, list(last.values()), replace=True)


def run(connection: Connection, statement: str, row: str, rows: Sequence[Sequence[object]]) -> int:
    """Run a statement whose `{}` is a list of `row`s, with `?` for each value. Counts the changes.

    More than a few go in parts of a power of two, so that it has few forms to compile.
    """
    done = changed = 0
    while left := len(rows) - done:
        size = left if left <= FEW_ROWS else min(MAX_ROWS, 1 << left.bit_length() - 1)
        text = _spell(statement, row, size, connection.dialect.paramstyle)
        values = tuple(chain.from_iterable(rows[done : done + size]))
        changed += connection.exec_driver_sql(text, values).rowcount
        done += size
    return changed


def reserve(connection: Connection, serial: Column[Any], count: int) -> Sequence[int]:
    """Rising numbers for new rows. They are cheaper to choose first than to be told after."""
    if connection.dialect.name == "postgresql":
        sequence = func.pg_get_serial_sequence(serial.table.name, serial.name)
        numbers = select(func.nextval(sequence)).select_from(func.generate_series(1, count))
        return connection.scalars(numbers).all()
    # SQLite has one writer at a time.
    last = connection.exec_driver_sql(
        f"SELECT max({serial.name}) FROM {serial.table.name}"
    ).scalar()
    return range((last or 0) + 1, (last or 0) + 1 + count)


def _write(connection: Connection, table: Table, rows: Sequence[Row], *, replace: bool) -> None:
    statement, marks, columns = _insertion(table, replace)
    values = [
        [encode(row[name]).decode() if is_json else row[name] for name, is_json in columns]
        for row in rows
    ]
    run(connection, statement, marks, values)


@cache
def _insertion(table: Table, replace: bool) -> tuple[str, str, list[tuple[str, bool]]]:
    names = {f'"{column.name}"': column for column in table.columns}
    statement = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES {{}}"
    if replace:
        key = ", ".join(name for name, column in names.items() if column.primary_key)
        rest = [f"{name} = excluded.{name}" for name in names if not names[name].primary_key]
        change = f"UPDATE SET {', '.join(rest)}" if rest else "NOTHING"
        statement += f" ON CONFLICT ({key}) DO {change}"
    columns = [(column.name, isinstance(column.type, JSON)) for column in table.columns]
    return statement, f"({', '.join('?' * len(names))})", columns


@cache
def _spell(statement: str, row: str, size: int, paramstyle: str) -> str:
    text = statement.format(", ".join([row] * size))
    return text if paramstyle == "qmark" else text.replace("?", "%s")
