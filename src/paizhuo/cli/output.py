"""Ending a command that cannot go on."""

from typing import NoReturn

import typer

from paizhuo.engine.text import printable


def fail(*messages: str) -> NoReturn:
    for message in messages:
        typer.echo(f"paizhuo: {printable(message)}", err=True)
    raise typer.Exit(1)
