"""Storing a finished match, with what it does to statistics and ratings."""

import time
from typing import Any

from sqlalchemy import Connection, bindparam, select

from paizhuo.engine import Match
from paizhuo.protocol.api import Outcome
from paizhuo.store.ratings import Skill, rate, shown
from paizhuo.store.schema import match_seats, matches, standings
from paizhuo.store.sql import upsert
from paizhuo.table.table import Table

_STANDINGS = select(standings).where(
    standings.c.game == bindparam("game"), standings.c.player_id.in_(bindparam("ids"))
)
_ADD_MATCH = matches.insert().returning(matches.c.number)
_ADD_SEATS = match_seats.insert()


def store_result(connection: Connection, table: Table, match: Match) -> None:
    row = {
        "id": table.match_id,
        "game": table.game.name,
        "options": table.options,
        "rated": table.rated,
        "finished": int(time.time()),
        "content_id": table.content.id,
        "record": {**match.record(), "content": None},
    }
    number = connection.scalar(_ADD_MATCH, row)
    seats = [
        {
            "match_number": number,
            "seat": index,
            "player_id": seat.player and seat.player.id,
            "bot": seat.bot,
            "score": match.scores[index],
            "outcome": _outcome(match, index),
            "resigned": index in match.resignations,
            "rating": None,
            "rating_change": None,
        }
        for index, seat in enumerate(table.seats)
    ]
    if table.counts:
        _update_standings(connection, table, seats)
    connection.execute(_ADD_SEATS, seats)


def _outcome(match: Match, seat: int) -> Outcome:
    if seat in match.winners:
        return "won"
    level = len(set(match.scores)) == 1 and not match.resignations
    return "drawn" if level else "lost"


def _update_standings(connection: Connection, table: Table, seats: list[dict[str, Any]]) -> None:
    people = [seat for seat in seats if seat["player_id"]]
    wanted = {"game": table.game.name, "ids": [seat["player_id"] for seat in people]}
    stored = {row.player_id: row._asdict() for row in connection.execute(_STANDINGS, wanted)}
    rows = []
    for seat in people:
        row = stored.get(seat["player_id"]) or {
            "player_id": seat["player_id"],
            "game": table.game.name,
            "best": seat["score"],
            **dict.fromkeys(("played", "won", "drawn", "rated"), 0),
            **dict.fromkeys(("mu", "sigma")),
        }
        row["played"] += 1
        row["won"] += seat["outcome"] == "won"
        row["drawn"] += seat["outcome"] == "drawn"
        row["best"] = max(row["best"], seat["score"])
        rows.append(row)
    if table.rated:
        _rate(people, rows)
    living = {player.id for player in table.persons.values() if not player.deleted}
    upsert(connection, standings, [row for row in rows if row["player_id"] in living])


def _rate(seats: list[dict[str, Any]], rows: list[dict[str, Any]]) -> None:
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
