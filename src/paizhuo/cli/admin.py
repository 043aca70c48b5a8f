"""`paizhuo admin`. Running servers notice each change within a second."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from paizhuo.cli.options import DATA, Data, Database, located
from paizhuo.cli.output import fail
from paizhuo.engine.text import printable

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from paizhuo.store.bans import Account

admin = typer.Typer(
    help="Look after players and old data, even while serving.", no_args_is_help=True
)

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An ID, a user name or a nickname.")]


def _days(help: str) -> object:
    return typer.Option(min=1, max=36_500, metavar="DAYS", help=help)


@admin.command()
def ban(who: Who, data: Data = DATA, database: Database = None) -> None:
    """Shut a player out, and take them off the leaderboards."""
    from paizhuo.store.bans import set_ban

    with _player(who, data, database) as (connection, account):
        set_ban(connection, account.id, True)
    typer.echo(f"Banned {_describe(account)}.")


@admin.command()
def unban(who: Who, data: Data = DATA, database: Database = None) -> None:
    """Let a player back in, with all that they had."""
    from paizhuo.store.bans import set_ban

    with _player(who, data, database) as (connection, account):
        set_ban(connection, account.id, False)
    typer.echo(f"Unbanned {_describe(account)}.")


@admin.command()
def bans(data: Data = DATA, database: Database = None) -> None:
    """List the banned players."""
    from paizhuo.store.bans import banned

    with located(data, database) as backend, backend.visit(writes=False).connect() as connection:
        accounts = banned(connection)
    typer.echo("\n".join(map(_describe, accounts)) or "Nobody is banned.")


@admin.command()
def reset_password(who: Who, data: Data = DATA, database: Database = None) -> None:
    """Set a random password, and sign out every device."""
    import asyncio
    import secrets

    from paizhuo.server.http.passwords import hash_password
    from paizhuo.store.credentials import set_password
    from paizhuo.table.codes import spell_code

    password = spell_code(secrets.token_bytes(14)).lower()
    hash = asyncio.run(hash_password(password))
    with _player(who, data, database) as (connection, account):
        if account.username is None:
            fail(f"{_describe(account)} has no password.")
        set_password(connection, account.id, hash, keep="")
    typer.echo(f"The new password of {_describe(account)} is: {password}")


@admin.command()
def prune(
    tables: Annotated[int, _days("Tables unused for this long, with their chat.")] = 30,
    guests: Annotated[int, _days("Guests unseen for this long, with all they have.")] = 365,
    matches: Annotated[int | None, _days("Also matches this old, with their reviews.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count.")] = False,
    data: Data = DATA,
    database: Database = None,
) -> None:
    """Delete old data. Accounts and matches in play are always kept."""
    from paizhuo.store import pruning

    # Tables first, as a guest who holds a seat is kept.
    kinds = {
        f"tables unused for {tables} days": pruning.old_tables(tables),
        f"guests unseen for {guests} days": pruning.old_guests(guests),
    }
    if matches:
        kinds[f"matches older than {matches} days"] = pruning.old_matches(matches)
    with located(data, database) as backend:
        reader, writer = backend.visit(writes=False), backend.engine(writes=True)
        for label, old in kinds.items():
            keys = pruning.find(reader, old)
            count = len(keys) if dry_run else pruning.prune(writer, old, keys)
            typer.echo(f"{'Would delete' if dry_run else 'Deleted'} {label}: {count:,}")


@contextmanager
def _player(who: str, data: Path, database: str | None) -> Iterator[tuple["Connection", "Account"]]:
    from paizhuo.store.bans import find_accounts

    who = who.encode(errors="replace").decode()  # the terminal's encoding may not be UTF-8
    with located(data, database) as backend, backend.visit(writes=True).begin() as connection:
        found = find_accounts(connection, who)
        if len(found) == 1:
            yield connection, found[0]
            return
    if found:
        fail(f"Several players are called {who}. Give the ID of one:", *map(_describe, found))
    fail(f"No player is called {who}.")


def _describe(account: "Account") -> str:
    kind = f"user {account.username}" if account.username else "a guest"
    return printable(f"{account.id} ({account.name}, {kind})")
