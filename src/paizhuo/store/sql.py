"""The one statement that SQLAlchemy spells differently for each database."""

from collections.abc import Mapping, Sequence
from functools import cache

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects.sqlite import insert


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert whole rows, replacing any with the same primary key."""
    if rows:
        connection.execute(_upsert(table), rows)


@cache
def _upsert(table: Table) -> Executable:
    statement = insert(table)
    rest = {column.name: column for column in statement.excluded if not column.primary_key}
    if not rest:
        return statement.on_conflict_do_nothing()
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest)
