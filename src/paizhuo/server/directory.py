"""The players in memory. Each has one object, so a new name or a block holds everywhere."""

from dataclasses import fields
from weakref import WeakValueDictionary

from paizhuo.table.player import Player

_FIELDS = [field.name for field in fields(Player)]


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
        if player is not stored:
            for name in _FIELDS:
                setattr(player, name, getattr(stored, name))
        return player
