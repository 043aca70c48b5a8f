"""The things that a table's host is asked to do."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from msgspec.json import encode

from paizhuo.engine import Json, Record, Refusal
from paizhuo.protocol import commands
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Ok
from paizhuo.server.audience import Receipt, Watcher
from paizhuo.table import opening
from paizhuo.table.clocks import Decision
from paizhuo.table.decide import bar_to_watching, decide, withdraw
from paizhuo.table.player import Player
from paizhuo.table.step import Step
from paizhuo.table.table import Table

if TYPE_CHECKING:
    from paizhuo.server.host import Host


class Job:
    """Something to do at a table. Even a job that only reads waits its turn."""

    digest: str | None = None  # set on a command, so that a resend is recognised
    receipt: Receipt | None = None  # set on an `act`, whose `ok` can travel in the update
    failed = False  # its commit failed, or may have

    def open(self, host: "Host") -> Step:
        """The first step, when the table does not exist."""
        raise Code.unknown_table.refusal()

    def decide(self, host: "Host", step: Step) -> None:
        """Add facts to the step, if any, or raise Refusal."""

    def done(self, host: "Host", table: Table, seq: int) -> None:
        """The facts are stored and everyone has been told."""

    def refused(self, refusal: Refusal) -> None:
        """Nothing was stored."""

    def resent(self) -> None:
        """It was done before."""

    def elsewhere(self, table: str, node: str) -> None:
        """Another node hosts the table."""


@dataclass
class Command(Job):
    sender: Watcher
    command: commands.TableCommand | commands.Create
    digest: str
    receipt: Receipt | None = None
    earlier: Record | None = None  # the match whose deal a `create` asks for
    answer: Json = None

    def open(self, host: "Host") -> Step:
        if self.command["t"] != "create":
            raise Code.unknown_table.refusal()
        player, entropy = self.sender.player, host.services.entropy
        return opening.create(host.id, player, self.command, self.earlier, entropy)

    def decide(self, host: "Host", step: Step) -> None:
        if self.command["t"] == "create":
            raise Code.not_saved.refusal("The new table's code was taken. Create it again.")
        self.answer = decide(step, self.sender.player, self.command)

    def done(self, host: "Host", table: Table, seq: int) -> None:
        kind, sender = self.command["t"], self.sender
        ok = Ok(t="ok", id=self.command["id"], seq=seq)
        if kind in ("create", "join", "watch"):
            ok["table"] = table.id
            # A resend may come from someone who has been kicked since.
            if not bar_to_watching(table, sender.player):
                host.attach(table, sender, self.command if self.command["t"] == "watch" else None)
        elif kind in ("unwatch", "leave"):
            host.detach(sender)
        elif kind == "ask":
            ok["answer"] = self.answer
        elif kind == "hint" or kind == "invite":
            host.services.tasks.start(self._answer_later(ok, self._consult(host, table)))
            return
        sender.send(encode(ok))

    def refused(self, refusal: Refusal) -> None:
        self.sender.refuse(self.command["id"], refusal)

    def resent(self) -> None:
        self.sender.charge()

    def elsewhere(self, table: str, node: str) -> None:
        self.sender.reroute(table, node, self.command)

    def _consult(self, host: "Host", table: Table) -> Callable[[], Awaitable[Json]]:
        """The table has allowed the command, and a bot or the lobby has the answer."""
        player, game, services = self.sender.player, table.game.name, host.services
        if self.command["t"] == "invite":
            who = self.command["who"]
            return partial(services.reception.invite, player.id, who, table.id, game)
        seat = table.seat_of(player)
        assert table.match is not None and seat is not None
        return partial(services.bots.hint, game, table.match.seen(seat))

    async def _answer_later(self, ok: Ok, answer: Callable[[], Awaitable[Json]]) -> None:
        try:
            ok["answer"] = await answer()
        except Refusal as refusal:
            self.refused(refusal)
        else:
            self.sender.send(encode(ok))


@dataclass
class RollCall(Job):
    player: Player | None  # None to show everyone that the clocks were set

    def done(self, host: "Host", table: Table, seq: int) -> None:
        host.show_attendance(table, self.player)


@dataclass
class Timeouts(Job):
    now: float

    def decide(self, host: "Host", step: Step) -> None:
        for seat, reason in host.clocks.expired(self.now):
            if step.table.match:
                step.add({"t": "takeover", "seat": seat, "reason": reason})
            else:
                step.add({"t": "left", "seat": seat})


class Withdrawal(Job):
    """Accounts are gone, and nobody should wait for them."""

    def decide(self, host: "Host", step: Step) -> None:
        for player in step.table.persons.values():
            if player.deleted:
                withdraw(step, player)


@dataclass
class BotMove(Job):
    decision: Decision
    action: str | None  # None if the bot failed
    thought: Callable[[], None]  # lets a bot be asked again, should the move not be stored

    def decide(self, host: "Host", step: Step) -> None:
        self.thought()
        # The person may have moved, or taken the seat back, while the bot thought.
        if self.decision in host.clocks.bots:
            step.play_bot(self.decision.seat, self.action)

    def refused(self, refusal: Refusal) -> None:
        self.thought()
