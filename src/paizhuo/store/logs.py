"""Tables' logs: appending to them, and taking them over.

All entries go at the end of one list, and each names the one before it at its table. An index by
table would instead make every move of a commit rewrite a page of its own.
"""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.json import Decoder, encode
from sqlalchemy import (
    CTE,
    BindParameter,
    Connection,
    Executable,
    Text,
    bindparam,
    cast,
    exists,
    func,
    literal,
    select,
    true,
)

from paizhuo.engine import Content
from paizhuo.store import sql
from paizhuo.store.contents import load_content
from paizhuo.store.players import load_players
from paizhuo.store.results import store_results, store_saves
from paizhuo.store.schema import entries, heads, nodes, tables
from paizhuo.store.summaries import summarise
from paizhuo.table.facts import Entry, people_in
from paizhuo.table.player import Player
from paizhuo.table.step import Step

_ADD = """INSERT INTO entries (previous, number, table_id, seq, command, facts, speaker_id)
    SELECT heads.entry, new.* FROM (VALUES {}) AS new JOIN heads ON heads.table_id = new.column2"""
# This locks the heads, so a claim either waits for this commit or makes it fail.
_ADVANCE = """UPDATE heads SET seq = new.column3, entry = new.column4 FROM (VALUES {}) AS new
    WHERE heads.table_id = new.column1
    AND heads.epoch = new.column2 AND heads.seq = new.column3 - 1"""

_IDS: BindParameter[list[str]] = bindparam("ids")
_HOSTED = exists().where(nodes.c.id == tables.c.host)


class StaleHost(Exception):
    """Another host has taken the table since this one read it, or it has been pruned."""


class Damaged(Exception):
    """The database answers, but a table's log makes no sense."""


class Append:
    """A step to store. Its table must not change until the commit has ended."""

    __slots__ = ("epoch", "node", "row", "seq", "step")

    def __init__(
        self, step: Step, epoch: int, seq: int, command: str | None, node: str | None
    ) -> None:
        """`command` is a digest, and `node` the table's host if it has one."""
        self.step, self.epoch, self.seq, self.node = step, epoch, seq, node
        # Made now, while the step is in this core's cache and not that of the writing thread.
        first = step.facts[0]
        speaker = first["player"] if first["t"] == "said" else None
        self.row = step.table.id, seq, command, encode(step.facts).decode(), speaker


class Elsewhere(NamedTuple):
    node: str


class Claim(NamedTuple):
    epoch: int
    content: Content
    log: list[Entry]
    people: list[Player]


def append_all(connection: Connection, appends: Sequence[Append]) -> None:
    """Store the entries, with the results, ratings and awards that they bring."""
    if not appends:
        return
    numbers = sql.reserve(connection, entries.c.number, len(appends))
    rows, advances, eventful = [], [], []
    for number, append in zip(numbers, appends, strict=True):
        rows.append((number, *append.row))
        advances.append((append.row[0], append.epoch, append.seq, number))
        if not append.step.routine:
            eventful.append((append.step, append.node))
    opened = [step.table.id for step, _ in eventful if step.table.seq == 1]
    if opened:
        sql.insert(
            connection,
            heads,
            [{"table_id": id, "epoch": 0, "seq": 0, "entry": None} for id in opened],
        )
    sql.run(connection, _ADD, "(?, ?, ?, ?, ?, ?)", rows)
    if sql.run(connection, _ADVANCE, "(?, ?, ?, ?)", advances) != len(appends):
        raise StaleHost
    if eventful:
        summarise(connection, [(step.table, node) for step, node in eventful])
        store_results(connection, [step.table for step, _ in eventful if step.finished])
        store_saves(connection, [step for step, _ in eventful if step.saves])


def claim(connection: Connection, ids: Sequence[str], node: str) -> list[Claim | Elsewhere | None]:
    """Read each table, and make the appends of any earlier host fail; unless that host is alive.

    `node` is empty for a server that is alone.
    """
    # Only what is taken gets locked, so asking where a table is does not hold up its host.
    free = (tables.c.host == node) | ~_HOSTED if node else true()
    take = tables.update().where(tables.c.id.in_(ids), free).values(host=node)
    taken = {
        row[0]: row[1] for row in connection.execute(take.returning(*tables.c["id", "content_id"]))
    }
    found: dict[str, Claim | Elsewhere] = {}
    if taken:
        try:
            found |= _read(connection, taken)
        except (ValueError, LookupError, TypeError) as error:
            raise Damaged from error
    if node and (rest := [id for id in ids if id not in taken]):
        hosts = select(tables.c.id, tables.c.host).where(tables.c.id.in_(rest))
        # One that has come into being since is left for the next attempt to find.
        found |= {id: Elsewhere(host) for id, host in connection.execute(hosts) if host}
    return [found.get(id) for id in ids]


def rated_orphans(connection: Connection, *, alone: bool = False) -> Sequence[str]:
    """The rated matches that have no host. They must end even if nobody comes back."""
    query = select(tables.c.id).where(tables.c.rated == true(), tables.c.phase == "playing")
    return connection.scalars(query if alone else query.where(~_HOSTED)).all()


def erase(connection: Connection, ids: Collection[str]) -> None:
    """Delete these tables' logs."""
    whole = entries.c.number.in_(select(_chain(whole=True).c.number))
    connection.execute(entries.delete().where(whole), {"ids": list(ids)})
    connection.execute(heads.delete().where(heads.c.table_id.in_(ids)))


def _chain(*, whole: bool) -> CTE:
    """The entries of the tables `ids`: all, or as far back as a host needs."""
    first = (literal(1) if whole else tables.c.first_needed).label("first")
    last = heads.join(tables, tables.c.id == heads.c.table_id).join(
        entries, entries.c.number == heads.c.entry
    )
    start = select(entries, first).select_from(last).where(heads.c.table_id.in_(_IDS))
    chain = start.cte("chain", recursive=True, nesting=whole)
    earlier = select(entries, chain.c.first).join(chain, entries.c.number == chain.c.previous)
    return chain.union_all(earlier.where(chain.c.seq > chain.c.first))


def _needed() -> Executable:
    """Each table's entries as one piece of JSON, since SQLite lets go of the GIL for every row."""
    chain = _chain(whole=False).c
    command = func.coalesce(literal('"') + chain.command + '"', "null")  # a digest is in hex
    entry = literal("[") + cast(chain.seq, Text) + "," + command + "," + chain.facts + "]"
    return select(chain.table_id, func.aggregate_strings(entry, ",")).group_by(chain.table_id)


_NEEDED, _LOG = _needed(), Decoder(list[tuple[int, str | None, Any]])
_RAISE = (
    heads.update()
    .where(heads.c.table_id.in_(_IDS))
    .values(epoch=heads.c.epoch + 1)
    .returning(heads.c.table_id, heads.c.epoch)
)


def _read(connection: Connection, contents: dict[str, str]) -> dict[str, Claim]:
    wanted = {"ids": list(contents)}
    epochs = connection.execute(_RAISE, wanted).all()
    logs: dict[str, list[Entry]] = {id: [] for id in contents}
    for id, text in connection.execute(_NEEDED, wanted):
        logs[id] = _LOG.decode(f"[{text}]")
    named = {id: people_in(log) for id, log in logs.items()}
    people = {each.id: each for each in load_players(connection, set().union(*named.values()))}
    claims = {}
    for id, epoch in epochs:
        content = load_content(connection, contents[id])
        if content is None:
            raise Damaged
        claims[id] = Claim(epoch, content, sorted(logs[id]), [people[each] for each in named[id]])
    return claims
