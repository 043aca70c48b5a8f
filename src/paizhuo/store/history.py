"""Reading finished matches, statistics and leaderboards."""

from collections.abc import Sequence
from typing import Any, cast

from sqlalchemy import Connection, Row, exists, select

from paizhuo.engine import Record
from paizhuo.protocol.api import History, Leader, MatchCard, SeatResult, Standing
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Profile
from paizhuo.store.players import profiles
from paizhuo.store.ratings import shown
from paizhuo.store.schema import contents, match_seats, matches, players, standings

PAGE = 20
LEADERS = 100
OPPONENTS = 12

_CARDS = select(*(column for column in matches.c if column.name != "record"))


def load_record(connection: Connection, id: str) -> Record:
    query = select(matches.c.record, contents.c.data).where(matches.c.id == id)
    row = connection.execute(query.join(contents, contents.c.id == matches.c.content_id)).first()
    if row is None:
        raise Code.unknown_match.refusal()
    return cast(Record, row.record | {"content": row.data})


def match_card(connection: Connection, id: str) -> MatchCard:
    rows = connection.execute(_CARDS.where(matches.c.id == id)).all()
    if not rows:
        raise Code.unknown_match.refusal()
    return _cards(connection, rows)[0]


def history(connection: Connection, player: str, before: int | None, size: int = PAGE) -> History:
    numbers = _recent(connection, player, before, size + 1)
    query = _CARDS.where(matches.c.number.in_(numbers[:size])).order_by(matches.c.number.desc())
    cards = _cards(connection, connection.execute(query).all())
    return History(matches=cards, before=numbers[size - 1] if len(numbers) > size else None)


def every_match(connection: Connection, player: str) -> list[MatchCard]:
    page = history(connection, player, None, 1000)
    cards = page["matches"]
    while page["before"]:
        page = history(connection, player, page["before"], 1000)
        cards += page["matches"]
    return cards


def opponents(connection: Connection, player: str) -> list[Profile]:
    """The people in the player's last few hundred matches, latest first."""
    query = select(match_seats.c.player_id).order_by(
        match_seats.c.match_number.desc(), match_seats.c.seat
    )
    met = query.where(match_seats.c.match_number.in_(_recent(connection, player, None, 200)))
    ids = [id for id in dict.fromkeys(connection.scalars(met)) if id and id != player]
    people = profiles(connection, ids)
    return [people[id] for id in ids if people[id]["name"]][:OPPONENTS]


def standings_of(connection: Connection, player: str) -> list[Standing]:
    query = select(standings).where(standings.c.player_id == player).order_by(standings.c.game)
    return [_standing(row) for row in connection.execute(query)]


def leaders(connection: Connection, game: str) -> list[Leader]:
    query = select(standings).where(standings.c.game == game, standings.c.mu.is_not(None))
    banned = exists().where(players.c.id == standings.c.player_id, players.c.banned.is_not(None))
    query = query.where(~banned).order_by(standings.c.mu.desc(), standings.c.player_id)
    rows = connection.execute(query.limit(LEADERS)).all()
    people = profiles(connection, [row.player_id for row in rows])
    return [{**_standing(row), "player": people[row.player_id]} for row in rows]


def _recent(connection: Connection, player: str, before: int | None, count: int) -> Sequence[int]:
    number = match_seats.c.match_number
    query = select(number).where(match_seats.c.player_id == player)
    if before is not None:
        query = query.where(number < before)
    return connection.scalars(query.order_by(number.desc()).limit(count)).all()


def _standing(row: Row[Any]) -> Standing:
    return Standing(
        game=row.game,
        played=row.played,
        won=row.won,
        drawn=row.drawn,
        best=row.best,
        rated=row.rated,
        rating=shown(row.mu) if row.rated else None,
    )


def _cards(connection: Connection, rows: Sequence[Row[Any]]) -> list[MatchCard]:
    cards = {
        row.number: MatchCard(
            id=row.id,
            game=row.game,
            options=row.options,
            finished=row.finished,
            rated=row.rated,
            seats=[],
        )
        for row in rows
    }
    query = select(match_seats).where(match_seats.c.match_number.in_(cards))
    seats = connection.execute(query.order_by(match_seats.c.seat)).all()
    people = profiles(connection, {seat.player_id for seat in seats if seat.player_id})
    for seat in seats:
        result = SeatResult(
            player=people.get(seat.player_id),
            bot=seat.bot,
            score=seat.score,
            outcome=seat.outcome,
            resigned=seat.resigned,
            rating=seat.rating,
            rating_change=seat.rating_change,
        )
        cards[seat.match_number]["seats"].append(result)
    return list(cards.values())
