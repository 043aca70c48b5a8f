"""A PostgreSQL database, for one server or for the nodes of a cluster."""

from collections.abc import Sequence
from typing import Any

import psycopg
from sqlalchemy import URL, Engine, event, make_url
from sqlalchemy.exc import ArgumentError

from paizhuo.store.backend import REVISIONS, Backend, CannotOpen, update

# The keys of two advisory locks.
_SERVING = int.from_bytes(b"paizhuoS")
_STARTING = int.from_bytes(b"paizhuoM")

# Both ends give up on a silent peer after about 5 s. The URL's query overrides this end's.
_TIMEOUTS = {
    "connect_timeout": "2",
    "keepalives_idle": "2",
    "keepalives_interval": "1",
    "keepalives_count": "3",
    "tcp_user_timeout": "5000",
}
_SESSION = """
    SET tcp_keepalives_idle = 2; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
"""
# A frozen node must not keep others from the rows that it has locked.
_IMPATIENT = "SET idle_in_transaction_session_timeout = '2s'; SET tcp_user_timeout = 5000;"
# Long enough for PostgreSQL to notice that the last holder has just died.
_LOCK_WAIT = "SET LOCAL lock_timeout = '1s'"


class Postgres(Backend):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = _parse(url)
        place = URL.create(
            "postgresql", None, None, self._url.host, self._url.port, self._url.database
        )
        self.name = f"the database {place}"

    def engine(self, *, writes: bool, serving: bool = False, **pool: Any) -> Engine:
        isolation = "READ COMMITTED" if writes else "REPEATABLE READ"
        engine = self._create(self._url, isolation_level=isolation, use_native_hstore=False, **pool)

        @event.listens_for(engine, "connect")
        def configure(connection: psycopg.Connection[Any], _: object) -> None:
            connection.execute(_SESSION + (_IMPATIENT if serving else ""))
            connection.commit()

        # psycopg sends many rows as a pipeline, and no timeout ends the transaction of a client
        # that freezes inside one. So inserts become one statement, and the rest go one by one.
        engine.dialect.use_insertmanyvalues_wo_returning = True

        @event.listens_for(engine, "do_executemany")
        def one_by_one(cursor: Any, statement: str, rows: Sequence[Any], context: Any) -> bool:
            for row in rows:
                cursor.execute(statement, row)
            return True

        return engine

    def hold(self, *, shared: bool = False) -> Engine:
        self._update()
        # The lock belongs to the connection that writes, so none can write without it, even
        # after PostgreSQL restarts. An exclusive lock therefore allows one connection.
        pool = {} if shared else {"pool_size": 1, "max_overflow": 0}
        writer = self.engine(writes=True, serving=True, **pool)
        lock = f"SELECT pg_advisory_lock{'_shared' * shared}({_SERVING})"

        @event.listens_for(writer, "connect")
        def take(connection: psycopg.Connection[Any], _: object) -> None:
            try:
                connection.execute(f"{_LOCK_WAIT}; {lock}")
            except psycopg.errors.LockNotAvailable:
                connection.close()
                raise CannotOpen(
                    f"Another server is using {self.name}. To share it, all need --redis."
                ) from None
            found = connection.execute("SELECT version_num FROM alembic_version").fetchone()
            if found != (REVISIONS[-1],):
                connection.close()
                raise self.unusable("a newer release of Paizhuo has upgraded it")
            connection.commit()

        writer.connect().close()
        return writer

    def _update(self) -> None:
        """Nodes that start together take turns, so only the first finds anything to do."""
        engine = self.engine(writes=True)
        with engine.begin() as connection:
            run = connection.exec_driver_sql
            run("SET LOCAL idle_in_transaction_session_timeout = '10s'")
            run(f"SELECT pg_advisory_xact_lock({_STARTING})")
            if (revision := self.revision(connection)) != REVISIONS[-1]:
                if run("SHOW server_encoding").scalar() != "UTF8":
                    raise self.unusable("its encoding must be UTF8")
                if not run(f"SELECT pg_try_advisory_xact_lock({_SERVING})").scalar():
                    raise self.unusable("stop every server of the older release before upgrading")
                run("SET LOCAL idle_in_transaction_session_timeout = 0")
                update(connection, revision)
        engine.dispose()


def _parse(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    # With a second @, part of the password would be taken for the host, and quoted in errors.
    if url is None or url.drivername not in ("postgresql", "postgres") or text.count("@") > 1:
        raise CannotOpen(
            "The database must be a URL like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
            "with %40 for any @ in the password."
        )
    query = {**_TIMEOUTS, "application_name": "paizhuo", **url.query, "client_encoding": "utf8"}
    return url.set(drivername="postgresql+psycopg", query=query)
