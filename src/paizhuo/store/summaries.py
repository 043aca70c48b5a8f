"""What lists need to know of a table, kept beside its log."""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, select

from paizhuo.protocol.api import TableCard
from paizhuo.store import sql
from paizhuo.store.contents import keep_content
from paizhuo.store.players import profiles
from paizhuo.store.schema import sitters, tables
from paizhuo.table.table import Table


def summarise(connection: Connection, changed: Sequence[tuple[Table, str | None]]) -> None:
    """Each table comes with its host."""
    rows, sitting, now = [], [], time.time_ns() // 1_000_000
    for table, node in changed:
        if table.seq == 1:
            keep_content(connection, table.content)
        phase = table.phase
        rows.append(
            {
                "id": table.id,
                "host": node,
                "game": table.game.name,
                "options": table.options,
                "content_id": table.content.id,
                "first_needed": table.first_needed,
                "phase": phase,
                "rated": table.rated,
                "seats": [[seat.player and seat.player.id, seat.bot] for seat in table.seats],
                "updated": now,
            }
        )
        if phase == "playing" or (phase == "waiting" and not table.closed):
            sitting += [
                {"table_id": table.id, "player_id": seat.player.id}
                for seat in table.seats
                if seat.player and seat.takeover != "resigned"
            ]
    sql.upsert(connection, tables, rows)
    unsit = "DELETE FROM sitters WHERE table_id IN ({})"
    sql.run(connection, unsit, "?", [[table.id] for table, _ in changed])
    sql.insert(connection, sitters, sitting)


def seated_at(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(sitters.c.table_id).where(sitters.c.player_id == player)).all()


def unfinished(connection: Connection, player: str) -> list[TableCard]:
    query = select(tables).join(sitters, sitters.c.table_id == tables.c.id)
    query = query.where(sitters.c.player_id == player).order_by(tables.c.updated.desc())
    rows = connection.execute(query).all()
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
