"""Putting players, tables and matches into a store, as a server would."""

import os
import secrets

from paizhuo import Match
from paizhuo.store import credentials, logs, players
from paizhuo.store.schema import metadata
from paizhuo.table import opening
from paizhuo.table.decide import decide
from paizhuo.table.step import Step


def write(store, work, *args):
    (outcome,) = store.commit([lambda connection: work(connection, *args)])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def read(store, query, *args):
    return store.read(lambda connection: query(connection, *args))


def claim(store, table):
    return write(store, logs.claim, [table], "")[0]


def authenticate(store, hash):
    return write(store, credentials.authenticate, [hash])[0]


def execute(store, statement):
    write(store, lambda connection: connection.execute(statement).close())


def everything(store):
    """Each table's rows. As text, so that the order of keys counts, and 1 is not 1.0."""

    def rows(connection, table):
        return sorted(repr(tuple(row)) for row in connection.execute(table.select()))

    return {name: read(store, rows, table) for name, table in metadata.tables.items()}


def person(store, name="Ada"):
    return read(store, players.load_players, [write(store, players.add_player, name, 0)])[0]


class Hosted:
    """A table whose steps go into the store."""

    def __init__(self, store, step):
        self.store, self.table, self.id, self.seq = store, step.table, step.table.id, 0
        assert store.commit([self._append(step)]) == [None]

    def prepare(self, player, t, **fields):
        step = Step(self.table, os.urandom)
        decide(step, player, {"t": t, "match": self.table.number, **fields})
        return self._append(step)

    def do(self, player, t, **fields):
        assert self.store.commit([self.prepare(player, t, **fields)]) == [None]

    def start(self):
        for player in list(self.table.persons.values()):
            self.do(player, "ready", nonce="n", commitment=self.table.commitment)
        return self

    def _append(self, step):
        self.seq = self.table.number_entry(None)
        return logs.Append(step, 0, self.seq, None, "")


def waiting(store, owner, game="doudizhu"):
    step = opening.create(secrets.token_hex(4), owner, {"game": game}, None, os.urandom)
    return Hosted(store, step)


def playing(store, *people):
    """A rated match of Qianqiuxi."""
    options = dict(Match("qianqiuxi").options)
    step = opening.match_up(secrets.token_hex(4), "qianqiuxi", options, people, os.urandom)
    return Hosted(store, step).start()


def finished(store, winner, loser):
    hosted = playing(store, winner, loser)
    hosted.do(loser, "resign")
    return hosted
