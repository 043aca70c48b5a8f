import sqlite3
from contextlib import closing

import pytest

from paizhuo.store import copying, credentials, history, players, reviews, schema
from paizhuo.store.sqlite import Sqlite
from paizhuo.store.store import CannotOpen, Store, locate
from tests.store.filling import everything, execute, finished, person, playing, read, write


def fill(store):
    ada, bo = person(store), person(store, "阿波")
    write(store, credentials.issue_token, ada.id)
    write(store, players.set_block, ada.id, person(store).id, True)
    write(store, reviews.save_review, finished(store, ada, bo).table.match_id, {"z": 1.0, "a": 2})
    playing(store, ada, bo).do(ada, "say", text="你好")
    execute(store, schema.saves.insert().values(player_id=ada.id, game="g", key="k", value=None))
    rows = everything(store)
    assert [name for name in rows if not rows[name]] == ["nodes"]
    return ada, bo


@pytest.fixture(params=["to sqlite", "to postgresql"])
def target(request, tmp_path):
    postgres = request.param == "to postgresql" and request.getfixturevalue("postgres")
    return tmp_path / "target", postgres and postgres.database()


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "牌桌 100%?#.backup"


def test_a_backup_restores_into_either_database(store, folder, url, file, target, monkeypatch):
    monkeypatch.setattr(copying, "_CHUNK", 2)
    ada, bo = fill(store)
    before = everything(store)
    execute(store, schema.nodes.insert().values(id="a", joined=0, seen=0))
    assert copying.back_up(locate(folder, url), file)["players"] == 3
    content = file.read_bytes()
    copying.restore(file, locate(*target))
    assert (list(file.parent.iterdir()), file.stat().st_mode & 0o777) == ([file], 0o600)
    assert file.read_bytes() == content

    with closing(Store(*target)) as restored:
        assert everything(restored) == before
        latest = finished(restored, ada, bo).table.match_id  # takes the next number
        assert read(restored, history.every_match, ada.id)[0]["id"] == latest
        before = everything(restored)
    with pytest.raises(CannotOpen, match="not empty"):
        copying.restore(file, locate(*target))
    with closing(Store(*target)) as restored:
        assert everything(restored) == before


def meddle(monkeypatch, action):
    """Act once in the middle of a copy."""
    snapshot = copying._snapshot

    def interrupted(*args):
        rows = snapshot(*args)
        yield next(rows)
        action()
        yield from rows

    monkeypatch.setattr(copying, "_snapshot", interrupted)


def test_a_backup_is_one_moment_and_holds_nobody_up(store, folder, url, file, monkeypatch):
    people = fill(store)
    before = everything(store)
    meddle(monkeypatch, lambda: finished(store, *people))
    copying.back_up(locate(folder, url), file)
    file.rename(file.with_name("paizhuo.sqlite3"))
    with closing(Store(file.parent)) as copy:
        assert everything(copy) == before != everything(store)


def test_a_failed_copy_leaves_nothing(store, folder, url, file, target, monkeypatch):
    fill(store)
    copying.back_up(locate(folder, url), file)
    content = file.read_bytes()

    def run_out():
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        meddle(patch, run_out)
        with pytest.raises(CannotOpen, match="No space"):
            copying.back_up(locate(folder, url), file)
        with pytest.raises(CannotOpen, match="No space"):
            copying.restore(file, locate(*target))
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], content)
    assert copying.restore(file, locate(*target))["matches"] == 1


def test_a_move_waits_for_both_servers_to_stop(folder, database_url):
    with closing(Store(folder)) as source:
        fill(source)
        before = everything(source)
        with pytest.raises(CannotOpen, match="Another server is using the data folder"):
            copying.move(Sqlite(folder), locate(folder, database_url))
    with closing(Store(folder, database_url)), pytest.raises(CannotOpen, match="Another server"):
        copying.move(Sqlite(folder), locate(folder, database_url))
    copying.move(Sqlite(folder), locate(folder, database_url))
    for url in (None, database_url):
        with closing(Store(folder, url)) as store:
            assert everything(store) == before


def test_a_backup_never_replaces_a_database_or_a_folder(folder):
    with closing(Store(folder)) as store:
        ada = person(store)
        for file in (folder / "paizhuo.sqlite3", folder / "paizhuo.sqlite3-wal", folder):
            with pytest.raises(CannotOpen, match="not replaced"):
                copying.back_up(Sqlite(folder), file)
        assert read(store, players.find_players, "Ada") == [ada.id]


def test_only_a_whole_backup_is_restored(folder, file, tmp_path):
    def complaint():
        with pytest.raises(CannotOpen) as failure:
            copying.restore(file, Sqlite(tmp_path / "target"))
        assert not (tmp_path / "target").exists()
        return str(failure.value)

    assert "No such file" in complaint()
    file.touch()
    assert "holds no data" in complaint()
    file.write_text("not a database " * 100)
    assert "not a database" in complaint()
    Store(folder).close()
    copying.back_up(Sqlite(folder), file)
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in complaint()
    file.write_bytes(file.read_bytes()[:20_000])
    assert "malformed" in complaint()
