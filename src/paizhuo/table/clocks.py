"""Who is waiting for whom: turn clocks, the grace for a dropped player, and when bots may move.

None of this is stored, so after a restart every clock starts afresh.
"""

import math
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

from paizhuo.protocol.messages import TakeoverReason
from paizhuo.table.player import Player
from paizhuo.table.table import Table

GRACE = 30.0

Deadline: TypeAlias = tuple[float, TakeoverReason]
# How a seat's turn is treated. Nobody waits for an "unhurried" one; a "cut off" player was
# dropped by an outage, and their clock starts only when they are back.
_Pace: TypeAlias = Literal["unhurried", "bot", "here", "away", "cut off"]
_Key: TypeAlias = tuple[int, int, int]  # equal to a Decision, and cheaper to make


class Decision(NamedTuple):
    match: int
    seat: int
    number: int


class Clocks:
    __slots__ = (
        "_away",
        "_clock",
        "_excused",
        "_grace",
        "_overdue",
        "_paces",
        "_since",
        "bots",
        "deadlines",
    )

    def __init__(self, grace: float = GRACE) -> None:
        self._grace, self._clock = grace, math.inf
        self._paces: list[_Pace] = []
        self._since: dict[_Key, float] = {}  # when somebody began to wait for it
        self._away: dict[_Key, float] = {}  # and when that wait became one for an absentee
        self._overdue: dict[int, _Key] = {}  # by seat, the last to run out of time
        self._excused: tuple[Player, ...] = ()
        self.deadlines: dict[int, Deadline] = {}  # by seat
        self.bots: list[Decision] = []  # the decisions that a bot should make now

    def excuse(self, players: Iterable[Player]) -> None:
        """After an outage every wait starts afresh, and these players' turns once they are back."""
        self._since, self._away, self.deadlines = {}, {}, {}
        self._excused = tuple({*self._excused, *players})

    def update(self, table: Table, present: Collection[Player], now: float) -> None:
        """Call after every change to the table or to who is present; for a move, `turn` will do."""
        self._excused = tuple(player for player in self._excused if player not in present)
        if table.match is None:
            self._await_strangers(table, now)
        else:
            self._clock, self._paces = table.clock or math.inf, self._set_paces(table, present)
            self.turn(table, now)

    def turn(self, table: Table, now: float) -> None:
        assert table.match is not None
        since, away = self._since, self._away
        self._since, self._away, self.deadlines, self.bots = {}, {}, {}, []
        for index in table.match.to_act:
            pace, seat = self._paces[index], table.seats[index]
            if pace == "unhurried":
                continue
            decision, end = (table.number, index, seat.decision), math.inf
            if pace == "here" or pace == "away":
                began = self._since[decision] = since.get(decision, now)
                # The first decision gets twice the time: there is a hand to read, or rares to pick.
                end = began + (self._clock if seat.decision else 2 * self._clock)
            deadline: Deadline = (end, "timeout")
            if pace == "away" or pace == "cut off":
                left = self._away[decision] = away.get(decision, now)
                deadline = min(deadline, (left + self._grace, "away"))
            # The clock runs on while a bot has the seat. Taking the seat back must not win this
            # move back, or a loser could stall for ever.
            if seat.takeover and end <= now:
                self._overdue[index] = decision
            if pace == "bot" or seat.takeover or self._overdue.get(index) == decision:
                self.bots.append(Decision(*decision))
            elif deadline[0] < math.inf:
                self.deadlines[index] = deadline

    def expired(self, now: float) -> list[tuple[int, TakeoverReason]]:
        return [(seat, reason) for seat, (end, reason) in self.deadlines.items() if end <= now]

    def remaining(self, seats: Iterable[int], now: float) -> list[int | None]:
        """Milliseconds for each of these seats, as the wire has them."""
        left: list[int | None] = []
        for seat in seats:
            deadline = self.deadlines.get(seat)
            left.append(deadline and max(0, round((deadline[0] - now) * 1000)))
        return left

    def _set_paces(self, table: Table, present: Collection[Player]) -> list[_Pace]:
        staying = [s.player for s in table.seats if s.player and s.takeover != "resigned"]
        here = [player for player in staying if player in present]
        # Whoever has let a bot step in is not waiting, though their tab may be open.
        waiting = [
            s.player for s in table.seats if s.player in here and s.takeover in (None, "asked")
        ]
        # A rated match, or one that everybody has resigned, is played out to an empty room.
        regardless = table.rated or not staying
        # Alone against bots, only the player's own choice of a clock can hurry them.
        alone = here and len(table.persons) == 1
        paces: list[_Pace] = []
        for seat in table.seats:
            if seat.player and (regardless or alone or len(waiting) > (seat.player in waiting)):
                absence: _Pace = "cut off" if seat.player in self._excused else "away"
                paces.append("here" if seat.player in here else absence)
            elif (seat.bot or seat.takeover in ("asked", "resigned")) and (here or regardless):
                paces.append("bot")
            else:
                paces.append("unhurried")
        return paces

    def _await_strangers(self, table: Table, now: float) -> None:
        """Whoever was matched and does not get ready must not keep the others waiting."""
        since, self._since, self.deadlines = self._since, {}, {}
        for index, seat in enumerate(table.seats):
            if table.quick and not table.closed and not seat.nonce:
                began = self._since[0, index, 0] = since.get((0, index, 0), now)
                self.deadlines[index] = began + self._grace, "away"
