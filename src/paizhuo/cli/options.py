"""The options that say where the database is, the same for every command."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from paizhuo.cli.output import fail

if TYPE_CHECKING:
    from paizhuo.store.backend import Backend

DATA = user_data_path("paizhuo", appauthor=False)

Data = Annotated[
    Path, typer.Option(envvar="PAIZHUO_DATA", help="The folder for the SQLite database.")
]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="PAIZHUO_DATABASE", metavar="URL", help="Use PostgreSQL, at postgresql://..."
    ),
]


@contextmanager
def located(data: Path, database: str | None) -> Iterator["Backend"]:
    """The database that the options name. Its failure ends the command with one line."""
    from paizhuo.store.store import CannotOpen, locate

    try:
        with locate(data.expanduser(), database).used() as backend:
            yield backend
    except CannotOpen as error:
        fail(str(error))
