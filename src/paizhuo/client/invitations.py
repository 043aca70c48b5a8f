"""The invitations that a client sends and gets."""

import asyncio
from contextlib import suppress

from paizhuo.client.changes import Changes
from paizhuo.client.link import Link
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Invitation, Reply

# The server gives up after a minute, unless it has restarted and forgotten.
PATIENCE = 70


class Invitations:
    def __init__(self, link: Link, changes: Changes) -> None:
        self._link, self._changes = link, changes
        self._unread: dict[str, Invitation] = {}
        self._answers: dict[str, str] = {}

    def receive(self, message: Invitation | Reply) -> None:
        if message["t"] == "invitation":
            self._unread[message["invitation"]] = message
        else:
            self._unread.pop(message["invitation"], None)
            self._answers[message["invitation"]] = message["answer"]

    async def next(self) -> Invitation:
        await self._changes.until(lambda: self._unread)
        return self._unread.pop(next(iter(self._unread)))

    async def send(self, table: str, who: str) -> None:
        id = (await self._link.command("invite", table=table, who=who))["answer"]
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await self._changes.until(lambda: id in self._answers)
        answer = self._answers.pop(id, "no_answer")
        if answer != "accepted":
            raise Code[answer].refusal()
