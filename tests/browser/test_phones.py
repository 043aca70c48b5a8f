"""What phones and home networks do to a page."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.flows import against_bots, play, until_turn
from tests.support.network import Network


def test_a_link_is_copied_outside_a_secure_context(server, visitor):
    page = visitor(f"http://{PLAIN_HOST}:{server.port}")
    page.get_by_test_id("friends-doudizhu").click()
    page.get_by_test_id("create").click()
    page.get_by_test_id("copy-link").click()
    page.get_by_test_id("invite-who").press("Control+v")
    assert page.url.startswith(page.get_by_test_id("invite-who").input_value() or "nothing")


@pytest.mark.parametrize("event", ["visibilitychange", "pageshow", "online"])
def test_a_dead_socket_is_replaced_when_the_phone_comes_back(server, visitor, event):
    with Network(server) as network:
        page = visitor("about:blank")
        page.clock.install()
        page.goto(network.url)
        until_turn([against_bots(page, "qianqiuxi")])
        # With the page's clock stopped, no watchdog can be what notices.
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
        network.go_silent()
        target = "document" if event == "visibilitychange" else "window"
        with page.expect_websocket():
            page.evaluate(f"{target}.dispatchEvent(new Event('{event}'))")
            page.clock.run_for(5000)
        page.clock.resume()
        assert play([page], "qianqiuxi", moves=2) == 2


def test_losing_the_network_is_said_in_its_own_words(server, visitor):
    page = until_turn([against_bots(visitor(server.url), "doudizhu")])
    notice = page.get_by_test_id("reconnecting")
    page.context.set_offline(True)
    expect(notice).to_contain_text("Offline")
    page.context.set_offline(False)
    expect(notice).to_be_hidden()
    assert play([page], "doudizhu", 1) == 1
