"""Storing finished matches, with what they do to statistics, ratings and saved data."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import BindParameter, Connection, bindparam, select

from paizhuo.engine import Match
from paizhuo.protocol.api import Outcome
from paizhuo.store import sql
from paizhuo.store.players import touch
from paizhuo.store.ratings import Skill, rate, shown
from paizhuo.store.schema import match_seats, matches, players, saves, standings
from paizhuo.table.step import Step
from paizhuo.table.table import Table

Row = dict[str, Any]

_IDS: BindParameter[list[str]] = bindparam("ids")
# Two nodes may finish matches of one player, who may have no standing yet to lock.
_LIVING = (
    select(players.c.id)
    .where(players.c.id.in_(_IDS), players.c.name != "")
    .order_by(players.c.id)
    .with_for_update()
)
_STANDINGS = select(standings).where(standings.c.player_id.in_(_IDS))


def store_results(connection: Connection, finished: Sequence[Table]) -> None:
    if not finished:
        return
    rows, seats, counted = [], [], []
    numbers = sql.reserve(connection, matches.c.number, len(finished))
    for number, table in zip(numbers, finished, strict=True):
        assert table.match is not None
        rows.append(
            {
                "number": number,
                "id": table.match_id,
                "game": table.game.name,
                "options": table.options,
                "rated": table.rated,
                "finished": int(time.time()),
                "content_id": table.content.id,
                "record": table.match.record(with_content=False),
            }
        )
        own = _seats(number, table, table.match)
        seats += own
        if table.counts:
            counted.append((table, [seat for seat in own if seat["player_id"]]))
    _update_standings(connection, counted)
    sql.insert(connection, matches, rows)
    sql.insert(connection, match_seats, seats)


def store_saves(connection: Connection, steps: Sequence[Step]) -> None:
    rows = [
        {"player_id": player.id, "game": step.table.game.name, "key": key, "value": value}
        for step in steps
        for player, changes in step.saves
        if not player.deleted
        for key, value in changes.items()
    ]
    if rows:
        sql.upsert(connection, saves, rows)
        touch(connection, {row["player_id"] for row in rows})


def _seats(number: int, table: Table, match: Match) -> list[Row]:
    scores, winners = match.scores, match.winners
    level = len(set(scores)) == 1 and not match.resignations
    otherwise: Outcome = "drawn" if level else "lost"
    return [
        {
            "match_number": number,
            "seat": index,
            "player_id": seat.player and seat.player.id,
            "bot": seat.bot,
            "score": scores[index],
            "outcome": "won" if index in winners else otherwise,
            "resigned": index in match.resignations,
            "rating": None,
            "rating_change": None,
        }
        for index, seat in enumerate(table.seats)
    ]


def _update_standings(connection: Connection, counted: list[tuple[Table, list[Row]]]) -> None:
    wanted = {"ids": [seat["player_id"] for _, people in counted for seat in people]}
    living = set(connection.scalars(_LIVING, wanted))
    found = connection.execute(_STANDINGS, wanted)
    stored = {(row.player_id, row.game): row._asdict() for row in found}
    changed = []
    for table, people in counted:
        rows = [_count(stored, table.game.name, seat) for seat in people]
        if table.rated:
            _rate(people, rows)
        changed += rows
    sql.upsert(connection, standings, [row for row in changed if row["player_id"] in living])


def _count(stored: dict[tuple[str, str], Row], game: str, seat: Row) -> Row:
    key = seat["player_id"], game
    if key not in stored:
        stored[key] = {
            "player_id": seat["player_id"],
            "game": game,
            "best": seat["score"],
            **dict.fromkeys(("played", "won", "drawn", "rated"), 0),
            **dict.fromkeys(("mu", "sigma")),
        }
    row = stored[key]
    row["played"] += 1
    row["won"] += seat["outcome"] == "won"
    row["drawn"] += seat["outcome"] == "drawn"
    row["best"] = max(row["best"], seat["score"])
    return row


def _rate(seats: list[Row], rows: list[Row]) -> None:
    before = [Skill(row["mu"], row["sigma"]) if row["rated"] else Skill() for row in rows]
    # Whoever resigned ranks below even those who lost at the table.
    ranks = [(seat["outcome"] != "won") + seat["resigned"] for seat in seats]
    for seat, row, old, new in zip(seats, rows, before, rate(before, ranks), strict=True):
        # The tie with a partner must not turn a loss into a gain, or a win into a loss.
        mu = new.mu
        if seat["outcome"] != "drawn":
            mu = max(mu, old.mu) if seat["outcome"] == "won" else min(mu, old.mu)
        row.update(mu=mu, sigma=new.sigma, rated=row["rated"] + 1)
        seat.update(rating=shown(mu), rating_change=shown(mu) - shown(old.mu))
