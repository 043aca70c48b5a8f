"""How a player proves who they are: tokens, passwords and transfer codes, all stored hashed."""

import secrets
import time
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from paizhuo.engine import Refusal
from paizhuo.protocol.api import Credentials
from paizhuo.protocol.codes import Code
from paizhuo.store.players import load_players, touch
from paizhuo.store.schema import players, tokens
from paizhuo.table.codes import read_code, spell_code
from paizhuo.table.player import Player, fold

TRANSFER_SECONDS = 600
DAY = 86_400

_OWNED = tokens.join(players, players.c.id == tokens.c.player_id)
_BEARERS = (
    select(tokens.c.hash, tokens.c.player_id, tokens.c.replaces, players.c.banned, players.c.seen)
    .select_from(_OWNED)
    .where(tokens.c.hash.in_(bindparam("hashes")))
)


class Bearer(NamedTuple):
    player: Player
    replaced: str | None  # the hash of a token that this use has ended


def digest(token: str) -> str:
    # Tokens are random, so a fast hash protects them as well as a slow one.
    return sha256(token.encode()).hexdigest()


def issue_token(connection: Connection, player: str, replaces: str | None = None) -> Credentials:
    if connection.scalar(select(players.c.banned).where(players.c.id == player)):
        raise Code.banned.refusal()
    token = secrets.token_urlsafe(32)
    row = {"hash": digest(token), "player_id": player, "replaces": replaces}
    connection.execute(tokens.insert(), row)
    return Credentials(token=token, id=player)


def authenticate(connection: Connection, hashes: Sequence[str]) -> list[Bearer | Refusal | None]:
    """For each token its player; or why they are turned away; or None if it is unknown."""
    rows = connection.execute(_BEARERS, {"hashes": list(hashes)}).all()
    people = {each.id: each for each in load_players(connection, {row[1] for row in rows})}
    now = int(time.time())
    # Once a day, so that most requests write nothing.
    if stale := [player for _, player, _, _, seen in rows if now - (seen or 0) > DAY]:
        connection.execute(players.update().where(players.c.id.in_(stale)).values(seen=now))
    found: dict[str, Bearer | Refusal] = {}
    for hash, player, replaces, banned, _ in rows:
        found[hash] = Code.banned.refusal() if banned else Bearer(people[player], replaces)
        if replaces and not banned:
            revoke(connection, replaces)
            connection.execute(tokens.update().where(tokens.c.hash == hash).values(replaces=None))
    return [found.get(hash) for hash in hashes]


def revoke(connection: Connection, hash: str) -> None:
    end = tokens.delete().where(tokens.c.hash == hash).returning(tokens.c.player_id)
    touch(connection, connection.scalars(end).all())


def add_login(connection: Connection, player: str, username: str, password_hash: str) -> None:
    guest = players.update().where(players.c.id == player, players.c.username.is_(None))
    login = guest.values(
        username=username, username_key=fold(username), password_hash=password_hash
    )
    try:
        changed = connection.execute(login).rowcount
    except IntegrityError:  # only the index can decide between two nodes
        raise Code.username_taken.refusal() from None
    if not changed:
        raise Code.has_account.refusal()
    touch(connection, [player])


def find_login(connection: Connection, username: str) -> tuple[str, str] | None:
    """The player's ID and password hash."""
    query = select(players.c.id, players.c.password_hash)
    row = connection.execute(query.where(players.c.username_key == fold(username))).first()
    return (row.id, row.password_hash) if row else None


def set_password(connection: Connection, player: str, password_hash: str, keep: str) -> None:
    """Also ends every token of the player's but `keep`."""
    update = players.update().where(players.c.id == player)
    connection.execute(update.values(password_hash=password_hash))
    connection.execute(tokens.delete().where(tokens.c.player_id == player, tokens.c.hash != keep))
    touch(connection, [player])


def offer_transfer(connection: Connection, hash: str) -> str:
    code = spell_code(secrets.token_bytes(10))
    expires = int(time.time()) + TRANSFER_SECONDS
    update = tokens.update().where(tokens.c.hash == hash)
    connection.execute(update.values(transfer_hash=digest(code), transfer_expires=expires))
    return code


def redeem_transfer(connection: Connection, code: str) -> Credentials:
    """The old token lives until the new one is used: a lost reply must not lose a guest."""
    valid = tokens.update().where(
        tokens.c.transfer_hash == digest(read_code(code)),
        tokens.c.transfer_expires > int(time.time()),
    )
    spend = valid.values(transfer_hash=None, transfer_expires=None)
    row = connection.execute(spend.returning(tokens.c.hash, tokens.c.player_id)).first()
    if row is None:
        raise Code.bad_transfer.refusal()
    return issue_token(connection, row.player_id, replaces=row.hash)
