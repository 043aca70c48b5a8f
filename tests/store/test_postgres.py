"""What only PostgreSQL brings: several nodes, and a database that can go away."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import DBAPIError

from paizhuo.engine import Content
from paizhuo.store import contents, credentials, history, players
from paizhuo.store.backend import REVISIONS
from paizhuo.store.store import CannotOpen, Store
from tests.store.filling import execute, person, playing, read, write
from tests.support.play import refused

WAITERS = text("SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'")


def add(connection):
    return players.add_player(connection, "Ada", 0)


def race(first, jobs, second, work):
    """Start `work` while the first node's jobs are uncommitted, and commit once it has to wait."""
    with ThreadPoolExecutor(1) as thread:
        rivals = []

        def linger(connection):
            rivals.append(rivals[0] if rivals else thread.submit(work))
            while not rivals[0].done() and not second.read(lambda c: c.scalar(WAITERS)):
                connection.execute(text("SELECT pg_sleep(0.01)"))

        assert first.commit([*jobs, linger])[-1] is None
        return rivals[0].result()


def test_nodes_share_a_database_but_not_with_a_lone_server(node, folder, database_url):
    nodes = node(), node()
    with pytest.raises(CannotOpen, match="Another server"):
        Store(folder, database_url)
    for each in nodes:
        each.close()
    alone = Store(folder, database_url.replace("postgresql:", "postgres:"))
    with closing(alone), pytest.raises(CannotOpen, match="Another server"):
        node()
    assert not folder.exists()


