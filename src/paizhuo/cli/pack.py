"""`paizhuo pack`."""

import sys
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from paizhuo.cli.output import fail

pack = typer.Typer(help="Work on packs of your own cards.", no_args_is_help=True)


@pack.command()
def check(
    files: Annotated[
        list[Path], typer.Argument(help="Pack files or folders of them, to be used together.")
    ],
) -> None:
    """Report every mistake in a pack."""
    described = install(*files)
    if not described:
        fail("There is no .toml file to check.")
    for line in described:
        typer.echo(f"No mistakes in {line}")


def install(*paths: Path) -> list[str]:
    """Give the packs to their games and describe each, or end with their mistakes."""
    from paizhuo.engine.packs import BadPacks, install_packs

    if isinstance(sys.stdout, TextIOWrapper):  # its encoding may lack a pack's name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return install_packs(*(path.expanduser() for path in paths))
    except BadPacks as error:
        fail(*error.mistakes)
