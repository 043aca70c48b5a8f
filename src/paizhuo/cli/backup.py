"""`paizhuo backup`, `paizhuo restore` and `paizhuo move`."""

from pathlib import Path
from typing import Annotated

import typer

from paizhuo.cli.options import DATA, Data, Database, located
from paizhuo.cli.output import fail
from paizhuo.engine.text import printable

File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def backup(file: File, data: Data = DATA, database: Database = None) -> None:
    """Copy the whole database to one file, even while serving."""
    from paizhuo.store import copying

    with located(data, database) as source:
        _report(copying.back_up(source, file), source.name, str(file))


def restore(file: File, data: Data = DATA, database: Database = None) -> None:
    """Fill an empty data folder or database from a backup."""
    from paizhuo.store import copying

    with located(data, database) as target:
        _report(copying.restore(file, target), str(file), target.name)


def move(data: Data = DATA, database: Database = None) -> None:
    """Copy a data folder into an empty PostgreSQL database."""
    if not database:
        fail("Say where to, with --database postgresql://...")

    from paizhuo.store import copying
    from paizhuo.store.sqlite import Sqlite

    source = Sqlite(data.expanduser())
    with located(data, database) as target:
        _report(copying.move(source, target), source.name, target.name)
    typer.echo("Serve with --database from now on. The folder is kept, and no longer used.")


def _report(counts: dict[str, int], source: str, target: str) -> None:
    what = ", ".join(f"{name} {counts[name]:,}" for name in ("players", "tables", "matches"))
    typer.echo(printable(f"Copied {source} to {target}: {what}."))
