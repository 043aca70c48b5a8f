"""`paizhuo serve`."""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paizhuo.cli.options import DATA, Data, Database
from paizhuo.cli.output import fail
from paizhuo.cli.pack import install

if TYPE_CHECKING:
    from paizhuo.server.listening import Addresses
    from paizhuo.server.settings import Settings

EVERYWHERE = "0.0.0.0"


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
    data: Data = DATA,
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
    database: Database = None,
    redis: Annotated[
        str | None,
        typer.Option(
            envvar="PAIZHUO_REDIS", metavar="URL", help="Be a node of a cluster, at redis://..."
        ),
    ] = None,
    proxies: Annotated[
        str,
        typer.Option(
            envvar="PAIZHUO_PROXIES",
            metavar="LIST",
            help="The addresses or networks, with commas, whose X-Forwarded-For counts.",
        ),
    ] = "",
    address_limits: Annotated[
        float,
        typer.Option(
            envvar="PAIZHUO_ADDRESS_LIMITS", help="Multiply every limit on one address by this."
        ),
    ] = 1,
    metrics_token: Annotated[
        str | None,
        typer.Option(
            envvar="PAIZHUO_METRICS_TOKEN", help="Serve /metrics to whoever bears this token."
        ),
    ] = None,
    log_json: Annotated[
        bool, typer.Option("--log-json", envvar="PAIZHUO_LOG_JSON", help="Log lines of JSON.")
    ] = False,
) -> None:
    """Serve the page, the HTTP API and the socket on one port."""
    if redis and not database:
        fail("--redis needs --database: the nodes of a cluster share one PostgreSQL database.")
    if not address_limits > 0:
        fail("--address-limits must be more than 0.")
    networks = _networks(proxies)
    for line in install(packs) if packs else ():
        typer.echo(f"Added the pack {line}")

    gc.disable()  # imports leave little to collect, and then the server sees to it
    from paizhuo.server import logs
    from paizhuo.server import serve as server
    from paizhuo.server.settings import PAGE, CannotServe, Settings

    logs.configure(json=log_json)
    settings = Settings(
        data=data.expanduser(),
        host=host or (EVERYWHERE if lan else "127.0.0.1"),
        port=port,
        page=page or PAGE,
        art=art and art.expanduser(),
        database=database or None,
        redis=redis or None,
        proxies=networks,
        address_limits=address_limits,
        metrics_token=metrics_token or None,
    )
    try:
        server.serve(settings, lambda addresses: _announce(addresses, settings))
    except CannotServe as error:
        fail(str(error))


def _networks(text: str) -> tuple[str, ...]:
    from ipaddress import ip_network

    try:
        return tuple(str(ip_network(each)) for each in text.replace(",", " ").split())
    except ValueError as error:
        fail(f"--proxies: {error}.")


def _announce(addresses: "Addresses", settings: "Settings") -> None:
    typer.echo(f"Paizhuo is ready at {addresses.local}")
    place = "PostgreSQL" if settings.database else settings.data
    typer.echo(f"Games are kept in {place}. Press Ctrl+C to stop.")
    if settings.proxies:
        return  # players come through the proxy, so advice on the local network would mislead
    if addresses.lan:
        import segno

        typer.echo(f"Friends on this network can open {addresses.lan}")
        segno.make_qr(addresses.lan).terminal(compact=True, border=2)
        typer.echo()  # also flushes the code
    elif settings.host == EVERYWHERE:
        typer.echo("No local network was found, so only this computer can connect.")
    else:
        typer.echo("Only this computer can connect. Add --lan to let the local network in.")
