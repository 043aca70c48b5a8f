"""The Content-Security-Policy in Chromium: it stops a stranger's code, and none of the page's."""

import os

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, visitor  # noqa: F401
from tests.browser.flows import against_bots, play, table
from tests.browser.people import Person, click, go
from tests.support.example import register
from tests.support.server import ROOT

REPORT = """
addEventListener("securitypolicyviolation", it => console.log(`Violated ${it.effectiveDirective}`))
"""
PAINTED = """
from pathlib import Path
from guess import Guess

class Painted(Guess): name, script = "painted", Path(__file__).with_name("view.js")
"""
VIEW = "export function draw(root) { root.style.cssText = 'opacity: 0.5'; root.append('drawn'); }"


@pytest.fixture
def strict(visitor):  # noqa: F811
    """Gives a page under the policy, and the list of its violations."""

    def visit(url):
        page, violations = visitor("about:blank", script=REPORT, bypass_csp=False), []
        page.context.on(
            "console", lambda line: "iolate" in line.text and violations.append(line.text)
        )
        page.goto(url)
        return page, violations

    return visit


def test_the_page_its_worker_and_a_games_script_keep_to_the_policy(own_server, strict, tmp_path):
    (tmp_path / "painted.py").write_text(PAINTED)
    (tmp_path / "view.js").write_text(VIEW)
    register(tmp_path, painted="painted:Painted")
    path = os.pathsep.join(map(str, [tmp_path, ROOT / "tests/support/outsider"]))
    server = own_server(env={"PYTHONPATH": path})
    page, violations = strict(server.url)

    against_bots(page, "qianqiuxi")
    expect(page.locator("img[src^='data:image/jpeg']").first).to_be_visible()
    go(page, "")
    against_bots(page, "painted")
    expect(page.get_by_test_id("scripted")).to_have_css("opacity", "0.5")
    go(page, "")
    click(page, "custom-doudizhu", "action-sync", "create")
    expect(table(page)).to_have_attribute("data-sync", "action")
    assert play([page], "doudizhu", 2) == 2
    go(page, "")
    click(page, "friends-doudizhu", "create")
    expect(page.get_by_test_id("link")).to_be_visible()
    go(page, f"replay/{Person(server, 'Ada').play_bots('qianqiuxi', ['easy'])}")
    click(page, "next", "next")
    go(page, "")
    click(page, "to-account", "move-out")
    expect(page.locator("img[src^='data:image/svg']").first).to_be_visible()
    go(page, "account")
    with page.expect_download():
        click(page, "export")
    go(page, "")
    click(page, "to-offline", "download")
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    page.reload()  # now through the service worker
    click(page, "practise-doudizhu")
    assert play([page], "doudizhu", 1) == 1
    # Under DevTools, Chromium sometimes reports an image that it has in memory as a connection.
    phantoms = sum("Connecting to 'data:image" in line for line in violations)
    others = [line for line in violations if "Connecting to 'data:image" not in line]
    assert others == ["Violated connect-src"] * min(phantoms, len(others))


def test_markup_that_gets_into_the_page_runs_nothing(server, strict):
    page, _ = strict(server.url)
    markup = "<img src=data:, onerror='window.ran = true'><style>body { display: none }</style>"
    with page.expect_console_message(lambda line: line.text == "Violated script-src-attr"):
        page.evaluate("markup => document.body.insertAdjacentHTML('beforeend', markup)", markup)
    expect(page.get_by_test_id("play-doudizhu")).to_be_visible()
    assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("path", ["", "sw.js", "api/server", "api/me", "nothing", "%00"])
def test_every_reply_has_the_headers_and_may_be_asked_for_with_head(server, path):
    whole, head = (httpx.request(method, f"{server.url}/{path}") for method in ("GET", "HEAD"))
    assert (head.status_code, head.content) == (whole.status_code, b"")
    for reply in (whole, head):
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]
        assert "'unsafe-" not in reply.headers["Content-Security-Policy"]
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.headers["Referrer-Policy"] == "no-referrer"
