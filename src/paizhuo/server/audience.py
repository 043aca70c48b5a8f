"""The sockets that watch one table, and what each of them is sent."""

from typing import Protocol

from msgspec.json import encode

from paizhuo.engine import Json
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Attendance, Chat, Presence, Removed, Update
from paizhuo.table import frames
from paizhuo.table.clocks import Clocks
from paizhuo.table.decide import bar_to_watching
from paizhuo.table.player import Player
from paizhuo.table.table import Table


class Watcher(Protocol):
    """One end of a player's connection, wherever that is."""

    player: Player
    watching: set[str]
    open: bool

    def send(self, frame: bytes) -> None: ...


class Audience:
    __slots__ = ("_events", "_id", "_seats", "_views", "present")

    def __init__(self, id: str) -> None:
        self._id = id
        self._seats: dict[Watcher, int | None] = {}
        self._views: dict[int | None, Json] = {}  # by seat, as last sent
        self._events = 0  # how many have been sent
        self.present: set[Player] = set()  # seated or not

    def __bool__(self) -> bool:
        return bool(self._seats)

    def add(self, watcher: Watcher) -> bool:
        """Follow it with `show`. Says whether the player is newly present."""
        self._seats[watcher] = None
        watcher.watching.add(self._id)
        arrived = watcher.player not in self.present
        self.present.add(watcher.player)
        return arrived

    def remove(self, watcher: Watcher, why: Code | None = None) -> None:
        self._seats.pop(watcher, None)
        watcher.watching.discard(self._id)
        # Another tab, or the socket that replaced this one, keeps the player present.
        if all(other.player is not watcher.player for other in self._seats):
            self.present.discard(watcher.player)
        if why:
            watcher.send(encode(Removed(t="removed", table=self._id, code=why.name)))

    def dismiss(self, why: Code) -> None:
        for watcher in list(self._seats):
            self.remove(watcher, why)

    def expel_unwelcome(self, table: Table) -> None:
        for watcher in list(self._seats):
            if why := bar_to_watching(table, watcher.player):
                self.remove(watcher, why)

    def show(self, table: Table, clocks: Clocks, now: float, only: Watcher | None = None) -> None:
        """Send a snapshot to one watcher, or to all."""
        attendance = self._attendance(table, clocks, now)
        for watcher in [only] if only else self._seats:
            snapshot = frames.snapshot(table, watcher.player, attendance)
            self._seats[watcher] = snapshot["seat"]
            self._views[snapshot["seat"]] = snapshot["view"]
            self._events = len(snapshot["events"])
            watcher.send(encode(snapshot))

    def show_move(self, table: Table, clocks: Clocks, now: float) -> None:
        assert table.match is not None
        left = clocks.remaining(len(table.seats), now)
        encoded: dict[int | None, bytes] = {}
        for watcher, seat in self._seats.items():
            if seat not in encoded:
                sight = frames.sight(table, seat, self._events)
                view = sight["view"]
                sight["view"] = frames.patch(self._views[seat], view)
                self._views[seat] = view
                update: Update = {
                    "t": "update",
                    "table": self._id,
                    "seq": table.seq,
                    "clocks": left,
                    **sight,
                }
                encoded[seat] = encode(update)
            watcher.send(encoded[seat])
        self._events = len(table.match.events)

    def show_remark(self, table: Table) -> None:
        for watcher in self._seats:
            line = frames.line(table, table.chat[-1], watcher.player)
            watcher.send(encode(Chat(t="chat", table=self._id, seq=table.seq, line=line)))

    def show_presence(
        self, table: Table, clocks: Clocks, now: float, of: Player, skip: Watcher | None = None
    ) -> None:
        attendance = self._attendance(table, clocks, now)
        presence: Presence = {"t": "presence", "table": self._id, **attendance}
        frame = encode(presence)
        # Only the seats hear of a spectator, or filling a gallery would cost its size squared.
        to_all = table.seat_of(of) is not None
        for watcher, seat in self._seats.items():
            if watcher is not skip and (to_all or seat is not None):
                watcher.send(frame)

    def _attendance(self, table: Table, clocks: Clocks, now: float) -> Attendance:
        return Attendance(
            present=[bool(seat.bot) or seat.player in self.present for seat in table.seats],
            spectators=len(self.present.difference(table.persons.values())),
            clocks=clocks.remaining(len(table.seats), now),
        )
