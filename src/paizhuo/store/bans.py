"""Finding a player for whoever runs the server, and banning them."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, select

from paizhuo.store.players import find_players, touch
from paizhuo.store.schema import players
from paizhuo.table.player import fold


class Account(NamedTuple):
    id: str
    name: str
    username: str | None


_ACCOUNTS = select(players.c.id, players.c.name, players.c.username).order_by(players.c.id)


def find_accounts(connection: Connection, who: str) -> list[Account]:
    """The player with this ID, or else all with this nickname or user name."""
    named = players.c.id.in_(find_players(connection, who)) | (players.c.username_key == fold(who))
    found = [Account(*row) for row in connection.execute(_ACCOUNTS.where(named))]
    return [account for account in found if account.id == who] or found


def banned(connection: Connection) -> list[Account]:
    query = _ACCOUNTS.where(players.c.banned.is_not(None))
    return [Account(*row) for row in connection.execute(query)]


def set_ban(connection: Connection, id: str, on: bool) -> None:
    """Tokens are refused and not deleted, because a guest has no other way back."""
    since = int(time.time()) if on else None
    connection.execute(players.update().where(players.c.id == id).values(banned=since))
    touch(connection, [id])
