"""Deleting old data while servers run."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Select, exists, func, select

from paizhuo.store.credentials import DAY
from paizhuo.store.logs import erase
from paizhuo.store.players import delete_player
from paizhuo.store.schema import (
    match_seats,
    matches,
    players,
    reviews,
    sitters,
    tables,
)

_BATCH = 50  # moves wait for each transaction on SQLite, so each is short


class Old(NamedTuple):
    keys: Select[Any]
    delete: Callable[[Connection, Sequence[Any]], None]


def old_tables(days: int) -> Old:
    """With their logs and chat. A match in play is kept however old it is."""
    idle = tables.c.updated < _ago(days) * 1000
    return Old(select(tables.c.id).where(idle, tables.c.phase != "playing"), _delete_tables)


def old_guests(days: int) -> Old:
    """Those without an account who have neither come nor played since, and hold no seat."""
    played = match_seats.join(matches, matches.c.number == match_seats.c.match_number)
    recent = (match_seats.c.player_id == players.c.id) & (matches.c.finished >= _ago(days))
    keys = select(players.c.id).where(
        players.c.name != "",
        players.c.username.is_(None),
        players.c.banned.is_(None),
        func.coalesce(players.c.seen, players.c.created) < _ago(days + 1),  # `seen` lags a day
        ~exists().where(sitters.c.player_id == players.c.id),
        ~exists().select_from(played).where(recent),
    )
    return Old(keys, lambda connection, ids: delete_player(connection, *ids))


def old_matches(days: int) -> Old:
    """With their reviews. Ratings and statistics stay."""
    return Old(select(matches.c.number).where(matches.c.finished < _ago(days)), _delete_matches)


def find(reader: Engine, old: Old) -> Sequence[Any]:
    with reader.connect() as connection:
        return connection.scalars(old.keys).all()


def prune(writer: Engine, old: Old, keys: Sequence[Any]) -> int:
    """Delete what `find` found, unless it has come back into use. Gives how many went."""
    count = 0
    for start in range(0, len(keys), _BATCH):
        batch = old.keys.where(old.keys.selected_columns[0].in_(keys[start : start + _BATCH]))
        began = time.monotonic()
        with writer.begin() as connection:
            doomed = connection.scalars(batch.with_for_update(skip_locked=True)).all()
            old.delete(connection, doomed)
        count += len(doomed)
        # SQLite has no queue for its lock, so a server gets it only if it is mostly free.
        time.sleep(min(3 * (time.monotonic() - began), 0.5))
    return count


def _ago(days: int) -> int:
    return int(time.time()) - days * DAY


def _delete_tables(connection: Connection, ids: Sequence[str]) -> None:
    erase(connection, ids)
    connection.execute(sitters.delete().where(sitters.c.table_id.in_(ids)))
    connection.execute(tables.delete().where(tables.c.id.in_(ids)))


def _delete_matches(connection: Connection, numbers: Sequence[int]) -> None:
    gone = matches.delete().where(matches.c.number.in_(numbers)).returning(matches.c.id)
    ids = connection.scalars(gone).all()
    connection.execute(reviews.delete().where(reviews.c.match_id.in_(ids)))
    connection.execute(match_seats.delete().where(match_seats.c.match_number.in_(numbers)))
