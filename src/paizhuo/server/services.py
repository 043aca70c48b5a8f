"""What a node's hosts and its lobby share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from paizhuo.server.alarms import Alarms
from paizhuo.server.bots import Bots
from paizhuo.server.cluster.post import Post
from paizhuo.server.database import Database
from paizhuo.server.directory import Directory
from paizhuo.server.reception import Reception
from paizhuo.server.settings import Timing
from paizhuo.server.tasks import Tasks
from paizhuo.table.step import Entropy


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    directory: Directory
    post: Post
    reception: Reception
    bots: Bots
    tasks: Tasks
    timing: Timing
    now: Callable[[], float]
    entropy: Entropy
    alarms: Alarms = field(default_factory=Alarms)
