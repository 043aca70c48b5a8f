"""Opening a store and committing to it, on both databases."""

import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from paizhuo.engine import Content
from paizhuo.store import contents, players
from paizhuo.store.backend import REVISIONS, migrate
from paizhuo.store.schema import metadata
from paizhuo.store.store import CannotOpen, Part, Store, locate
from tests.store.filling import (
    claim,
    everything,
    execute,
    person,
    read,
    waiting,
    write,
)


def test_the_migrations_make_the_schema(store):
    def migrate_from_nothing(connection):
        metadata.drop_all(connection)
        connection.execute(text("DELETE FROM alembic_version"))
        migrate(connection)
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert store.commit([migrate_from_nothing]) == [[]]


def test_parts_are_worked_on_together_and_a_bad_one_fails_alone(store):
    calls = []

    def invert(connection, numbers):
        calls.append(numbers)
        return [1 / number for number in numbers]

    jobs = [Part(invert, 1), lambda _: "between", Part(invert, 2), Part(invert, 4)]
    assert store.commit(jobs) == [1, "between", 0.5, 0.25]
    assert calls == [[1, 2, 4]]
    first, bad, last = store.commit([Part(invert, number) for number in (1, 0, 2)])
    assert (first, type(bad), last) == (1, ZeroDivisionError, 0.5)


def test_the_migrations_are_named_after_their_revisions():
    config = Config()
    config.set_main_option("script_location", "paizhuo.store:migrations")
    newest_first = ScriptDirectory.from_config(config).walk_revisions()
    assert [script.revision for script in newest_first] == REVISIONS[::-1]


def test_a_new_or_current_database_opens_without_alembic(folder, url):
    program = f"""
import pathlib, sys
from paizhuo.store.store import Store
for _ in range(2):
    Store(pathlib.Path({str(folder)!r}), {url!r}).close()
print("alembic" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_second_server_is_refused_until_the_first_stops(store, folder, url):
    with pytest.raises(CannotOpen, match="Another server"):
        Store(folder, url)
    ada = person(store)
    store.close()
    with closing(Store(folder, url)) as second:
        assert read(second, players.find_players, "ada") == [ada.id]


def test_a_database_from_a_newer_release_is_refused_untouched(store, folder, url):
    person(store)
    execute(store, text("UPDATE alembic_version SET version_num = '9999'"))
    before = everything(store)
    store.close()
    with pytest.raises(CannotOpen, match="newer release"):
        Store(folder, url)
    with pytest.raises(CannotOpen, match="newer release"), locate(folder, url).used() as backend:
        backend.visit(writes=True)
    assert everything(store) == before
    assert store.read(lambda c: c.scalar(text("SELECT * FROM alembic_version"))) == "9999"
    store.close()


def test_a_commit_to_sqlite_waits_for_the_disk(folder):
    def settings(connection):
        pragmas = ("journal_mode", "synchronous")
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]

    with closing(Store(folder)) as store:
        assert write(store, settings) == ["wal", 2]  # 2 is FULL


def test_a_stale_host_or_a_repeated_number_fails_only_its_own_table(store):
    ada = person(store)
    tables = [waiting(store, ada) for _ in range(4)]
    claim(store, tables[1].id)
    tables[2].do(ada, "say", text="first")
    tables[2].table.seq -= 1
    outcomes = store.commit([table.prepare(ada, "say", text="hi") for table in tables])
    names = [type(outcome).__name__ for outcome in outcomes]
    assert names == ["NoneType", "StaleHost", "StaleHost", "NoneType"]
    assert [len(claim(store, table.id).log) for table in tables] == [2, 1, 2, 2]


def test_a_failed_job_leaves_nothing_and_the_others_are_stored_once(store):
    def add(connection, name):
        players.add_player(connection, name, 0)
        return 1 / len(name.strip("x"))

    names = ["a", "x", "b", "c", "xx"]
    outcomes = store.commit([lambda c, name=name: add(c, name) for name in names])
    assert [outcome == 1 for outcome in outcomes] == [True, False, True, True, False]
    assert [len(read(store, players.find_players, name)) for name in names] == [1, 0, 1, 1, 0]


def test_a_read_sees_one_snapshot(store):
    def twice(connection):
        before = players.find_players(connection, "Ada")
        write(store, players.add_player, "Ada", 0)
        return before, players.find_players(connection, "Ada")

    assert store.read(twice) == ([], [])


def test_json_comes_back_exactly(store):
    data = {"z": 1, "aa": [2**70, 1.0, 1e-7, None], "a": {"牌": "\0 \\u0000 😀 %s", "b": True}}
    write(store, contents.keep_content, Content("odd", data))
    write(store, contents.keep_content, Content("odd", data))
    assert repr(read(store, contents.load_content, "odd").data) == repr(data)
    assert read(store, contents.load_content, "none") is None
