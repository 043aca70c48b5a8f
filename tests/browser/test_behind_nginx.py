"""The page behind deploy/nginx/prefix.conf, under /cards/ on a plain-HTTP host."""

import os

import httpx
import pytest
from playwright.sync_api import expect

from paizhuo.protocol import HEARTBEAT_SECONDS
from tests.browser.conftest import PLAIN_HOST
from tests.browser.flows import play, resign, until_turn, with_friends

# The proxy's patience and the heartbeat shrink alike. PAIZHUO_REAL_TIME=1 leaves them as shipped.
REAL_TIME = bool(os.environ.get("PAIZHUO_REAL_TIME"))
IDLE = 60 if REAL_TIME else 6
GAME = "qianqiuxi"


@pytest.fixture
def proxy(own_server, nginx):
    timing = None if REAL_TIME else {"heartbeat": HEARTBEAT_SECONDS * IDLE / 60}
    server = own_server(timing=timing, env={"PAIZHUO_PROXIES": "127.0.0.1"})
    return nginx([server.port], "/cards/", idle=None if REAL_TIME else IDLE)


def test_friends_play_through_idling_and_a_proxy_reload(proxy, visitor):
    home, asked = proxy.url.replace("127.0.0.1", PLAIN_HOST), []

    def visit(url, **options):
        page = visitor("about:blank", **options)
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))
        page.goto(url)
        return page

    def sockets():
        return sum(url.startswith("ws:") for url in asked)

    # The host leaves off the last slash, and the friend comes by the link that the page shows.
    pages = with_friends(visit, home, GAME, 1, clock="0")
    assert all(page.url.startswith(f"{home}/#/") for page in pages)
    made = play(pages, GAME, moves=3)
    until_turn(pages).reload()
    until_turn(pages)
    for page in pages:
        page.evaluate("window.neverReloaded = true")

    before = sockets()
    pages[0].wait_for_timeout(IDLE * 1250)
    made += play(pages, GAME, moves=2)
    assert sockets() == before

    proxy.reload()
    made += play(pages, GAME, moves=2)
    resign(pages[0])
    assert sockets() >= before + 2
    assert all(page.evaluate("neverReloaded") for page in pages)

    link = pages[0].get_by_test_id("replay").evaluate("link => link.href")
    record = httpx.get(f"{proxy.url}/api/matches/{link.rpartition('/')[2]}/record").json()
    assert len(record["actions"]) == made
    expect(visit(link).get_by_test_id("viewer")).to_be_visible()

    inside = home.removeprefix("http")
    assert [url for url in asked if url.startswith(("http", "ws")) and inside not in url] == []
