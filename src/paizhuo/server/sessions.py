"""The open sessions whose sockets are on this node."""

from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paizhuo.server.session import Session


class Sessions:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._by_number: dict[int, Session] = {}
        self._by_player: dict[str, tuple[Session, ...]] = {}

    def __len__(self) -> int:
        return len(self._by_number)

    def __iter__(self) -> Iterator["Session"]:
        return iter(list(self._by_number.values()))

    def get(self, number: int) -> "Session | None":
        return self._by_number.get(number)

    def of(self, player: str) -> tuple["Session", ...]:
        return self._by_player.get(player, ())

    def add(self, session: "Session") -> None:
        session.number = next(self._numbers)
        self._by_number[session.number] = session
        self._by_player[session.player.id] = (*self.of(session.player.id), session)

    def discard(self, session: "Session") -> None:
        if self._by_number.pop(session.number, None):
            others = tuple(
                each for each in self._by_player.pop(session.player.id) if each != session
            )
            if others:
                self._by_player[session.player.id] = others
