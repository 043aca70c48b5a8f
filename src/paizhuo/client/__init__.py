"""Playing on a server from Python."""

from paizhuo.client.client import Client, connect
from paizhuo.client.table import Table, Turn, UnfairDeal

__all__ = ["Client", "Table", "Turn", "UnfairDeal", "connect"]
