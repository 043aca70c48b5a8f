import re

import httpx
import pytest

from paizhuo.protocol import MAX_BODY_BYTES


def test_one_port_serves_the_page_its_files_and_the_api(server):
    page = httpx.get(server.url)
    assert page.headers["cache-control"] == "no-cache"
    files = re.findall(r'(?:src|href)="\./(assets/[^"]+)"', page.text)
    assert files
    for file in files:
        assert "immutable" in httpx.get(f"{server.url}/{file}").headers["cache-control"]
    assert httpx.get(f"{server.url}/healthz").status_code == 200
    assert {"/api/guest", "/api/join"} < httpx.get(f"{server.url}/api/openapi.json").json()[
        "paths"
    ].keys()


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"{}",
        b'{"name": 1}',
        b'{"name": "\xff"}',
        b'{"name": "\\ud800"}',
        b"[" * 8000,
    ],
    ids=lambda body: repr(body[:20]),
)
def test_a_malformed_body_gets_a_code(server, body):
    reply = httpx.post(f"{server.url}/api/guest", content=body)
    assert (reply.status_code, reply.json()["code"]) == (400, "malformed")


def test_a_missing_body_is_named(server):
    """The server rewords Litestar's message, and so depends on its text."""
    assert (
        httpx.post(f"{server.url}/api/guest").json()["message"] == "The request needs a JSON body."
    )


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("api/nothing", 404, "not_found"),
        ("assets/..%2f..%2fsettings.py", 404, "not_found"),
        ("..%2fsettings.py", 404, "not_found"),
        ("%00", 404, "not_found"),
        ("api/me", 401, "unauthorized"),
        ("api/content/none", 404, "not_found"),
        ("api/art/none", 404, "not_found"),
        ("api/leaderboard/chess", 400, "unknown_game"),
        ("api/players/1/matches?before=99999999999999999999", 400, "malformed"),
        ("api/games/qianqiuxi/content?options=[", 400, "bad_options"),
        ("api/qr?text=" + "x" * 301, 400, "malformed"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_request_gets_a_code(server, path, status, code):
    reply = httpx.get(f"{server.url}/{path}")
    assert (reply.status_code, reply.json()["code"]) == (status, code)


def test_an_oversized_body_is_refused(server):
    reply = httpx.post(f"{server.url}/api/guest", content=b" " * (MAX_BODY_BYTES + 1))
    assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


def test_a_hosts_own_pictures_are_served_by_card_id(own_server, tmp_path):
    art = tmp_path / "art"
    art.mkdir()
    (art / "LY1a.PNG").write_bytes(b"a picture")
    (art / "notes.txt").write_text("not a picture")
    server = own_server("--art", str(art))
    assert httpx.get(f"{server.url}/api/server").json()["art"] == ["ly1a"]
    picture = httpx.get(f"{server.url}/api/art/ly1a")
    assert (picture.content, picture.headers["content-type"]) == (b"a picture", "image/png")
    assert httpx.get(f"{server.url}/api/art/notes").status_code == 404


def test_a_request_that_offers_http2_keeps_its_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    assert httpx.post(f"{server.url}/api/guest", json={"name": "Java"}, headers=offer).is_success


def test_a_monitor_may_ask_with_head(server):
    assert httpx.head(f"{server.url}/healthz").status_code == 200
