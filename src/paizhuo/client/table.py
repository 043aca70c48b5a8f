"""One table, as a seat or a spectator follows it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from paizhuo.client.changes import Changes
from paizhuo.client.follower import Follower
from paizhuo.client.invitations import Invitations
from paizhuo.client.link import Link
from paizhuo.client.web import Web
from paizhuo.engine import (
    IllegalAction,
    Json,
    MalformedAction,
    Match,
    NotYourTurn,
    Record,
    Refusal,
    commitment,
    game_names,
)
from paizhuo.protocol.api import Advice
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Access
from paizhuo.protocol.messages import Line, Ok, Result, Snapshot, TableInfo, TableMessage

_NOT_THE_ACTIONS_FAULT = (Code.not_saved.name, Code.table_stopped.name, Code.unauthorized.name)


class UnfairDeal(Exception):
    """The match was not dealt from the secret that the server promised and this client's nonce."""


@dataclass(frozen=True)
class Turn:
    """One decision to make."""

    match: int
    decision: int
    seat: int
    view: Json
    legal: list[str]
    previews: list[Json]


@dataclass
class Pledge:
    """What this client keeps to check a deal, also for `paizhuo verify`."""

    match: int
    commitment: str
    nonce: str
    accepted: bool = False  # a nonce that the server may have refused need not be in the seed


