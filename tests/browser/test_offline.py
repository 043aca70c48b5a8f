"""The offline copy, practice tables, and what an upgrade of the server does to an open page."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from paizhuo.server.settings import PAGE
from scripts.browser import find
from tests.browser.conftest import FLAGS, PHONE, PLAIN_HOST, need_chromium, note_errors
from tests.browser.flows import DRIVERS, against_bots, play, resign, table, until_turn
from tests.browser.people import choose, click
from tests.support.network import Network

# Gives the practice saves, after storing one if it is given one.
SAVES = """save => new Promise(resolve => {
    indexedDB.open("paizhuo.practice").onsuccess = ({ target: { result } }) => {
        const work = result.transaction("tables", "readwrite");
        if (save) work.objectStore("tables").put(save);
        const all = work.objectStore("tables").getAll();
        work.oncomplete = () => resolve(all.result);
    };
})"""


class UnderCards(Network):
    """Serves under /cards/, as a proxy would."""

    def _carry(self, source, sink):
        super()._carry(WithoutPrefix(source), sink)


class WithoutPrefix:
    def __init__(self, socket):
        self._socket, self.setsockopt = socket, socket.setsockopt

    def recv(self, size):
        return re.sub(rb"^([A-Z]+) /cards/", rb"\1 /", self._socket.recv(size))


@pytest.fixture
def device(tmp_path):
    """Opens a browser whose storage outlives it, and gives its page."""
    errors = []
    with sync_playwright() as playwright:
        need_chromium(playwright)

        @contextmanager
        def open_browser(url):
            with playwright.chromium.launch_persistent_context(
                tmp_path / "profile",
                executable_path=find(playwright),
                args=["--disable-background-networking", *FLAGS],
                locale="en-US",
                reduced_motion="reduce",
                **PHONE,
            ) as context:
                note_errors(context, errors)
                context.on("request", lambda request: open_browser.asked.append(request.url))
                page = context.pages[0]
                # The HTTP cache must not cover for a gap in the copy.
                context.new_cdp_session(page).send("Network.clearBrowserCache")
                page.goto(url)
                yield page

        open_browser.asked = []
        yield open_browser
    assert not errors


def download(page):
    click(page, "to-offline", "download")
    expect(page.get_by_test_id("offline-ready")).to_be_visible()


def position(page, game):
    until_turn([page])
    return DRIVERS[game].hand(page), table(page).get_attribute("data-events")


def test_both_games_are_played_with_the_server_stopped_and_the_browser_reopened(own_server, device):
    server, left = own_server(), {}
    with UnderCards(server) as proxy:
        home = f"{proxy.url}/cards/"
        with device(home) as page:
            verdict = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            assert verdict == {"installabilityErrors": []}
            download(page)
        server.kill()

        with device(home) as page:
            click(page, "offline-call")
            for game in DRIVERS:
                if game == "qianqiuxi":
                    click(page, "custom-qianqiuxi")
                    choose(page, "opponent-0", "hard")
                    expect(page.locator("input[value=master]")).to_have_count(0)
                    click(page, "create")
                else:
                    click(page, f"practise-{game}")
                expect(page.get_by_test_id("practice")).to_be_visible()
                expect(page.get_by_test_id("chat")).to_have_count(0)
                play([page], game, 3)
                expect(page.get_by_test_id("coach")).to_have_count(0)
                left[game] = position(page, game)
                click(page, "home")

        with device(home) as page:
            click(page, "offline-call")
            save, _ = page.evaluate(SAVES, None)
            for game in DRIVERS:
                click(page, f"resume-{game}")
                assert position(page, game) == left[game]
                if game == "doudizhu":
                    play([page], game)
                else:
                    play([page], game, 2)
                    resign(page)
                expect(page.get_by_test_id("reconnecting")).to_have_count(0)
                expect(page.get_by_test_id("replay")).to_have_count(0)
                click(page, "leave")
                expect(page.get_by_test_id("offline-ready")).to_be_visible()
                expect(page.get_by_test_id(f"resume-{game}")).to_have_count(0)

            text = re.sub(r'"revision": \d+', '"revision": 0', save["text"])
            page.evaluate(SAVES, save | {"text": text})
            page.reload()
            expect(page.get_by_test_id("outdated-save")).to_be_visible()
            expect(page.get_by_test_id(f"resume-{save['game']}")).to_have_count(0)
    assert all(url.startswith(home) for url in device.asked if url.startswith("http"))


def test_over_plain_http_the_page_asks_for_https(server, device):
    with device(f"http://{PLAIN_HOST}:{server.port}/") as page:
        click(page, "to-offline")
        expect(page.get_by_test_id("offline-unavailable")).to_contain_text("needs HTTPS")
        expect(page.get_by_test_id("download")).to_have_count(0)


def release(folder, id, lacking=False):
    """Makes the page in the folder another build."""
    build = json.loads((folder / "build.json").read_text())
    index = folder / "index.html"
    index.write_text(index.read_text("utf-8").replace(build["id"], id), "utf-8")
    build["sizes"].pop("assets/missing.js", None)
    build["sizes"] |= {"assets/missing.js": 1} if lacking else {}
    (folder / "build.json").write_text(json.dumps(build | {"id": id}))


def running(page):
    return page.locator("meta[name=build]")


def test_an_upgrade_reloads_after_the_match_and_renews_the_copy_whole(own_server, device, tmp_path):
    folder = shutil.copytree(Path(os.environ.get("PAIZHUO_PAGE", PAGE)), tmp_path / "page")
    release(folder, "first")
    server = own_server(env={"PAIZHUO_PAGE": str(folder)})
    with device(server.url) as page:
        download(page)
        click(page, "back")
        against_bots(page, "doudizhu")

        release(folder, "second", lacking=True)
        with page.expect_response("**/build.json"):
            server.restart()
        page.wait_for_timeout(1200)
        play([page], "doudizhu", 1)
        expect(running(page)).to_have_attribute("content", "first")
        with page.expect_response("**/missing.js"):
            click(page, "menu", "resign", "confirm", "leave")
            expect(running(page)).to_have_attribute("content", "second")

        # That download failed, so the copy is still the first build, all of it.
        server.kill()
        page.goto(f"{server.url}/?again")
        expect(running(page)).to_have_attribute("content", "first")

        release(folder, "third")
        device.asked.clear()
        server.start()
        expect(running(page)).to_have_attribute("content", "third")
        while ["third" in name for name in page.evaluate("caches.keys()")] != [True]:
            page.wait_for_timeout(50)
        assert not [url for url in device.asked if "pyodide" in url]
        server.kill()
        page.reload()
        expect(running(page)).to_have_attribute("content", "third")
        click(page, "offline-call", "practise-doudizhu")
        assert play([page], "doudizhu", 1) == 1
