"""The way to the lobby, on whichever node it is."""

import asyncio
from collections.abc import Iterable
from itertools import count
from typing import Any

from paizhuo.lobby.listing import Listed
from paizhuo.protocol.api import LobbyInfo
from paizhuo.protocol.codes import Code
from paizhuo.server.cluster import letters
from paizhuo.server.cluster.post import Post


class Reception:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._asked: dict[int, asyncio.Future[letters.Answer]] = {}
        self._numbers = count()
        self.open = False

    def relist(self, table: str, listed: Listed | None) -> None:
        self._post.send(self._post.lobby, letters.Relist(table, listed))

    def arrived(self, player: str, table: str) -> None:
        self._post.send(self._post.lobby, letters.Arrived(player, table))

    async def overview(self) -> LobbyInfo:
        info: LobbyInfo = await self._ask(letters.Overview())
        return info

    async def online(self, players: Iterable[str]) -> set[str]:
        return set(await self._ask(letters.WhoIsOnline(list(players))))

    async def invite(self, sender: str, who: str, table: str, game: str) -> str:
        """The invitation's ID."""
        return str(await self._ask(letters.Invite(sender, who, table, game)))

    def hear(self, answer: letters.Answer) -> None:
        waiting = self._asked.get(answer.number)
        if waiting and not waiting.done():
            waiting.set_result(answer)

    def give_up(self) -> None:
        """The lobby that was asked is gone."""
        for number in self._asked:
            self.hear(letters.Answer(number, refusal=Code.unavailable.name))

    async def _ask(self, about: letters.LobbyQuestion) -> Any:
        if not self.open:
            raise Code.unavailable.refusal()
        number = next(self._numbers)
        self._asked[number] = asyncio.get_running_loop().create_future()
        try:
            self._post.send(self._post.lobby, letters.Question(number, about))
            answer = await self._asked[number]
        finally:
            del self._asked[number]
        if answer.refusal:
            raise Code[answer.refusal].refusal()
        return answer.value
