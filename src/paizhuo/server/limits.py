"""How much one player or one address may ask of a node. docs/limits.md states the same."""

import logging
import math
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from paizhuo.engine import Refusal
from paizhuo.protocol.codes import Code
from paizhuo.server.addresses import Addresses, is_nearby
from paizhuo.server.meters import Meter, Occupancy, Rate
from paizhuo.server.metrics import counts

log = logging.getLogger(__name__)

SOCKETS_PER_PLAYER = 32  # a phone on a bad line leaves a dead one behind every few seconds
SOCKETS_PER_ADDRESS = 1000
CONNECTIONS_PER_ADDRESS = 1000  # plain HTTP, of which a browser opens six
UNFINISHED_TABLES = 100


class Limit(NamedTuple):
    name: str
    player: Rate | None
    address: Rate | None


# On the socket
NEW_SOCKETS = Limit("new_sockets", None, Rate(2000, 3000))
COMMANDS = Limit("commands", Rate(1000, 12_000), Rate(5000, 60_000))
REFUSALS = Limit("refusals", Rate(300, 1200), None)
LOOKUPS = Limit("lookups", Rate(200, 6000), Rate(1500, 12_000))
WRONG_CODES = Limit("wrong_codes", Rate(30, 6), Rate(600, 60))
NEW_TABLES = Limit("new_tables", Rate(100, 3000), Rate(1000, 12_000))
TABLE_CHANGES = Limit("table_changes", Rate(120, 300), None)
CHAT = Limit("chat", Rate(20, 60), Rate(1200, 3600))
INVITATIONS = Limit("invitations", Rate(30, 20), Rate(600, 600))
HINTS = Limit("hints", Rate(30, 60), Rate(300, 360))
# Over HTTP
REQUESTS = Limit("requests", None, Rate(20_000, 18_000))
GUESTS = Limit("guests", None, Rate(1000, 12))
PASSWORDS = Limit("passwords", None, Rate(180, 30))
TRANSFERS = Limit("transfers", None, Rate(180, 12))
ACCOUNT_CHANGES = Limit("account_changes", Rate(60, 30), None)
COSTLY = Limit("costly", None, Rate(300, 120))
REVIEWS = Limit("reviews", None, Rate(120, 12))
# Wrong passwords for one account: each address has some of its own, and all share the rest.
OWN_TRIES, SHARED_TRIES = Rate(3, 0.1), Rate(10, 1)

UNMETERED = frozenset({"act", "ready"})  # playing is free; only its refusals count
_BY_COMMAND = {
    "create": NEW_TABLES,
    "say": CHAT,
    "invite": INVITATIONS,
    "hint": HINTS,
    **dict.fromkeys(("bot", "configure", "kick", "takeover"), TABLE_CHANGES),
}
_OUR_FAULT = {
    code.name for code in (Code.unavailable, Code.not_saved, Code.server_error, Code.table_stopped)
}


class Limits:
    """Its checks raise Refusal. An `address` is one that `addresses.of` gave; a `player`, an ID."""

    def __init__(
        self,
        proxies: Iterable[str] = (),
        scale: float = 1,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.addresses = Addresses(proxies)
        self.sockets = Occupancy(SOCKETS_PER_ADDRESS * scale)
        self.connections = Occupancy(CONNECTIONS_PER_ADDRESS * scale)
        self._scale, self._now = scale, now
        self._meters: dict[str, tuple[Meter | None, Meter | None]] = {}
        self._own_tries, self._shared_tries = Meter(OWN_TRIES), Meter(SHARED_TRIES)
        self._warnings = Meter(Rate(1, 1))

    def spend(self, limit: Limit, address: str, player: str | None = None) -> None:
        """Count one against both, or refuse and count nothing."""
        now, meters = self._now(), self._meters_of(limit, address, player)
        self._check(limit, meters, address, now)
        for meter, key in meters:
            meter.spend(key, now)

    def socket_opened(self, address: str) -> None:
        """Even after a refusal, `socket_closed` must follow."""
        if not self.sockets.enter(address):
            self.report("sockets", address)
            raise Code.too_many_sockets.refusal()
        self.spend(NEW_SOCKETS, address)

    def socket_closed(self, address: str) -> None:
        self.sockets.leave(address)

    def command(self, kind: str, address: str, player: str) -> None:
        """Before a command whose kind is not UNMETERED."""
        self.spend(COMMANDS, address, player)
        if limit := _BY_COMMAND.get(kind):
            self.spend(limit, address, player)

    def lookup(self, address: str, player: str) -> None:
        """Before any command to a table that the socket does not watch: the code may be a guess."""
        meters = self._meters_of(WRONG_CODES, address, player)
        self._check(WRONG_CODES, meters, address, self._now())
        self.spend(LOOKUPS, address, player)

    def refused(self, code: str, address: str, player: str | None) -> bool:
        """Count a refusal on a socket, or with "" a needless resend. True: end the socket."""
        counts.refusals[code or "resent"] += 1
        if code in _OUR_FAULT:
            return False
        if code == Code.unknown_table.name:
            # Guesses that were sent together are all paid for, by a longer wait for the next.
            for meter, key in self._meters_of(WRONG_CODES, address, player):
                meter.spend(key, self._now())
        try:
            self.spend(REFUSALS, address, player or address)
        except Refusal:
            return True
        return False

    @contextmanager
    def password_try(self, address: str, account: str) -> Iterator[None]:
        """Costs a try unless the block succeeds. Strangers elsewhere cannot use up the owner's."""
        now, meter, key = self._now(), self._own_tries, f"{account} {address}"
        if own_wait := meter.wait(key, now):
            meter, key = self._shared_tries, account
            if wait := meter.wait(key, now):
                self.report("password_tries", None)
                raise _too_fast(min(wait, own_wait))
        meter.spend(key, now)
        yield
        meter.refund(key)

    def report(self, limit: str, address: str | None) -> None:
        """A limit was met. If by a whole address, the host hears of it, once a minute at most."""
        counts.limited[limit] += 1
        now = self._now()
        if address and not self._warnings.wait(limit, now):
            self._warnings.spend(limit, now)
            advice = " If it is a proxy, it must send X-Forwarded-For and be named in --proxies."
            near = is_nearby(address)
            log.warning("%s has met the limit on %s.%s", address, limit, advice if near else "")

    def _meters_of(self, limit: Limit, address: str, player: str | None) -> list[tuple[Meter, str]]:
        if limit.name not in self._meters:
            self._meters[limit.name] = (
                limit.player and Meter(limit.player),
                limit.address and Meter(limit.address.times(self._scale)),
            )
        pairs = zip(self._meters[limit.name], (player, address), strict=True)
        return [(meter, key) for meter, key in pairs if meter is not None and key]

    def _check(
        self, limit: Limit, meters: list[tuple[Meter, str]], address: str, now: float
    ) -> None:
        for meter, key in meters:
            if wait := meter.wait(key, now):
                self.report(limit.name, address if limit.address and key == address else None)
                raise _too_fast(wait)


def check_tables(unfinished: Collection[str], new: str) -> None:
    """Before a `create`. A resent one finds its own table among the player's."""
    if len(unfinished) >= UNFINISHED_TABLES and new not in unfinished:
        raise Code.too_many_tables.refusal()


def _too_fast(wait: float) -> Refusal:
    seconds = math.ceil(wait)
    refusal = Code.too_fast.refusal(f"Too many in a short time. Try again in {seconds} s.")
    refusal.about = {"retry_after": seconds}
    return refusal
