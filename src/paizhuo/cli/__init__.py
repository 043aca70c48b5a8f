"""The `paizhuo` command. Each subcommand imports what it needs when it runs, to start quickly."""

from typing import Annotated

import typer

from paizhuo.cli.admin import admin
from paizhuo.cli.arena import arena
from paizhuo.cli.backup import backup, move, restore
from paizhuo.cli.pack import pack
from paizhuo.cli.serve import serve
from paizhuo.cli.verify import verify

app = typer.Typer(
    help="Paizhuo (牌桌), an online card table.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich would double the time of --help
)
app.command()(serve)
app.command()(arena)
app.command()(verify)
app.command()(backup)
app.command()(restore)
app.command()(move)
app.add_typer(pack, name="pack")
app.add_typer(admin, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(version("paizhuo"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass
