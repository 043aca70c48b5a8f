"""The tables in memory. Everything reaches a table through `send`, by its code."""

from collections.abc import Iterable

from paizhuo.server.audience import Watcher
from paizhuo.server.host import Host
from paizhuo.server.jobs import Job, Withdrawal
from paizhuo.server.services import Services
from paizhuo.table.player import Player


class Hosts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hosts: dict[str, Host] = {}

    def __len__(self) -> int:
        return len(self._hosts)

    def send(self, table: str, job: Job) -> None:
        """Hand the job to the table's host, which loads the table first if need be."""
        host = self._hosts.get(table)
        if host is None or host.ended:
            host = self._hosts[table] = Host(table, self._services)
        host.submit(job)

    def wake(self, tables: Iterable[str]) -> None:
        """Load tables that have something to do even if nobody comes."""
        for table in tables:
            self.send(table, Job())

    def withdraw(self, player: Player) -> None:
        for host in list(self._hosts.values()):
            if host.seats(player):
                host.submit(Withdrawal())

    def detach(self, watcher: Watcher) -> None:
        for table in list(watcher.watching):
            self._hosts[table].detach(watcher)

    def excuse(self, table: str, player: Player) -> None:
        self._hosts[table].restart_clocks(player)

    def numbers(self, watcher: Watcher) -> dict[str, int]:
        return {table: self._hosts[table].seq for table in watcher.watching}

    def relist(self) -> None:
        for host in self._hosts.values():
            host.relist()

    def restart_clocks(self) -> None:
        for host in list(self._hosts.values()):
            if host.clocks.deadlines:
                host.restart_clocks()

    def abandon(self) -> None:
        hosts, self._hosts = self._hosts, {}
        for host in hosts.values():
            host.end()

    def tick(self, now: float) -> None:
        alarms = self._services.alarms
        for table in alarms.ringing(now):
            host = self._hosts.get(table)
            if host and (now < host.due or host.tick(now)):
                alarms.ring_by(table, host.due)
            elif host:
                del self._hosts[table]
