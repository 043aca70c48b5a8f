"""The players in memory. Each has one object, so a new name or a block holds everywhere."""

from dataclasses import fields
from weakref import WeakValueDictionary

from paizhuo.table.player import Player


class Directory:
    def __init__(self) -> None:
        self._players: WeakValueDictionary[str, Player] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._players)

    def get(self, id: str) -> Player | None:
        return self._players.get(id)

    def adopt(self, stored: Player) -> Player:
        """The shared object for a player who was just read, brought up to date."""
        player = self._players.setdefault(stored.id, stored)
        for field in fields(Player):
            setattr(player, field.name, getattr(stored, field.name))
        return player
