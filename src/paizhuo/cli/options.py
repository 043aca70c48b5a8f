"""The options that say where the database is, the same for every command."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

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
