"""Who is waiting for whom: turn clocks, the grace for a dropped player, and when bots may move.

None of this is stored, so after a restart every clock starts afresh.
"""

from collections.abc import Collection
from typing import NamedTuple

from paizhuo.protocol.messages import TakeoverReason
from paizhuo.table.player import Player
from paizhuo.table.table import Table

GRACE = 30.0


class Decision(NamedTuple):
    match: int
    seat: int
    number: int


class Clocks:
    __slots__ = ("_away", "_grace", "_since", "bots", "deadlines")

    def __init__(self, grace: float = GRACE) -> None:
        self._grace = grace
        self._since: dict[Decision, float] = {}  # when somebody began to wait for it
        self._away: dict[Decision, float] = {}  # and when that wait became one for an absentee
        self.deadlines: dict[int, tuple[float, TakeoverReason]] = {}  # by seat
        self.bots: list[Decision] = []  # the decisions that a bot should make now

    def update(self, table: Table, present: Collection[Player], now: float) -> None:
        """Call after every change to the table or to who is present."""
        since, away = self._since, self._away
        self._since, self._away, self.deadlines, self.bots = {}, {}, {}, []
        if table.match is None:
            return
        staying = [s.player for s in table.seats if s.player and s.takeover != "resigned"]
        here = [player for player in staying if player in present]
        # A rated match, or one that everybody has resigned, is played out to an empty room.
        regardless = table.rated or not staying
        for index in table.match.to_act:
            seat = table.seats[index]
            decision = Decision(table.number, index, seat.decision)
            if seat.bot or seat.takeover in ("asked", "resigned"):
                if here or regardless:
                    self.bots.append(decision)
                continue
            # Alone against bots, only the player's own choice of a clock can hurry them.
            if not (regardless or (here and (here != [seat.player] or len(table.persons) == 1))):
                continue
            if seat.takeover:
                self.bots.append(decision)
                continue
            self._since[decision] = since.get(decision, now)
            ends: list[tuple[float, TakeoverReason]] = []
            if clock := table.clock:
                # The first decision gets twice the time: there is a hand to read, or rares to pick.
                allowed = clock if seat.decision else 2 * clock
                ends.append((self._since[decision] + allowed, "timeout"))
            if seat.player not in here:
                self._away[decision] = away.get(decision, now)
                ends.append((self._away[decision] + self._grace, "away"))
            if ends:
                self.deadlines[index] = min(ends)

    def expired(self, now: float) -> list[tuple[int, TakeoverReason]]:
        return [(seat, reason) for seat, (end, reason) in self.deadlines.items() if end <= now]

    def remaining(self, seats: int, now: float) -> list[int | None]:
        """Milliseconds by seat, as the wire has them."""
        left: list[int | None] = [None] * seats
        for seat, (end, _) in self.deadlines.items():
            left[seat] = max(0, round((end - now) * 1000))
        return left
