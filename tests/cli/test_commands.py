import json
import os
import re
import socket
from hashlib import sha256

import httpx
import pytest

from tests.support.commands import complaint, run
from tests.support.play import random_match
from tests.support.server import Server


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is busy" in complaint("serve", "--port", port, "--data", tmp_path)


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    line = complaint("serve", "--port", 0, "--data", tmp_path / "file" / "data")
    assert re.search("data folder .*file/data: Not a directory", line)


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_read_only_data_folder(tmp_path):
    tmp_path.chmod(0o500)
    assert "Permission denied" in complaint("serve", "--port", 0, "--data", tmp_path)


def test_a_damaged_database_is_left_untouched(tmp_path):
    (tmp_path / "paizhuo.sqlite3").write_text("not a database " * 100)
    assert "not a database" in complaint("serve", "--port", 0, "--data", tmp_path)
    assert (tmp_path / "paizhuo.sqlite3").read_text() == "not a database " * 100


def test_a_second_server_on_one_folder_and_a_newer_database(own_server):
    server = own_server()
    assert "Another server" in complaint("serve", "--port", 0, "--data", server.data)
    server.kill()
    with server.database() as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in complaint("serve", "--port", 0, "--data", server.data)


def test_a_data_folder_may_have_any_name(tmp_path):
    with Server(tmp_path / "牌桌 100%?#") as server:
        assert httpx.post(f"{server.url}/api/guest", json={"name": "Ada"}).is_success
        assert (server.data / "paizhuo.sqlite3").exists()


def test_only_lan_lets_other_machines_in(server, own_server):
    assert httpx.get(f"{server.url}/api/server").json()["lan_url"] is None
    lan = own_server("--lan")
    url = httpx.get(f"{lan.url}/api/server").json()["lan_url"]
    assert (f"can open {url}" in lan.log and "█" in lan.log) if url else "No local" in lan.log


@pytest.fixture
def record():
    return random_match("doudizhu", nonces=["mine", "theirs"]).record()


def saved(tmp_path, record, encoding="utf-8"):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record, indent=1), encoding=encoding, newline="\r\n")
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_verify_says_what_it_proved(tmp_path, record, encoding):
    path = saved(tmp_path, record, encoding)
    promised = sha256(bytes.fromhex(record["secret"])).hexdigest().upper()
    assert "does not prove a fair deal" in run("verify", path).stdout
    assert "fixed beforehand" in run("verify", path, "--commitment", promised).stdout
    mine = ["verify", path, "--commitment", promised, "--nonce", "mine"]
    assert "your nonce and 1 more" in run(*mine).stdout
    full = run(*mine, "--nonce", "theirs")
    assert (full.returncode, "nobody could choose the deal" in full.stdout) == (0, True)


@pytest.mark.parametrize(
    ("change", "args"),
    [
        ({"secret": "ab"}, []),
        ({"nonces": ["mine", "forged"]}, []),
        ({"scores": [0, 0, 0]}, []),
        ({"winners": []}, []),
        ({"resignations": [[0, 3], [1, 3], [2, 3]]}, []),
        ({"game": "\x1b[2J"}, []),
        ({}, ["--commitment", "0" * 64]),
        ({}, ["--nonce", "lost"]),
    ],
)
def test_verify_fails_a_changed_record(tmp_path, record, change, args):
    line = complaint("verify", saved(tmp_path, record | change), *args)
    assert "The record fails" in line
    assert line.isprintable()


def test_verify_names_what_is_wrong_with_a_file(tmp_path):
    assert "No such file" in complaint("verify", tmp_path / "none.json")
    (tmp_path / "page.json").write_text("<html>")
    assert "not a JSON record" in complaint("verify", tmp_path / "page.json")


def test_verify_points_out_other_cards_than_the_installed_ones(tmp_path):
    record = random_match("qianqiuxi").record()
    reordered = json.loads(json.dumps(record, sort_keys=True))
    result = run("verify", saved(tmp_path, reordered))
    assert (result.returncode, "not the installed" in result.stdout) == (0, False)
    next(iter(record["content"]["combos"].values()))["name"] = "changed"
    assert "not the installed" in run("verify", saved(tmp_path, record)).stdout
