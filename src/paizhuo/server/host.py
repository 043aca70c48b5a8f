"""One table's single writer: it takes jobs in order, stores each step, and only then tells."""

import asyncio
import logging
import math
import traceback
from collections import deque
from functools import lru_cache, partial
from typing import Any

from paizhuo.engine import Refusal, Seen
from paizhuo.lobby.listing import Listed, describe
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Watch
from paizhuo.server.audience import Audience, Receipt, Watcher
from paizhuo.server.jobs import BotMove, Job, RollCall, Timeouts, Withdrawal
from paizhuo.server.logs import describe_failure
from paizhuo.server.metrics import counts
from paizhuo.server.services import Services
from paizhuo.store.logs import Append, Claim, Damaged, Elsewhere, claim
from paizhuo.store.store import Bulk, Part
from paizhuo.table.clocks import Clocks, Decision
from paizhuo.table.player import Player
from paizhuo.table.step import Step
from paizhuo.table.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER = 0.5


class Host:
    due: float  # when `tick` next has something to do

    def __init__(self, id: str, services: Services) -> None:
        self.id = id
        self.services = services
        self._jobs: deque[Job] = deque()
        self._audience = Audience(id)
        self._table: Table | None = None
        self._epoch: int | None = None  # None until the log has been read
        self._busy = False  # a read or a commit is in flight, or a retry is awaited
        self._retrying = False
        self._stopped = False
        self._thinking: set[Decision] = set()
        self._listed: Listed | None = None
        self.ended = False  # the table is no longer this node's
        self.clocks = Clocks(services.timing.grace)
        self.seq = 0  # the last number that was told
        self._wake_at(0.0)

    def submit(self, job: Job) -> None:
        self._jobs.append(job)
        self._work()

    def tick(self, now: float) -> bool:
        """Do what is due. Returns False once the host may leave memory."""
        if self.ended:
            return False
        if self._retrying:
            self._retrying = self._busy = False
            self._work()
        elif self._busy:
            pass
        elif self.clocks.deadlines:
            self.submit(Timeouts(now))
        elif not self._audience and not self._thinking:
            return False
        return True

    def attach(self, table: Table, watcher: Watcher, wish: Watch | None) -> None:
        """From a job's `done`: show the table to the watcher from now on."""
        if not watcher.open:
            return
        table.admitted.add(watcher.player.id)
        arrived = self._audience.add(table, watcher, wish)
        now = self._settle(table)
        self._audience.show(table, self.clocks, now, only=watcher)
        if arrived:
            self._audience.show_presence(table, self.clocks, now, watcher.player, skip=watcher)

    def detach(self, watcher: Watcher) -> None:
        self._audience.remove(watcher)
        if watcher.player not in self._audience.present:
            self.submit(RollCall(watcher.player))

    def show_attendance(self, table: Table, player: Player | None) -> None:
        now = self._settle(table)
        self._audience.show_presence(table, self.clocks, now, player)

    def seats(self, player: Player) -> bool:
        return self._table is not None and self._table.seat_of(player) is not None

    def relist(self) -> None:
        """Tell a new lobby what the last one knew."""
        if self._listed:
            self.services.reception.relist(self.id, self._listed)

    def restart_clocks(self, *cut_off: Player) -> None:
        self.clocks.excuse(cut_off)
        self.submit(RollCall(None))

    def end(self) -> None:
        """Do nothing more, whatever is in flight."""
        self.ended = self._busy = True
        self._wake_at(0.0)
        self._jobs.clear()
        self._audience.dismiss()

    def _work(self) -> None:
        while not self._busy:
            if self._epoch is None and not self._stopped:
                self._busy = True
                claims = _claims_by(self.services.post.me)
                self.services.database.submit(Part(claims, self.id), self._loaded)
            elif self._jobs:
                job = self._jobs.popleft()
                # A job may submit another, which must wait until this one has ended.
                self._busy = True
                self._busy = self._begin(job)
            else:
                return

    def _begin(self, job: Job) -> bool:
        """Run the job, and say whether it left a commit in flight."""
        table, step = self._table, None
        try:
            if self._stopped:
                raise Code.table_stopped.refusal()
            if table and job.digest in table.answered:
                job.done(self, table, table.answered[job.digest])
                job.resent()
                return False
            if job.failed:
                raise Code.not_saved.refusal()
            if table is None:
                step = job.open(self)
            else:
                step = Step(table, self.services.entropy)
                job.decide(self, step)
            if not step.facts:
                job.done(self, step.table, step.table.seq)
                return False
            assert self._epoch is not None
            seq = step.table.number_entry(job.digest)
            append = Append(step, self._epoch, seq, job.digest, self.services.post.me)
        except Exception as error:
            if isinstance(error, Refusal) and not (step and step.facts):
                job.refused(error)
            elif table is None:
                _log_failure("A table could not be opened", error)
                job.refused(Code.table_stopped.refusal())
            else:
                self._stop(error)
                job.refused(Code.table_stopped.refusal())
            return False
        self._table = step.table
        self.services.database.submit(append, partial(self._committed, job, step))
        return True

    def _committed(self, job: Job, step: Step, error: Exception | None) -> None:
        if self.ended:
            return
        if error:
            # Memory is ahead of the log, or perhaps not. Only the log can say.
            job.failed = True
            self._jobs.appendleft(job)
            self._retry_later(error)
            return
        try:
            if not self._tell(step, job.receipt):
                job.done(self, step.table, step.table.seq)
        except Exception as failure:
            self._stop(failure)
            job.refused(Code.table_stopped.refusal("That was stored, but the game then failed."))
        self._busy = False
        self._work()

    def _tell(self, step: Step, receipt: Receipt | None) -> bool:
        """Says whether the receipt went out with the news."""
        table, audience, fact = step.table, self._audience, step.facts[0]
        self.seq = table.seq
        if fact["t"] == "acted":
            counts.moves += 1
            if step.routine:
                now = self.services.now()
                self.clocks.turn(table, now)
                self._schedule(table, now)
                return audience.show_move(table, self.clocks, now, receipt)
        step.remember_saves()  # again, in case the players were read afresh during the commit
        if fact["t"] == "acted" and step.finished and audience.follows_by_update(table):
            return audience.show_move(table, self.clocks, self._settle(table), receipt)
        if step.routine and fact["t"] == "said":
            audience.show_remark(table)
        elif step.routine and fact["t"] == "readied" and not self.clocks.deadlines:
            audience.show_readiness(table, fact["seat"])
        else:
            self._show_afresh(table)
        return False

    def _show_afresh(self, table: Table) -> None:
        self._audience.expel_unwelcome(table)
        self._audience.show(table, self.clocks, self._settle(table))

    def _loaded(self, found: Claim | Elsewhere | Exception | None) -> None:
        if self.ended:
            return
        if isinstance(found, Elsewhere):
            for job in list(self._jobs):
                job.elsewhere(self.id, found.node)
            self._audience.restart()
            self.end()
            return
        if isinstance(found, Damaged):
            self._stop(found)
        elif isinstance(found, Exception):
            while self._jobs:
                self._jobs.popleft().refused(Code.unavailable.refusal())
            self._retry_later(found)
            return
        elif found:
            self._restore(found)
        else:  # it never was, or has been pruned
            self._epoch = 0
            self._wake_at(0.0)
            self._audience.dismiss(Code.unknown_table)
            self._list(None)
        self._busy = False
        self._work()

    def _restore(self, found: Claim) -> None:
        self._epoch, people = found.epoch, map(self.services.directory.adopt, found.people)
        try:
            self._table = Table.restore(self.id, found.log, found.content, people)
            self._table.admitted.update(player.id for player in self._audience.present)
            self.seq = self._table.seq
            self.clocks.excuse(self._table.persons.values())
            self._show_afresh(self._table)
            self._jobs.appendleft(Withdrawal())
        except Exception as error:
            self._stop(error)

    def _settle(self, table: Table) -> float:
        """Bring the clocks, the bots and the lobby up to date; returns the time."""
        now, present = self.services.now(), self._audience.present
        self.clocks.update(table, present, now)
        self._schedule(table, now)
        self._list(describe(table, present))
        return now

    def _schedule(self, table: Table, now: float) -> None:
        services, clocks, present = self.services, self.clocks, self._audience.present
        if clocks.deadlines:
            self._wake_at(min(clocks.deadlines.values())[0])
        else:
            self._wake_at(math.inf if present else now + services.timing.idle)
        for decision in clocks.bots:
            if table.match and decision not in self._thinking:
                self._thinking.add(decision)
                seat, seen = table.seats[decision.seat], table.match.seen(decision.seat)
                may_return = seat.player in present and seat.takeover != "resigned"
                wait = services.timing.take_back if may_return else 0
                services.tasks.start(self._think(table.game.name, seat.level, decision, seen, wait))

    async def _think(
        self, game: str, level: str, decision: Decision, seen: Seen[Any, Any], wait: float
    ) -> None:
        # Against bots the whole match would otherwise be over before a tap could take it back.
        await asyncio.sleep(wait)
        action = await self.services.bots.choose(game, level, seen)
        self.submit(BotMove(decision, action, partial(self._thinking.discard, decision)))

    def _forget(self, due_in: float) -> None:
        self._table = self._epoch = None
        self.clocks = Clocks(self.services.timing.grace)  # an outage costs nobody time
        self._wake_at(self.services.now() + due_in)

    def _wake_at(self, time: float) -> None:
        self.due = time
        self.services.alarms.ring_by(self.id, time)

    def _retry_later(self, error: Exception) -> None:
        log.error("The database failed a table: %s", describe_failure(error))
        self._forget(RETRY_AFTER)
        self._retrying = True

    def _stop(self, error: Exception) -> None:
        """The rules or the log failed. Nothing is stored, and it is tried again after a while."""
        _log_failure("A table is stopped", error)
        self._stopped = True
        self._forget(self.services.timing.idle)
        self._audience.dismiss(Code.table_stopped)
        self._list(None)

    def _list(self, listed: Listed | None) -> None:
        if listed != self._listed:
            self._listed = listed
            self.services.reception.relist(self.id, listed)


@lru_cache(1)
def _claims_by(node: str) -> Bulk:
    """The same object for each table, which is what lets their claims go together."""
    return partial(claim, node=node)


def _log_failure(what: str, error: Exception) -> None:
    # The text of an error from the rules may quote hidden cards; where it came from cannot.
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, where)
