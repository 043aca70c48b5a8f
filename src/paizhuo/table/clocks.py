"""Who is waiting for whom: turn clocks, the grace for a dropped player, and when bots may move.

None of this is stored, so after a restart every clock starts afresh.
"""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeAlias

from paizhuo.protocol.messages import TakeoverReason
from paizhuo.table.player import Player
from paizhuo.table.table import Table

GRACE = 30.0

Deadline: TypeAlias = tuple[float, TakeoverReason]


class Decision(NamedTuple):
    match: int
    seat: int
    number: int


class Clocks:
    __slots__ = ("_away", "_excused", "_grace", "_overdue", "_since", "bots", "deadlines")

    def __init__(self, grace: float = GRACE) -> None:
        self._grace = grace
        self._since: dict[Decision, float] = {}  # when somebody began to wait for it
        self._away: dict[Decision, float] = {}  # and when that wait became one for an absentee
        self._overdue: dict[int, Decision] = {}  # by seat, the last to run out of time
        self._excused: tuple[Player, ...] = ()  # cut off by an outage, and not yet back
        self.deadlines: dict[int, Deadline] = {}  # by seat
        self.bots: list[Decision] = []  # the decisions that a bot should make now

    def excuse(self, players: Iterable[Player]) -> None:
        """After an outage every wait starts afresh, and these players' turns once they are back."""
        self._since, self._away, self.deadlines = {}, {}, {}
        self._excused = tuple({*self._excused, *players})

    def update(self, table: Table, present: Collection[Player], now: float) -> None:
        """Call after every change to the table or to who is present."""
        since, away = self._since, self._away
        self._since, self._away, self.deadlines, self.bots = {}, {}, {}, []
        if self._excused:
            self._excused = tuple(player for player in self._excused if player not in present)
        if table.match is None:
            if table.quick and not table.closed:
                self._await_strangers(table, since, now)
            return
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
        for index in table.match.to_act:
            seat = table.seats[index]
            decision = Decision(table.number, index, seat.decision)
            hurried = regardless or alone or any(other is not seat.player for other in waiting)
            if seat.player and hurried:
                ends: list[Deadline] = [(self._time_out(table, decision, since, now), "timeout")]
                if seat.player not in here:
                    self._away[decision] = away.get(decision, now)
                    ends.append((self._away[decision] + self._grace, "away"))
                if seat.takeover or self._overdue.get(index) == decision:
                    self.bots.append(decision)
                elif (first := min(ends))[0] < math.inf:
                    self.deadlines[index] = first
            elif (seat.bot or seat.takeover in ("asked", "resigned")) and (here or regardless):
                self.bots.append(decision)

    def _time_out(
        self, table: Table, decision: Decision, since: dict[Decision, float], now: float
    ) -> float:
        """When the turn's clock runs out. It runs on while a bot has the seat."""
        if table.seats[decision.seat].player in self._excused:
            return math.inf
        self._since[decision] = since.get(decision, now)
        # The first decision gets twice the time: there is a hand to read, or rares to pick.
        end = self._since[decision] + (table.clock or math.inf) * (1 if decision.number else 2)
        if end <= now and table.seats[decision.seat].takeover:
            # Taking the seat back must not win this move back, or a loser could stall for ever.
            self._overdue[decision.seat] = decision
        return end

    def _await_strangers(self, table: Table, since: dict[Decision, float], now: float) -> None:
        """Whoever was matched and does not get ready must not keep the others waiting."""
        for index, seat in enumerate(table.seats):
            if not seat.nonce:
                decision = Decision(0, index, 0)
                self._since[decision] = since.get(decision, now)
                self.deadlines[index] = self._since[decision] + self._grace, "away"

    def expired(self, now: float) -> list[tuple[int, TakeoverReason]]:
        return [(seat, reason) for seat, (end, reason) in self.deadlines.items() if end <= now]

    def remaining(self, seats: int, now: float) -> list[int | None]:
        """Milliseconds by seat, as the wire has them."""
        left: list[int | None] = [None] * seats
        for seat, (end, _) in self.deadlines.items():
            left[seat] = max(0, round((end - now) * 1000))
        return left
