"""The tables in memory. Everything reaches a table through `send`, by its code."""

from paizhuo.server.audience import Watcher
from paizhuo.server.host import Host, Services
from paizhuo.server.jobs import Job


class Hosts:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._hosts: dict[str, Host] = {}

    def __len__(self) -> int:
        return len(self._hosts)

    def send(self, table: str, job: Job) -> None:
        """Hand the job to the table's host, which loads the table first if need be."""
        host = self._hosts.get(table)
        if host is None:
            host = self._hosts[table] = Host(table, self._services)
        host.submit(job)

    def detach(self, watcher: Watcher) -> None:
        for table in list(watcher.watching):
            self._hosts[table].detach(watcher)

    def numbers(self, watcher: Watcher) -> dict[str, int]:
        return {table: self._hosts[table].seq for table in watcher.watching}

    def tick(self, now: float) -> None:
        # One sweep for all is cheaper than a timer for each move.
        for host in [host for host in self._hosts.values() if host.due <= now]:
            if not host.tick(now):
                del self._hosts[host.id]
