"""Tables' logs: appending to them, and reading them back."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from paizhuo.engine import Content
from paizhuo.protocol.api import TableCard
from paizhuo.store.contents import keep_content, load_content
from paizhuo.store.players import load_players, profiles, touch
from paizhuo.store.results import store_result
from paizhuo.store.schema import entries, nodes, saves, sitters, tables
from paizhuo.store.sql import upsert
from paizhuo.table.facts import Entry
from paizhuo.table.player import Player
from paizhuo.table.step import Step
from paizhuo.table.table import Table

LISTED = 50

# The lock makes a claim wait for this commit, or this commit see the claim.
_EPOCHS = (
    select(tables.c.id, tables.c.epoch).where(tables.c.id.in_(bindparam("ids"))).with_for_update()
)
_HOSTED = exists().where(nodes.c.id == tables.c.host)
_APPEND = entries.insert()
_DESCRIBE = tables.update().where(tables.c.id == bindparam("table"))
_UNSIT = sitters.delete().where(sitters.c.table_id == bindparam("table"))


class StaleHost(Exception):
    """Another host has taken the table since this one read it."""


class Append(NamedTuple):
    """A step to store. Its table must not change until the commit has ended."""

    step: Step
    epoch: int
    entry: Entry
    node: str | None  # which hosts a table that this step opens


class Elsewhere(NamedTuple):
    node: str


class Claim(NamedTuple):
    epoch: int
    content: Content
    log: list[Entry]
    people: list[Player]


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Store the entries, with the results, ratings and awards that they bring."""
    if not appends:
        return
    found = connection.execute(_EPOCHS, {"ids": [append.step.table.id for append in appends]})
    epochs = {row.id: row.epoch for row in found}
    rows = []
    for step, epoch, (seq, command, facts), node in appends:
        if epochs.get(step.table.id, 0) != epoch:
            raise StaleHost
        speaker = facts[0]["player"] if facts[0]["t"] == "said" else None
        rows.append(
            {
                "table_id": step.table.id,
                "seq": seq,
                "command": command,
                "facts": facts,
                "speaker_id": speaker,
            }
        )
        if not step.routine:
            _describe(connection, step.table, node, new=seq == 1)
            _store_saves(connection, step)
        if step.finished:
            store_result(connection, step.table, step.finished)
    connection.execute(_APPEND, rows)


def claim(connection: Connection, id: str, node: str) -> Claim | Elsewhere | None:
    """Read a table, and make the appends of any earlier host fail; unless that host is alive.

    `node` is empty for a server that is alone.
    """
    mine = tables.c.id == id
    held = connection.execute(select(tables.c.host).where(mine).with_for_update()).first()
    if held is None:
        return None
    if node and held.host != node and connection.scalar(select(_HOSTED).where(mine)):
        return Elsewhere(held.host)
    take = tables.update().where(mine).values(epoch=tables.c.epoch + 1, host=node)
    row = connection.execute(take.returning(tables.c.epoch, tables.c.content_id)).one()
    query = select(entries.c.seq, entries.c.command, entries.c.facts).order_by(entries.c.seq)
    log = [Entry(*entry) for entry in connection.execute(query.where(entries.c.table_id == id))]
    named = {
        fact["player"]
        for entry in log
        for fact in entry.facts
        if fact["t"] == "sat" or fact["t"] == "said"
    }
    content = load_content(connection, row.content_id)
    assert content is not None
    return Claim(row.epoch, content, log, load_players(connection, named))


def rated_orphans(connection: Connection, *, alone: bool = False) -> Sequence[str]:
    """The rated matches that have no host. They must end even if nobody comes back."""
    query = select(tables.c.id).where(tables.c.rated.is_(True), tables.c.phase == "playing")
    return connection.scalars(query if alone else query.where(~_HOSTED)).all()


def seated_at(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(sitters.c.table_id).where(sitters.c.player_id == player)).all()


def unfinished(connection: Connection, player: str) -> list[TableCard]:
    query = select(tables).join(sitters, sitters.c.table_id == tables.c.id)
    query = query.where(sitters.c.player_id == player).order_by(tables.c.updated.desc())
    rows = connection.execute(query.limit(LISTED)).all()
    people = profiles(connection, {id for row in rows for id, _ in row.seats if id})
    return [
        TableCard(
            id=row.id,
            game=row.game,
            options=row.options,
            phase=row.phase,
            rated=row.rated,
            seats=[
                {"player": people.get(id), "bot": bot} if id or bot else None
                for id, bot in row.seats
            ],
        )
        for row in rows
    ]


def _describe(connection: Connection, table: Table, node: str | None, *, new: bool) -> None:
    now = {
        "phase": table.phase,
        "rated": table.rated,
        "seats": [[seat.player and seat.player.id, seat.bot] for seat in table.seats],
        "updated": time.time_ns() // 1_000_000,
    }
    if new:
        keep_content(connection, table.content)
        fixed = {"game": table.game.name, "options": table.options, "content_id": table.content.id}
        connection.execute(
            tables.insert(), {"id": table.id, "epoch": 0, "host": node, **fixed, **now}
        )
    else:
        connection.execute(_DESCRIBE, {"table": table.id, **now})
        connection.execute(_UNSIT, {"table": table.id})
    if table.phase == "playing" or (table.phase == "waiting" and not table.closed):
        ids = [
            seat.player.id for seat in table.seats if seat.player and seat.takeover != "resigned"
        ]
        upsert(connection, sitters, [{"table_id": table.id, "player_id": id} for id in ids])


def _store_saves(connection: Connection, step: Step) -> None:
    rows = [
        {"player_id": player.id, "game": step.table.game.name, "key": key, "value": value}
        for player, changes in step.saves
        if not player.deleted
        for key, value in changes.items()
    ]
    if rows:
        upsert(connection, saves, rows)
        touch(connection, [player.id for player, _ in step.saves])
