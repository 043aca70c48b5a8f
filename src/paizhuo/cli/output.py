"""Printing other people's text, and ending a command that cannot go on."""

from typing import NoReturn

import typer


def printable(text: str) -> str:
    """A file or a player's name must not get to steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def fail(*messages: str) -> NoReturn:
    for message in messages:
        typer.echo(f"paizhuo: {printable(message)}", err=True)
    raise typer.Exit(1)
