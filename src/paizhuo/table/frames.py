"""What watchers are told. `sight` is the only way out for the data of a match in play."""

from paizhuo.engine import Json, Match
from paizhuo.protocol.api import TableCard
from paizhuo.protocol.messages import (
    Attendance,
    Line,
    Occupant,
    Result,
    SeatInfo,
    Sight,
    Snapshot,
    TableInfo,
    Turn,
)
from paizhuo.table.player import Player
from paizhuo.table.table import Remark, Seat, Table


def sight(table: Table, seat: int | None, events_from: int = 0) -> Sight:
    """What the seat, or with None a spectator, may see now."""
    match = table.match
    if match is None:
        return {"view": None, "events": [], "to_act": [], "turn": None}
    turn: Turn | None = None
    if seat is not None and seat in match.to_act and seat not in match.resignations:
        seen = match.seen(seat)
        view = seen.view
        turn = {
            "decision": table.seats[seat].decision,
            "legal": list(seen.legal),
            "previews": list(match.game.previews(seen)),
        }
    else:
        view = match.view(seat)
    events = match.events[events_from:]
    return {"view": view, "events": events, "to_act": list(match.to_act), "turn": turn}


def patch(before: dict[str, Json], after: dict[str, Json]) -> dict[str, Json]:
    """The keys of a view that changed."""
    return {key: value for key, value in after.items() if before[key] != value}


def snapshot(table: Table, player: Player, attendance: Attendance) -> Snapshot:
    seat = table.seat_of(player)
    return {
        "t": "table",
        "table": table.id,
        "seq": table.seq,
        "info": _info(table, seat),
        "seat": seat,
        "chat": [heard for remark in table.chat if (heard := line(table, remark, player))],
        **attendance,
        **sight(table, seat),
    }


def line(table: Table, remark: Remark, listener: Player) -> Line | None:
    """The remark, if the listener may hear it."""
    speaker = table.people[remark.said["player"]]
    if speaker.deleted or speaker.id in listener.blocked:
        return None
    # A spectator could coach, so the seats read the gallery only once the match is over.
    in_play = table.phase == "playing" and remark.during == table.number
    if remark.spectator and in_play and table.seat_of(listener) is not None:
        return None
    return {
        "seq": remark.seq,
        "player": speaker.profile(),
        "text": remark.said["text"],
        "quick": remark.said["quick"],
        "spectator": remark.spectator,
    }


def card(table: Table) -> TableCard:
    return {
        "id": table.id,
        "game": table.game.name,
        "options": table.options,
        "phase": table.phase,
        "rated": table.rated,
        "seats": [None if seat.empty else _occupant(seat) for seat in table.seats],
    }


def _occupant(seat: Seat) -> Occupant:
    return {"player": seat.player.profile() if seat.player else None, "bot": seat.bot}


def _info(table: Table, seat: int | None) -> TableInfo:
    match = table.match
    return {
        "game": table.game.name,
        "options": table.options,
        "content": table.content.id,
        "owner": table.owner.id if table.owner else None,
        "access": table.access,
        "clock": table.clock,
        "seats": [None if each.empty else _seat_info(each) for each in table.seats],
        "phase": table.phase,
        "closed": table.closed,
        "number": table.number,
        "match": table.match_id,
        "rated": table.rated,
        "known_deal": table.known_deal is not None,
        "commitment": table.commitment,
        "result": _result(table, match, seat) if match and not match.to_act else None,
    }


def _seat_info(seat: Seat) -> SeatInfo:
    return {
        **_occupant(seat),
        "ready": bool(seat.bot or seat.nonce),
        "total": seat.total,
        "wins": seat.wins,
        "takeover": seat.takeover,
        "aided": seat.aided,
        "left": seat.left,
    }


def _result(table: Table, match: Match, seat: int | None) -> Result:
    return {
        "scores": match.scores,
        "winners": match.winners,
        "resigned": list(match.resignations),
        "secret": match.secret.hex(),
        "nonces": match.nonces,
        "award": {} if seat is None else table.seats[seat].award,
    }
