"""The tables in memory, as the lobby shows them."""

from collections import Counter
from collections.abc import Collection
from itertools import islice

from paizhuo.protocol.api import TableCard
from paizhuo.table.frames import card
from paizhuo.table.player import Player
from paizhuo.table.table import Table

SHOWN = 40


class Listing:
    def __init__(self) -> None:
        self._open: dict[str, TableCard] = {}
        self._watchable: dict[str, TableCard] = {}
        self._playing: dict[str, list[Player]] = {}
        self._matches: Counter[Player] = Counter()

    def update(self, table: Table, present: Collection[Player]) -> None:
        """Call when the table's seats, phase, access or attendance change."""
        self.remove(table.id)
        seats = [seat for seat in table.seats if seat.player in present]
        if not seats:
            return
        listed = table.access["public"] and not table.access["locked"]
        if table.phase == "playing":
            players = [s.player for s in seats if s.player and s.takeover != "resigned"]
            self._playing[table.id] = players
            self._matches.update(players)
            if listed and table.access["spectators"]:
                self._watchable[table.id] = card(table)
        elif listed and any(seat.empty for seat in table.seats):
            self._open[table.id] = card(table)

    def remove(self, table: str) -> None:
        self._open.pop(table, None)
        self._watchable.pop(table, None)
        for player in self._playing.pop(table, ()):
            self._matches[player] -= 1
            if not self._matches[player]:
                del self._matches[player]

    def busy(self, player: Player) -> bool:
        return player in self._matches

    def open(self) -> list[TableCard]:
        return list(islice(reversed(self._open.values()), SHOWN))

    def watchable(self) -> list[TableCard]:
        return list(islice(reversed(self._watchable.values()), SHOWN))
