import os

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from paizhuo.store import logs, players
from paizhuo.store.schema import metadata
from paizhuo.store.store import Store
from paizhuo.table import opening
from paizhuo.table.decide import decide
from paizhuo.table.facts import Entry
from paizhuo.table.step import Step


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "new" / "folder")
    yield store
    store.close()


def opened(store, id):
    (ada,) = store.commit([lambda c: players.load_players(c, [players.add_player(c, "Ada", 0)])[0]])
    step = opening.create(id, ada, {"game": "doudizhu"}, None, os.urandom)
    assert store.commit([logs.Append(step, 0, Entry(1, None, step.facts))]) == [None]
    return step.table


def remark(table, epoch, seq):
    step = Step(table, os.urandom)
    decide(step, table.owner, {"t": "say", "text": "hi"})
    return logs.Append(step, epoch, Entry(seq, None, step.facts))


def test_the_migrations_make_the_schema(store):
    assert store.read(lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


def test_a_commit_waits_for_the_disk(store):
    def settings(connection):
        pragmas = ("journal_mode", "synchronous")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]

    assert store.commit([settings]) == [["wal", 2]]  # 2 is FULL


def test_a_stale_host_or_a_repeated_number_fails_only_its_own_table(store):
    tables = [opened(store, id) for id in "ABCD"]
    store.commit([lambda connection: logs.claim(connection, "B")])
    appends = [remark(table, 0, seq) for table, seq in zip(tables, (2, 2, 1, 2), strict=True)]
    outcomes = [type(outcome).__name__ for outcome in store.commit(appends)]
    assert outcomes == ["NoneType", "StaleHost", "IntegrityError", "NoneType"]
    claims = store.commit([lambda connection, id=id: logs.claim(connection, id) for id in "ABCD"])
    assert [len(claim.log) for claim in claims] == [2, 1, 1, 2]