def test_nodes_that_start_together_make_the_tables_once(database_url):
    program = f"""
import sys
from paizhuo.store import postgres, store
print(flush=True)
input()
node = store.Store(None, {database_url!r}, shared=True)
print("open", flush=True)
sys.stdin.read()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    nodes = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(3)]
    for each in nodes:
        each.stdout.readline()
    for each in nodes:
        print(file=each.stdin, flush=True)
    said = [each.stdout.readline() for each in nodes]
    for each in nodes:
        each.communicate()
    assert said == ["open\n"] * 3  # making a table twice is an error


def test_a_migration_is_refused_while_older_nodes_run(node, monkeypatch):
    node()
    monkeypatch.setattr("paizhuo.store.postgres.REVISIONS", [*REVISIONS, "9999"])
    with pytest.raises(CannotOpen, match="stop every server of the older release"):
        node()


def test_an_older_node_that_was_cut_off_cannot_write_after_a_migration(node, postgres):
    old = node()
    execute(old, text("UPDATE alembic_version SET version_num = '9999'"))
    postgres.restart()
    with pytest.raises(CannotOpen, match="newer release"):
        write(old, add)


def test_connections_and_the_lock_come_back_after_a_restart(postgres, folder, database_url):
    with closing(Store(folder, database_url)) as store:
        ids = [person(store).id]
        postgres.restart()
        ids.append(write(store, add))
        assert read(store, players.find_players, "Ada") == sorted(ids)
        with pytest.raises(CannotOpen, match="Another server"):
            Store(folder, database_url)


def test_a_group_fails_at_once_while_the_database_is_down(node, postgres):
    store, attempts = node(), []
    event.listen(store._writer, "do_connect", lambda *_: attempts.append(1))
    postgres.stop()
    try:
        outcomes = store.commit([add] * 16)
    finally:
        postgres.start()
    assert [isinstance(outcome, DBAPIError) for outcome in outcomes] == [True] * 16
    assert len(attempts) == 1
    assert [write(store, add)] == read(store, players.find_players, "Ada")


def test_jobs_never_run_again_after_a_commit_whose_answer_was_lost(node, monkeypatch):
    store, commit = node(), psycopg.Connection.commit

    def lose_the_answer(connection):
        commit(connection)
        connection.close()
        raise psycopg.OperationalError("server closed the connection unexpectedly")

    with monkeypatch.context() as patch:
        patch.setattr(psycopg.Connection, "commit", lose_the_answer)
        outcomes = store.commit([add] * 4)
    assert [isinstance(outcome, DBAPIError) for outcome in outcomes] == [True] * 4
    assert len(read(store, players.find_players, "Ada")) == 4


def test_a_deadlock_is_retried(node):
    nodes = node(), node()
    ids = [person(nodes[0]).id for _ in nodes]
    locked, runs = {id: threading.Event() for id in ids}, []

    def cross(connection, mine, theirs):
        runs.append(mine)
        players.touch(connection, [mine])
        locked[mine].set()
        locked[theirs].wait()
        players.touch(connection, [theirs])
        return mine

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(write, nodes, [cross] * 2, ids, reversed(ids))) == ids
    assert len(runs) >= 3


def test_a_frozen_node_loses_its_locks_and_its_transaction(node):
    frozen, other = node(), node()
    ada, locked, awake = person(other), threading.Event(), threading.Event()

    def freeze(connection):
        players.set_looks(connection, ada.id, "Frozen", 0)
        locked.set()
        awake.wait()

    with ThreadPoolExecutor(1) as thread:
        outcomes = thread.submit(frozen.commit, [freeze])
        locked.wait()
        write(other, players.set_looks, ada.id, "Awake", 0)
        awake.set()
        assert isinstance(outcomes.result()[0], DBAPIError)
    assert read(other, players.find_players, "Awake") == [ada.id]


def test_no_statement_is_pipelined(node, monkeypatch):
    """PostgreSQL would never end the transaction of a node that froze inside a pipeline."""
    monkeypatch.delattr(psycopg.Cursor, "executemany")
    store = node()
    people = person(store), person(store)
    rename = text("UPDATE players SET name_key = 'x' WHERE id = :id")
    write(store, lambda connection: connection.execute(rename, [{"id": p.id} for p in people]))
    playing(store, *people).do(people[0], "resign")
    assert len(read(store, players.find_players, "x")) == 2


def test_two_nodes_race_for_a_user_name(node):
    one, two = node(), node()
    ada, bo = person(one), person(one)
    with refused("username_taken"):
        race(
            one,
            [lambda connection: credentials.add_login(connection, ada.id, "same", "x")],
            two,
            lambda: write(two, credentials.add_login, bo.id, "SAME", "y"),
        )
    assert read(two, credentials.find_login, "same") == (ada.id, "x")


def test_two_nodes_race_for_a_transfer_code(node):
    one, two = node(), node()
    token = write(one, credentials.issue_token, person(one).id)["token"]
    code = write(one, credentials.offer_transfer, credentials.digest(token))

    def redeem(connection):
        return credentials.redeem_transfer(connection, code)

    with refused("bad_transfer"):
        race(one, [redeem], two, lambda: write(two, redeem))


def test_two_nodes_store_the_same_content(node):
    one, two = node(), node()

    def keep(connection):
        contents.keep_content(connection, Content("same", {}))

    assert race(one, [keep], two, lambda: two.commit([keep])) == [None]


def test_two_nodes_finish_matches_of_one_player(node):
    one, two = node(), node()
    ada, bo, cy = (person(one) for _ in range(3))
    for played in (2, 4):  # the first time, there is no row of standings to lock
        here = playing(one, ada, bo).prepare(bo, "resign")
        there = playing(two, ada, cy).prepare(cy, "resign")
        assert race(one, [here], two, lambda there=there: two.commit([there])) == [None]
        assert read(one, history.standings_of, ada.id)[0]["played"] == played


def test_a_commit_waits_for_the_disk_whatever_the_default(node, database_url):
    with psycopg.connect(database_url) as connection:
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET synchronous_commit = off")
    assert write(node(), lambda c: c.scalar(text("SHOW synchronous_commit"))) == "on"


def test_a_database_that_cannot_hold_chinese_is_refused(postgres, folder):
    with pytest.raises(CannotOpen, match="UTF8"):
        Store(folder, postgres.database("ENCODING LATIN1 TEMPLATE template0"))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://paizhuo:hunter2@HOST/missing",
        "postgresql://stranger:hunter2@HOST/postgres",
        "postgresql://paizhuo@HOST/missing?password=hunter2",
        "postgresql://paizhuo:x@hunter2@HOST/postgres",
        "postgresql://paizhuo:hunter2/postgres",
        "postgresql://paizhuo:hunter2@HOST/postgres?no_such_option=1",
        "mysql://paizhuo:hunter2@HOST/postgres",
        "password=hunter2",
    ],
)
def test_a_bad_url_gets_one_line_without_its_password(postgres, folder, url):
    with pytest.raises(CannotOpen) as failure:
        Store(folder, url.replace("HOST", f"127.0.0.1:{postgres.port}"))
    (line,) = str(failure.value).splitlines()
    assert "hunter2" not in line


def test_a_missing_driver_is_named(folder, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "paizhuo.store.postgres", raising=False)
    with pytest.raises(CannotOpen, match=r"\.\[cluster\]"):
        Store(folder, "postgresql:///cards")
