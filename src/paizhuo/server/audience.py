"""The sockets that watch one table, and what each of them is sent."""

from collections import Counter
from collections.abc import Callable
from typing import Protocol, TypeAlias

from msgspec.json import encode

from paizhuo.engine import Refusal
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Command, Progress, Watch
from paizhuo.protocol.messages import Attendance, Chat, Presence, Readied, Removed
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
    send: Callable[[bytes], None]

    def refuse(self, id: str | None, refusal: Refusal) -> None: ...

    def restart(self) -> None: ...

    def charge(self) -> None: ...

    def reroute(self, table: str, to: str, command: Command) -> None: ...


Receipt: TypeAlias = tuple[Watcher, str]  # who sent an `act`, and its id


class Audience:
    __slots__ = ("_events", "_id", "_mirrors", "_seated", "_seats", "_views", "present")

    def __init__(self, id: str) -> None:
        self._id = id
        self._seats: dict[Watcher, int | None] = {}
        self._seated: tuple[Watcher, ...] = ()  # those of them that have one
        # The seats under action sync, and how much of which match each has; None before its seed.
        self._mirrors: dict[Watcher, Progress | None] = {}
        self._views: frames.Views = {}
        self._events = 0  # how many have been sent
        # Seated or not. Another tab, or the socket that replaced one, keeps a player present.
        self.present: Counter[Player] = Counter()

    def __bool__(self) -> bool:
        return bool(self._seats)

    def add(self, table: Table, watcher: Watcher, wish: Watch | None) -> bool:
        """Follow it with `show`. Says whether the player is newly present."""
        arrived = watcher.player not in self.present
        self.present[watcher.player] += watcher not in self._seats
        self._seats.setdefault(watcher, None)
        self._mirrors.pop(watcher, None)
        seated = table.sync == "action" and table.seat_of(watcher.player) is not None
        if seated and wish and wish.get("rules", {}).get(table.game.name) == table.game.revision:
            self._mirrors[watcher] = wish.get("have")
        watcher.watching.add(self._id)
        return arrived

    def remove(self, watcher: Watcher, why: Code | None = None) -> None:
        if watcher in self._seats:
            self._place(watcher, None)
            del self._seats[watcher]
            self.present[watcher.player] -= 1
            if not self.present[watcher.player]:
                del self.present[watcher.player]
        self._mirrors.pop(watcher, None)
        watcher.watching.discard(self._id)
        if why:
            watcher.send(encode(Removed(t="removed", table=self._id, code=why.name)))

    def dismiss(self, why: Code | None = None) -> None:
        for watcher in list(self._seats):
            self.remove(watcher, why)

    def restart(self) -> None:
        """The table has been taken from a node that is alive, so its watchers must find it anew."""
        for watcher in list(self._seats):
            self.remove(watcher)
            watcher.restart()

    def expel_unwelcome(self, table: Table) -> None:
        for watcher in list(self._seats):
            if why := bar_to_watching(table, watcher.player):
                self.remove(watcher, why)

    def show(self, table: Table, clocks: Clocks, now: float, only: Watcher | None = None) -> None:
        """Send a snapshot to one watcher, or to all."""
        attendance, gallery = self._attendance(table, clocks, now), b""
        for watcher in [only] if only else self._seats:
            seat = table.seat_of(watcher.player)
            self._place(watcher, seat)
            alike = seat is None and not watcher.player.blocked
            if alike and gallery:
                watcher.send(gallery)
                continue
            first = self._advance(table, watcher) if self._gets_script(table, watcher) else None
            snapshot = frames.snapshot(table, watcher.player, attendance, first)
            if first is None:
                self._views[seat] = snapshot["view"]
            watcher.send(frame := encode(snapshot))
            if alike:
                gallery = frame
        self._events = len(table.match.events) if table.match else 0

    def follows_by_update(self, table: Table) -> bool:
        """Whether the end of the match needs no snapshot, as it does to show the gallery's chat."""
        held_back = (remark.spectator and remark.during == table.number for remark in table.chat)
        return not self._mirrors and not any(held_back)

    def show_move(self, table: Table, clocks: Clocks, now: float, receipt: Receipt | None) -> bool:
        """Send an `Update` in its compact form. Says whether the receipt went with it."""
        match, views, seats = table.match, self._views, self._seats
        assert match is not None
        to_act, events = match.to_act, match.events[self._events :]
        self._events += len(events)
        if self._mirrors:
            seats = {each: seat for each, seat in seats.items() if each not in self._mirrors}
        public, own = frames.news(match, events, seats.values(), views)
        table_id, seq, left = self._id, table.seq, clocks.remaining(to_act, now)
        mover, id = receipt or (None, None)
        turns: dict[int | None, frames.Choices | None] = {}  # kept for a seat's other tabs
        gallery = b""
        for watcher, seat in seats.items():
            if seat is None and gallery:
                watcher.send(gallery)
                continue
            update: tuple[object, ...] = table_id, seq, own.get(seat, public), events, to_act, left
            if seat in to_act and seat not in turns:
                turns[seat] = frames.turn(table, seat, views)
            if not to_act:
                update += None, id if watcher is mover else None, frames.ending(table, seat)
            elif watcher is mover:
                update += turns.get(seat), id
            elif turn := turns.get(seat):
                update += (turn,)
            watcher.send(frame := encode(update))
            if seat is None:
                gallery = frame
        if self._mirrors:
            self._show_actions(table, clocks, now)
        return mover in seats

    def show_readiness(self, table: Table, seat: int) -> None:
        frame = encode(Readied(t="readied", table=self._id, seq=table.seq, seat=seat))
        for watcher in self._seats:
            watcher.send(frame)

    def _show_actions(self, table: Table, clocks: Clocks, now: float) -> None:
        left = clocks.remaining(range(len(table.seats)), now)
        head = {"t": "actions", "table": self._id, "seq": table.seq, "clocks": left}
        assert table.match is not None
        in_step, frame = Progress(match=table.number, actions=len(table.match.actions) - 1), None
        for watcher, have in self._mirrors.items():
            # After a hold, only a snapshot has all that was missed, such as a resignation.
            if have == in_step and self._gets_script(table, watcher):
                first = self._advance(table, watcher)
                frame = frame or encode({**head, **frames.moves(table, first)})
                watcher.send(frame)
            else:
                self.show(table, clocks, now, only=watcher)

    def show_remark(self, table: Table) -> None:
        for watcher in self._seats:
            line = frames.line(table, table.chat[-1], watcher.player)
            watcher.send(encode(Chat(t="chat", table=self._id, seq=table.seq, line=line)))

    def show_presence(
        self,
        table: Table,
        clocks: Clocks,
        now: float,
        of: Player | None,
        skip: Watcher | None = None,
    ) -> None:
        attendance = self._attendance(table, clocks, now)
        presence: Presence = {"t": "presence", "table": self._id, **attendance}
        frame = encode(presence)
        # Only the seats hear of a spectator, or filling a gallery would cost its size squared.
        to_all = of is None or table.seat_of(of) is not None
        for watcher in self._seats if to_all else self._seated:
            if watcher is not skip:
                watcher.send(frame)

    def _place(self, watcher: Watcher, seat: int | None) -> None:
        if (seat is None) != (self._seats[watcher] is None):
            others = tuple(each for each in self._seated if each is not watcher)
            self._seated = others if seat is None else (*others, watcher)
        self._seats[watcher] = seat

    def _gets_script(self, table: Table, watcher: Watcher) -> bool:
        if watcher not in self._mirrors or not table.shares_script:
            return False
        return table.seat_of(watcher.player) is not None

    def _advance(self, table: Table, watcher: Watcher) -> int:
        """The first action that the watcher lacks. From now on it counts as having them all."""
        assert table.match is not None
        have, played = self._mirrors[watcher], len(table.match.actions)
        self._mirrors[watcher] = {"match": table.number, "actions": played}
        known = have["actions"] if have and have["match"] == table.number else 0
        return known if 0 <= known <= played else 0

    def _attendance(self, table: Table, clocks: Clocks, now: float) -> Attendance:
        return Attendance(
            present=[bool(seat.bot) or seat.player in self.present for seat in table.seats],
            spectators=len(self.present) - sum(seat.player in self.present for seat in table.seats),
            clocks=clocks.remaining(range(len(table.seats)), now),
        )
