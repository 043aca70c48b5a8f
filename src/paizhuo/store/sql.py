"""The one statement that SQLAlchemy spells differently for each database."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module

from sqlalchemy import Connection, Executable, Table


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert whole rows, replacing any with the same primary key."""
    if rows:
        # PostgreSQL refuses a statement that writes one row twice.
        last = {tuple(row[column.name] for column in table.primary_key): row for row in rows}
        connection.execute(_upsert(connection.dialect.name, table), list(last.values()))


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    rest = {column.name: column for column in insert.excluded if not column.primary_key}
    statement: Executable = (
        insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)
        if rest
        else insert.on_conflict_do_nothing()
    )
    return statement
