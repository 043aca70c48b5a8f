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
    nonce: Annotated[
        list[str] | None, typer.Option(help="A nonce that a player added. Give it once for each.")
    ] = None,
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
    known = {each.strip() for each in nonce or ()}
    if not known.issubset(match.nonces):
        fail("The record fails. Your nonce is not part of its seed.")
    typer.echo(_consistency(match))
    typer.echo(_fairness(commitment is not None, len(known), len(match.nonces) - len(known)))


def _consistency(match: engine.Match) -> str:
    lines = [
        f"The record is consistent: on the deal that its seed gives, all {len(match.actions)} "
        f"actions of this {match.game.name} match are legal.",
        *(f"Seat {seat} resigned after {n} actions." for seat, n in match.resignations.items()),
        "The match is unfinished."
        if match.to_act
        else f"They lead to the scores {match.scores}, and the winning seats are {match.winners}.",
    ]
    # Not by ID, which changes when a tool reorders the record's keys.
    if match.content.data != match.game.content(match.options).data:
        lines.append("BUT its cards or their points are not the installed ones. Compare them.")
    lines.append("Only a player's own memory can show that these are the actions that were played.")
    return "\n".join(lines)


def _fairness(committed: bool, known: int, unknown: int) -> str:
    if not committed:
        return "That does not prove a fair deal. For that, add --commitment and --nonce."
    fixed = "Its secret is the one that the commitment promised, so it was fixed beforehand."
    if not known:
        return f"{fixed}\nAdd --nonce to prove that the seed also holds a part that you chose."
    if not unknown:
        return (
            f"{fixed}\nThe seed has only that and what you gave, so nobody could choose the deal."
        )
    return (
        f"{fixed}\nThe seed has your nonce and {unknown} more. If that is one for each other "
        "person at the table (bots add none), the server could not choose the deal alone."
    )
