"""`paizhuo verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from paizhuo import engine
from paizhuo.cli.output import fail


def verify(
    record: Annotated[Path, typer.Argument(help="A match's record, as downloaded.")],
    commitment: Annotated[
        str | None, typer.Option(help="The hash that the server published before the deal.")
    ] = None,
    nonce: Annotated[str | None, typer.Option(help="The nonce that you added to the seed.")] = None,
) -> None:
    """Play a record again, and say what that proves."""
    try:
        match = engine.Match.replay(json.loads(record.read_bytes()))
    except OSError as error:
        fail(f"Cannot read {record}: {error.strerror}.")
    except (ValueError, RecursionError) as error:
        fail(f"{record} is not a JSON record: {error}.")
    except engine.Refusal as refusal:
        fail(f"The record fails. {refusal}")
    if commitment is not None and engine.commitment(match.secret) != commitment.strip().lower():
        fail("The record fails. Its secret is not the one that the commitment promised.")
    if nonce is not None and nonce.strip() not in match.nonces:
        fail("The record fails. Your nonce is not part of its seed.")

    end = "leave it unfinished" if match.to_act else f"lead to its scores, {match.scores}"
    typer.echo(
        f"The record is consistent: on the deal that its seed gives, all {len(match.actions)} "
        f"actions of this {match.game.name} match are legal and {end}."
    )
    if commitment is None:
        typer.echo("That does not prove a fair deal. For that, add --commitment and --nonce.")
    elif nonce is None:
        typer.echo(
            "Its secret is the one that the commitment promised, so it was fixed beforehand."
        )
        typer.echo("Add --nonce to prove that the seed also holds a part that you chose.")
    else:
        typer.echo(
            "The server fixed its secret before it saw your nonce, and both are in the seed. "
            "So nobody could choose the deal, unless they knew your nonce in advance."
        )
