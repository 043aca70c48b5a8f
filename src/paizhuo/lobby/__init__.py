"""Finding a game: who is online, the queues, invitations and the list of public tables.

There is no I/O here, and time is passed in. Nothing is stored: after a restart, clients that
were seeking ask again.
"""

from collections.abc import Callable
from typing import TypeAlias

from paizhuo.protocol.messages import LobbyMessage
from paizhuo.table.player import Player

Tell: TypeAlias = Callable[[Player, LobbyMessage], None]
