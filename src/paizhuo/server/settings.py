"""How a server is set up."""

from dataclasses import dataclass
from pathlib import Path

from paizhuo.lobby.queues import CONFIRM_WITHIN
from paizhuo.protocol import HEARTBEAT_SECONDS
from paizhuo.table.clocks import GRACE

PAGE = Path(__file__).parent / "page"


class CannotServe(Exception):
    """Says in one line why the server did not start."""


@dataclass(frozen=True)
class Timing:
    """In seconds. Tests shorten these."""

    heartbeat: float = HEARTBEAT_SECONDS
    grace: float = GRACE  # before a bot plays for a player who has dropped
    take_back: float = 1.2  # before each move for a player who is there, so they can return
    bot: float = 10  # before a bot's move is given up; starting its process counts
    idle: float = 60  # before a table that nobody watches leaves memory
    confirm: float = CONFIRM_WITHIN
    long_poll: float = 50
    pulse: float = 0.5  # between renewals of a node's lease, and looks for changed players
    lease: float = 3  # before a silent node's tables may be taken


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    page: Path = PAGE
    art: Path | None = None
    database: str | None = None  # a PostgreSQL URL; without one, SQLite in `data`
    redis: str | None = None  # a URL, which makes this one node of a cluster
    proxies: tuple[str, ...] = ()  # the addresses or networks whose X-Forwarded-For counts
    address_limits: float = 1  # multiplies every limit on one address
    metrics_token: str | None = None  # without one, there is no /metrics
    timing: Timing = Timing()
