"""`paizhuo serve`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from paizhuo.cli.output import fail
from paizhuo.cli.pack import install

if TYPE_CHECKING:
    from paizhuo.server.serve import Addresses

EVERYWHERE = "0.0.0.0"
DATA = user_data_path("paizhuo", appauthor=False)


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            envvar="PAIZHUO_HOST", help="The address to listen on.", show_default="127.0.0.1"
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(envvar="PAIZHUO_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Annotated[
        Path, typer.Option(envvar="PAIZHUO_DATA", help="The folder for the database.")
    ] = DATA,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="PAIZHUO_LAN", help="Let the local network in.")
    ] = False,
    art: Annotated[
        Path | None,
        typer.Option(envvar="PAIZHUO_ART", help="A folder of your own pictures, named by card id."),
    ] = None,
    packs: Annotated[
        Path | None, typer.Option(envvar="PAIZHUO_PACKS", help="A folder of your own card packs.")
    ] = None,
    page: Annotated[
        Path | None, typer.Option(envvar="PAIZHUO_PAGE", help="Serve another build of the page.")
    ] = None,
) -> None:
    """Serve the page, the HTTP API and the socket on one port."""
    for line in install(packs) if packs else ():
        typer.echo(f"Added the pack {line}")

    from paizhuo.server import serve as server
    from paizhuo.server.settings import PAGE, Settings

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    host = host or (EVERYWHERE if lan else "127.0.0.1")
    settings = Settings(data.expanduser(), host, port, page or PAGE, art and art.expanduser())
    try:
        server.serve(
            settings, lambda addresses: _announce(addresses, settings.data, host == EVERYWHERE)
        )
    except server.CannotServe as error:
        fail(str(error))


def _announce(addresses: "Addresses", data: Path, lan: bool) -> None:
    typer.echo(f"Paizhuo is ready at {addresses.local}")
    typer.echo(f"Games are kept in {data}. Press Ctrl+C to stop.")
    if addresses.lan:
        import segno

        typer.echo(f"Friends on this network can open {addresses.lan}")
        segno.make_qr(addresses.lan).terminal(compact=True, border=2)
        typer.echo()  # also flushes the code
    elif lan:
        typer.echo("No local network was found, so only this computer can connect.")
    else:
        typer.echo("Only this computer can connect. Add --lan to let the local network in.")
