"""Players: their looks, blocks and saved data."""

import secrets
import time
from collections.abc import Collection, Sequence

from msgspec.json import decode
from sqlalchemy import BindParameter, Connection, bindparam, select

from paizhuo.engine import Json
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Profile
from paizhuo.store.schema import (
    blocks,
    entries,
    players,
    saves,
    sitters,
    standings,
    tokens,
)
from paizhuo.store.sql import upsert
from paizhuo.table.player import Player, fold

# PostgreSQL returns rows in no particular order, unless it is told one.
_IDS: BindParameter[list[str]] = bindparam("ids")
_PLAYER = players.c["id", "name", "avatar", "username", "salt"]
_PLAYERS = select(*_PLAYER).where(players.c.id.in_(_IDS)).order_by(players.c.id)
_BLOCKS = select(blocks).where(blocks.c.player_id.in_(_IDS)).order_by(*blocks.primary_key)
_SAVES = select(saves).where(saves.c.player_id.in_(_IDS)).order_by(*saves.primary_key)


def add_player(connection: Connection, name: str, avatar: int) -> str:
    while True:
        # Eight digits, which any phone's keypad can type.
        id = str(10_000_000 + secrets.randbelow(90_000_000))
        if not profiles(connection, [id]):
            break
    row = {"id": id, "salt": secrets.token_bytes(16), "created": int(time.time())}
    connection.execute(players.insert(), row | _looks(name, avatar))
    return id


def load_players(connection: Connection, ids: Collection[str]) -> list[Player]:
    wanted = {"ids": list(ids)}
    found = {row[0]: Player(*row) for row in connection.execute(_PLAYERS, wanted).all()}
    for row in connection.execute(_BLOCKS, wanted):
        found[row.player_id].blocked += (row.blocked_id,)
    for row in connection.execute(_SAVES, wanted):
        found[row.player_id].saved.setdefault(row.game, {})[row.key] = row.value
    return list(found.values())


def profiles(connection: Connection, ids: Collection[str]) -> dict[str, Profile]:
    query = select(players.c.id, players.c.name, players.c.avatar).where(players.c.id.in_(ids))
    query = query.order_by(players.c.id)
    return {
        id: Profile(id=id, name=name, avatar=avatar)
        for id, name, avatar in connection.execute(query)
    }


def find_players(connection: Connection, who: str) -> Sequence[str]:
    """The player with this ID, or else all with this nickname."""
    living = select(players.c.id).where(players.c.name != "").order_by(players.c.id)
    by_id = connection.scalars(living.where(players.c.id == fold(who).replace(" ", ""))).all()
    return by_id or connection.scalars(living.where(players.c.name_key == fold(who))).all()


def touch(connection: Connection, ids: Collection[str]) -> None:
    """Make every server reread these players and check their tokens, within a second or so."""
    now = time.time_ns() // 1000
    connection.execute(players.update().where(players.c.id.in_(ids)).values(changed=now))


def touched(connection: Connection, since: float) -> set[tuple[str, int]]:
    """The players touched since this `time.time()`, each with a mark of their last touch."""
    query = select(players.c.id, players.c.changed).where(players.c.changed > int(since * 1e6))
    return {(id, changed) for id, changed in connection.execute(query)}


def set_looks(connection: Connection, id: str, name: str, avatar: int) -> None:
    connection.execute(players.update().where(players.c.id == id).values(_looks(name, avatar)))
    touch(connection, [id])


def set_block(connection: Connection, id: str, other: str, blocked: bool) -> None:
    if not profiles(connection, [other]):
        raise Code.unknown_player.refusal()
    if blocked:
        upsert(connection, blocks, [{"player_id": id, "blocked_id": other}])
    else:
        pair = (blocks.c.player_id == id) & (blocks.c.blocked_id == other)
        connection.execute(blocks.delete().where(pair))
    touch(connection, [id])


def chat_of(connection: Connection, id: str) -> list[Json]:
    query = select(entries.c.table_id, entries.c.facts).where(entries.c.speaker_id == id)
    query = query.order_by(*entries.primary_key)
    return [
        {"table": table, "text": decode(facts)[0]["text"]}
        for table, facts in connection.execute(query)
    ]


def delete_player(connection: Connection, *ids: str) -> None:
    """Erase all that is the player's own. Their matches stay, nameless, for their opponents."""
    for table in (tokens, blocks, saves, sitters, standings):
        connection.execute(table.delete().where(table.c.player_id.in_(ids)))
    connection.execute(blocks.delete().where(blocks.c.blocked_id.in_(ids)))
    said = entries.update().where(entries.c.speaker_id.in_(ids))
    connection.execute(said.values(facts="[]", speaker_id=None))
    nobody = _looks("", 0) | {"username": None, "username_key": None, "password_hash": None}
    connection.execute(players.update().where(players.c.id.in_(ids)).values(nobody))
    touch(connection, ids)


def _looks(name: str, avatar: int) -> dict[str, object]:
    return {"name": name, "name_key": fold(name), "avatar": avatar}
