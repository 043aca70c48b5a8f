"""Ending a command that cannot go on."""

from typing import NoReturn

import typer


def fail(*messages: str) -> NoReturn:
    for message in messages:
        # It may quote a file, which must not get to steer the terminal.
        line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in message)
        typer.echo(f"paizhuo: {line}", err=True)
    raise typer.Exit(1)
