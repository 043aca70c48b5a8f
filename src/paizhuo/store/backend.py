"""What SQLite and PostgreSQL have in common: engines, revisions, and how opening fails."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

import msgspec
from sqlalchemy import (
    URL,
    Column,
    Connection,
    Engine,
    MetaData,
    String,
    Table,
    create_engine,
    inspect,
)
from sqlalchemy.exc import DBAPIError

from paizhuo.store.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
# By the files' names, because Alembic takes long to import and is seldom needed.
REVISIONS = sorted(path.name[:4] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
EMPTY = "it holds no data of Paizhuo's"


class CannotOpen(Exception):
    """Says in one line why the database cannot be used."""


class Backend(ABC):
    """Where a database is, and how it is connected to and held."""

    name: str  # for messages, so without any password

    def __init__(self) -> None:
        self._engines: list[Engine] = []

    @abstractmethod
    def engine(self, *, writes: bool, serving: bool = False) -> Engine:
        """One that only reads sees a single snapshot in each transaction."""

    @abstractmethod
    def hold(self, *, shared: bool = False) -> Engine:
        """Bring the database up to date, keep other servers out, and give the engine to write with.

        Servers that all say `shared` admit one another.
        """

    def visit(self, *, writes: bool) -> Engine:
        """An engine for a tool that works beside any running servers."""
        engine = self.engine(writes=writes)
        with engine.connect() as connection:
            found = self.revision(connection)
        if found is None:
            raise self.unusable(EMPTY)
        if found != REVISIONS[-1]:
            raise self.unusable("its data is from an older release; `paizhuo serve` upgrades it")
        return engine

    def close(self) -> None:
        for engine in self._engines:
            engine.dispose()

    @contextmanager
    def used(self) -> Iterator[Self]:
        with closing(self), self.explained():
            yield self

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turn a failure of the database or its files into one line."""
        try:
            yield
        except OSError as error:
            raise self.unusable(error.strerror) from error
        except DBAPIError as error:
            raise self.unusable(str(error.orig).partition("\n")[0].rstrip(".")) from error

    def unusable(self, why: str | None) -> CannotOpen:
        return CannotOpen(f"Cannot use {self.name}: {why}.")

    def revision(self, connection: Connection) -> str | None:
        """None for an empty database. One from a newer release is refused."""
        if not inspect(connection).has_table("alembic_version"):
            return None
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found is not None and found not in REVISIONS:
            raise self.unusable("its data is from a newer release of Paizhuo")
        return found

    def _create(self, url: URL, **options: Any) -> Engine:
        engine = create_engine(
            url,
            hide_parameters=True,  # or an error in the log would quote secrets
            json_serializer=lambda value: msgspec.json.encode(value).decode(),
            json_deserializer=msgspec.json.decode,
            **options,
        )
        self._engines.append(engine)
        return engine


def update(connection: Connection, revision: str | None) -> None:
    """From the revision that the database has, or from nothing."""
    if revision:
        migrate(connection)
    else:  # Alembic would add a third to the first start
        metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(_VERSION.insert(), {"version_num": REVISIONS[-1]})


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
