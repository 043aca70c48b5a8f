"""The tables in memory, as the lobby shows them."""

from collections import Counter
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from paizhuo.protocol.api import TableCard
from paizhuo.table.frames import card
from paizhuo.table.player import Player
from paizhuo.table.table import Table

SHOWN = 40


class Listed(NamedTuple):
    """What a table's host tells the lobby."""

    card: TableCard | None  # set if strangers may sit down or watch
    playing: list[str]  # who is there, in a match


def describe(table: Table, present: Collection[Player]) -> Listed | None:
    seats = [seat for seat in table.seats if seat.player in present]
    public = bool(seats) and table.access["public"] and not table.access["locked"]
    if seats and table.phase == "playing":
        playing = [seat.player.id for seat in seats if seat.player and seat.takeover != "resigned"]
        return Listed(card(table) if public and table.access["spectators"] else None, playing)
    return Listed(card(table), []) if public and any(seat.empty for seat in table.seats) else None


class Listing:
    def __init__(self) -> None:
        self._tables: dict[str, tuple[str, list[str]]] = {}  # its node, and who is playing
        self._open: dict[str, TableCard] = {}
        self._watchable: dict[str, TableCard] = {}
        self._matches: Counter[str] = Counter()

    def __len__(self) -> int:
        return len(self._tables)

    def update(self, table: str, node: str, listed: Listed | None) -> None:
        self._open.pop(table, None)
        self._watchable.pop(table, None)
        for player in self._tables.pop(table, (node, ()))[1]:
            self._matches[player] -= 1
            if not self._matches[player]:
                del self._matches[player]
        if listed:
            self._tables[table] = node, listed.playing
            self._matches.update(listed.playing)
            if listed.card:
                shelf = self._watchable if listed.card["phase"] == "playing" else self._open
                shelf[table] = listed.card

    def forget(self, nodes: Collection[str]) -> None:
        for table, (node, _) in list(self._tables.items()):
            if node in nodes:
                self.update(table, node, None)

    def busy(self, player: Player) -> bool:
        return player.id in self._matches

    def open(self) -> list[TableCard]:
        return list(islice(reversed(self._open.values()), SHOWN))

    def watchable(self) -> list[TableCard]:
        return list(islice(reversed(self._watchable.values()), SHOWN))
