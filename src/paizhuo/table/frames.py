"""What watchers are told.

Views and legal actions leave through `sight`, `news` and `turn` alone, and the seed through
`ending` or, under action sync, as a script. Events are public.
"""

import json
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeAlias

from paizhuo.engine import Changes, Json, Match, Seen
from paizhuo.protocol.api import TableCard
from paizhuo.protocol.messages import (
    Attendance,
    Ending,
    Line,
    Moves,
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

# By seat, its last whole view, for as long as that is what its watchers hold.
Views: TypeAlias = dict[int | None, Json]
Choices: TypeAlias = tuple[int, Sequence[str], Sequence[Json]]  # a `Turn` as an array


def sight(table: Table, seat: int | None) -> Sight:
    """What the seat, or with None a spectator, may see now."""
    if table.match is None:
        return _blank()
    decision = 0 if seat is None else table.seats[seat].decision
    return sight_of(table.match, seat, decision)


def sight_of(match: Match, seat: int | None, decision: int) -> Sight:
    view, events, turn = match.view(seat), list(match.events), None
    if seat in match.to_act and (choices := _choices(match, seat, decision, view)):
        turn = Turn(decision=decision, legal=list(choices[1]), previews=list(choices[2]))
    return {"view": view, "events": events, "to_act": list(match.to_act), "turn": turn}


def news(
    match: Match, events: Sequence[Json], seats: Iterable[int | None], views: Views
) -> Changes:
    """What the action with these events changed in the views of these seats."""
    if changes := match.game.changes(match.state, events):
        views.clear()
        return changes
    own: dict[int | None, Json] = {}
    for seat in seats:
        if seat not in own:
            before, views[seat] = views.get(seat), match.view(seat)
            own[seat] = views[seat] if before is None else patch(before, views[seat])
    return None, own


def turn(table: Table, seat: int, views: Views) -> Choices | None:
    """After `news`, for a seat in `to_act`."""
    assert table.match is not None
    return _choices(table.match, seat, table.seats[seat].decision, views.get(seat))


def moves(table: Table, first: int) -> Moves:
    """Under action sync, the actions from `first` on. They give everything away."""
    assert table.match is not None and table.shares_script
    actions: list[list[int | str]] = [list(action) for action in table.match.actions[first:]]
    return {"first": first, "actions": actions, "checksum": checksum(table.match)}


def checksum(match: Match) -> str:
    """Equal wherever the rules have reached the same position."""
    views = [match.view(seat) for seat in range(match.game.seats)]
    return blake2b(json.dumps([views, match.to_act]).encode(), digest_size=4).hexdigest()


def patch(before: dict[str, Json], after: dict[str, Json]) -> dict[str, Json]:
    """The keys of a view that changed."""
    return {key: value for key, value in after.items() if before[key] != value}


def snapshot(
    table: Table, player: Player, attendance: Attendance, script_from: int | None = None
) -> Snapshot:
    """With `script_from`, it has the script from that action on, in place of what is seen."""
    seat = table.seat_of(player)
    shown = sight(table, seat) if script_from is None else _blank()
    frame = Snapshot(
        t="table",
        table=table.id,
        seq=table.seq,
        info=_info(table, seat),
        seat=seat,
        chat=[heard for remark in table.chat if (heard := line(table, remark, player))],
        present=attendance["present"],
        spectators=attendance["spectators"],
        clocks=attendance["clocks"],
        view=shown["view"],
        events=shown["events"],
        to_act=shown["to_act"],
        turn=shown["turn"],
    )
    if script_from is not None:
        assert table.match is not None and seat is not None
        frame["script"] = {
            **moves(table, script_from),
            "secret": table.match.secret.hex(),
            "nonces": table.match.nonces,
            "setups": table.match.setups,
            "resignations": [list(each) for each in table.match.resignations.items()],
        }
    return frame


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


def ending(table: Table, seat: int | None) -> Ending:
    match = table.match
    return {
        "seats": [None if each.empty else _seat_info(each) for each in table.seats],
        "phase": table.phase,
        "commitment": table.commitment,
        "result": _result(table, match, seat) if match and not match.to_act else None,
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


def _choices(match: Match, seat: int, decision: int, view: Json) -> Choices | None:
    if seat in match.resignations:
        return None
    legal, preview = match.legal(seat), match.game.preview
    if preview:
        return decision, legal, [*map(preview, legal)]
    # The events need no copy, as a bot's do, because previews are made on the spot.
    seen = Seen(seat, match.options, match.content, view or match.view(seat), match.events, legal)
    return decision, legal, match.game.previews(seen)


def _blank() -> Sight:
    return {"view": None, "events": [], "to_act": [], "turn": None}


def _occupant(seat: Seat) -> Occupant:
    return {"player": seat.player.profile() if seat.player else None, "bot": seat.bot}


def _info(table: Table, seat: int | None) -> TableInfo:
    return {
        "game": table.game.name,
        "options": table.options,
        "content": table.content.id,
        "owner": table.owner.id if table.owner else None,
        "access": table.access,
        "sync": table.sync,
        "clock": table.clock,
        "closed": table.closed,
        "number": table.number,
        "match": table.match_id,
        "rated": table.rated,
        "known_deal": table.known_deal is not None,
        **ending(table, seat),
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