class Table:
    """Kept up to date in the background, through drops and restarts. Get one from a Client."""

    def __init__(self, snapshot: Snapshot, link: Link, web: Web, invitations: Invitations) -> None:
        self.id = snapshot["table"]
        self._follower = Follower(snapshot)
        self.watching = True
        self.deal_checked = False  # the last match's deal was checked against our own nonce
        self._link, self._web, self._invitations = link, web, invitations
        self._changes = Changes()
        self._turn: Turn | None = None  # given by `turns`, and not yet answered
        self.pledge: Pledge | None = None

    @property
    def state(self) -> Snapshot:
        """The last snapshot, with every later message folded in."""
        return self._follower.state

    @property
    def info(self) -> TableInfo:
        return self.state["info"]

    @property
    def seq(self) -> int:
        return self.state["seq"]

    @property
    def seat(self) -> int | None:
        return self.state["seat"]

    @property
    def view(self) -> Json:
        return self.state["view"]

    @property
    def events(self) -> list[Json]:
        return self.state["events"]

    @property
    def chat(self) -> list[Line]:
        return self.state["chat"]

    @property
    def result(self) -> Result | None:
        return self.info["result"]

    @property
    def scores(self) -> list[int] | None:
        """By seat, once the match is over."""
        return self.result["scores"] if self.result else None

    @property
    def turn(self) -> Turn | None:
        """The decision that is open now."""
        turn, seat = self.state["turn"], self.seat
        if turn is None or seat is None:
            return None
        number = self.info["number"]
        return Turn(number, turn["decision"], seat, self.view, turn["legal"], turn["previews"])

    @property
    def idle(self) -> bool:
        """The match is over, and nothing is waiting on the table."""
        return not self.watching or (self.result is not None and not self._changes.waiters)

    async def ready(self) -> None:
        """Agree to the first match, and wait until it has started."""
        await self._begin(1)

    async def turns(self) -> AsyncIterator[Turn]:
        """Get ready, then give each of this seat's turns until the match ends.

        A turn that the loop's body leaves unanswered, as after a refusal, is given again. A seat
        that a bot took over after a timeout or a drop is taken back.
        """
        await self.ready()
        number = self.info["number"]

        def over() -> bool:
            return self.result is not None or self.info["number"] != number

        while True:
            await self._changes.until(lambda: over() or self.state["turn"])
            if over():
                break
            own = self.info["seats"][self.seat or 0]
            if own and own["takeover"] in ("timeout", "away"):
                with suppress(Refusal):  # the match may end first
                    await self.takeover(False)
                continue
            self._turn = self.turn
            assert self._turn is not None
            yield self._turn
            await asyncio.sleep(0)  # a body that never awaits must not starve the socket
        self._check_deal()

    async def play(self, action: str) -> None:
        """Answer the turn, and return once the action is durable. Raises IllegalAction."""
        turn = self._turn or self.turn
        if turn is None:
            raise NotYourTurn(Code.not_your_turn.value)
        if not isinstance(action, str):
            raise MalformedAction("An action is a line of text, such as one from `legal`.")
        if turn == self.turn:
            self._follower.predict(action)
        try:
            await self._command("act", match=turn.match, decision=turn.decision, action=action)
        except Refusal as refusal:
            self._follower.retract()
            if refusal.code in _NOT_THE_ACTIONS_FAULT:
                raise
            if refusal.code == Code.stale.name:
                self._turn = None
            raise IllegalAction(str(refusal), refusal.code) from None
        self._turn = None

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for the table to meet a condition, as in `until(lambda: table.chat)`."""
        await self._changes.until(condition)

    async def rematch(self) -> None:
        """Agree to another match, and wait until everyone has. Then call `turns` again."""
        if self.result is None:
            raise Code.match_running.refusal()
        self._turn = None
        await self._begin(self.info["number"] + 1)

    async def record(self) -> Record:
        """The record of the match that has ended, checked against what this client saw."""
        if self.result is None:
            raise Code.unknown_match.refusal("A record is served only once its match is over.")
        result, seat, view = self.result, self.seat, self.view
        record: Record = await self._web.get(f"/matches/{self.info['match']}/record")
        if (record["secret"], record["nonces"]) != (result["secret"], result["nonces"]):
            raise UnfairDeal("The record's seed is not the one in the result.")
        if record["game"] in game_names() and Match.replay(record).view(seat) != view:
            raise UnfairDeal("The record does not lead to the position that this client saw.")
        return record

    async def content(self) -> Json:
        """The data that the table plays with, such as its cards."""
        return await self._web.get(f"/content/{self.info['content']}")

    async def ask(self, question: str) -> Json:
        return (await self._command("ask", question=question))["answer"]

    async def hint(self) -> Advice:
        """The strongest bot's choice on this turn, against bots alone. It forfeits any reward."""
        advice: Advice = (await self._command("hint"))["answer"]
        return advice

    async def say(self, text: str) -> None:
        await self._command("say", text=text)

    async def takeover(self, on: bool = True) -> None:
        """Let a bot play the seat, or take it back. A bot's help forfeits any reward."""
        await self._command("takeover", match=self.info["number"], on=on)

    async def resign(self) -> None:
        await self._command("resign", match=self.info["number"])

    async def invite(self, who: str) -> None:
        """Invite a player by ID or nickname. Returns once they accept; else raises Refusal."""
        await self._invitations.send(self.id, who)

    async def seat_bot(self, seat: int, level: str | None) -> None:
        await self._command("bot", seat=seat, level=level)

    async def kick(self, player: str) -> None:
        """Remove the player with this ID."""
        await self._command("kick", player=player)

    async def configure(self, **access: bool) -> None:
        """Change any of `locked`, `spectators` and `public`."""
        if unknown := access.keys() - Access.__annotations__:
            raise TypeError(f"A table has no setting {unknown.pop()!r}.")
        await self._command("configure", access={**self.info["access"], **access})

    async def leave(self) -> None:
        """Give up the seat, or stop watching. In mid-match, resign first."""
        await self._command("leave")
        self.end(Code.not_seated.refusal("You have left this table."))

    async def close(self) -> None:
        """Stop following the table, and keep the seat. `client.join` comes back to it."""
        self.end(Code.not_seated.refusal("This table is no longer followed. Join it again."))
        await self._command("unwatch")

    async def run_rules(self) -> None:
        """Change over to action sync, if this client has the table's game."""
        if self._follower.mirror is None and self.info["game"] in game_names():
            self._follower.run_rules(await self.content())
        await self.resync()

    async def resync(self) -> None:
        try:
            await self._link.command("watch", table=self.id, **self._follower.wish())
        except Refusal as refusal:
            self.end(refusal)

    def receive(self, message: TableMessage) -> bool:
        """Fold in a message. Returns False if a `resync` is needed."""
        if message["t"] == "removed":
            self.end(Refusal(f"You were removed: {message['code']}.", message["code"]))
            return True
        self.watching |= message["t"] == "table"
        in_step = self._follower.receive(message)
        if self.watching:
            self._changes.announce()
        return in_step

    def end(self, reason: Exception) -> None:
        self.watching = False
        self._changes.announce(reason)

    async def _command(self, t: str, **fields: Any) -> Ok:
        ok = await self._link.command(t, table=self.id, **fields)
        if t not in ("leave", "ask"):
            # After a drop, the answer to a resend comes before the snapshot that shows its effect.
            await self._changes.until(lambda: self.seq >= ok["seq"] or not self.watching)
        return ok

    async def _begin(self, awaited: int) -> None:
        """Add a nonce to each deal that is sealed, until the awaited match starts."""
        while self.info["number"] < awaited:
            sealed, seat = self.info["commitment"], self.seat
            if self.info["closed"]:
                raise Code.table_closed.refusal()
            own = self.info["seats"][seat] if seat is not None else None
            if sealed is None or own is None or own["ready"]:
                await self._after(self.seq)
                continue
            pledge, seq = Pledge(awaited, sealed, secrets.token_hex(16)), self.seq
            if self.pledge and self.pledge.commitment == sealed:
                pledge = self.pledge  # an earlier call was cancelled, perhaps after sending it
            self.pledge = pledge
            try:
                await self._command("ready", commitment=sealed, nonce=pledge.nonce)
                pledge.accepted = True
            except Refusal as refusal:
                if refusal.code != Code.stale.name:
                    raise
                await self._after(seq)

    async def _after(self, seq: int) -> None:
        await self._changes.until(lambda: self.seq > seq)

    def _check_deal(self) -> None:
        self.deal_checked = False
        pledge, info = self.pledge, self.info
        if not (pledge and self.result and pledge.match == info["number"]) or info["known_deal"]:
            return
        people = [seat for seat, each in enumerate(info["seats"]) if each and each["player"]]
        nonces = self.result["nonces"]
        if commitment(bytes.fromhex(self.result["secret"])) != pledge.commitment:
            fault = "The server's secret is not the one that it committed to."
        # With a nonce to spare, or their order to choose, a server could try for a deal it likes.
        elif len(nonces) != len(people) or nonces[people.index(self.seat or 0)] != pledge.nonce:
            fault = "The seed does not hold this client's nonce, and one for each other person."
        else:
            self.deal_checked = True
            return
        if pledge.accepted:
            raise UnfairDeal(fault)
