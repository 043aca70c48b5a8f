"""Which nodes of a cluster are alive. A node's one lease covers all the tables that it hosts."""

from typing import NamedTuple

from sqlalchemy import Connection, Double, func, literal, select

from paizhuo.store.schema import nodes

# The database's clock is the only one that all nodes share.
_NOW = func.date_part("epoch", func.clock_timestamp(), type_=Double)


class Member(NamedTuple):
    id: str
    silence: float  # seconds since it renewed its lease


class Lapsed(Exception):
    """The lease ran out, and other nodes may have taken its tables."""


def join(connection: Connection, id: str) -> None:
    connection.execute(nodes.insert().values(id=id, joined=_NOW, seen=_NOW))


def leave(connection: Connection, id: str) -> None:
    connection.execute(nodes.delete().where(nodes.c.id == id))


def renew(connection: Connection, id: str, lease: float) -> list[Member]:
    """Extend the node's lease and end those that ran out. Gives the living, oldest first.

    A node is alive exactly while its row exists, so no two nodes can disagree about a death.
    """
    if not connection.execute(nodes.update().where(nodes.c.id == id).values(seen=_NOW)).rowcount:
        raise Lapsed
    # A node that froze in mid-renewal holds the lock on its row, and must not hold up this one.
    late = select(nodes.c.id).where(nodes.c.seen < _NOW - literal(lease))
    connection.execute(nodes.delete().where(nodes.c.id.in_(late.with_for_update(skip_locked=True))))
    living = select(nodes.c.id, _NOW - nodes.c.seen).order_by(nodes.c.joined, nodes.c.id)
    return [Member(*row) for row in connection.execute(living)]
