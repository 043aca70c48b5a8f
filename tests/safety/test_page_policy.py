"""The Content-Security-Policy stops a stranger's code.

That it stops none of the page's own is checked in every browser test, by `note_errors`.
"""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, visitor  # noqa: F401

REPORT = """
addEventListener("securitypolicyviolation", it => console.log(`Violated ${it.effectiveDirective}`))
"""


def test_markup_that_gets_into_the_page_runs_nothing(server, visitor):  # noqa: F811
    page = visitor(server.url, script=REPORT, bypass_csp=False)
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
