"""When each table wants to be looked at, with no timer for a move to set or cancel."""

import math
from heapq import heappop, heappush


class Alarms:
    """An alarm is never put off, which is what each move would do. It rings early instead."""

    def __init__(self) -> None:
        self._times: dict[str, float] = {}
        self._heap: list[tuple[float, str]] = []  # also has the times that were brought forward

    def ring_by(self, table: str, time: float) -> None:
        if time < self._times.get(table, math.inf):
            self._times[table] = time
            heappush(self._heap, (time, table))

    def ringing(self, now: float) -> list[str]:
        """Each rings once."""
        tables = []
        while self._heap and self._heap[0][0] <= now:
            time, table = heappop(self._heap)
            if self._times.get(table) == time:
                del self._times[table]
                tables.append(table)
        return tables
