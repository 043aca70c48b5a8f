"""What phones and home networks do to a page."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PLAIN_HOST
from tests.browser.flows import against_bots, play, set_hidden, table, until_turn, with_friends
from tests.support.network import Network
from tests.support.play import GAMES

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new Error("denied"); }});"""
FULL_STORAGE = """Storage.prototype.setItem = () => { throw new Error("full"); };"""
SOUND_BLOCKED = """window.AudioContext = class { constructor() { throw new Error("blocked"); } };
    speechSynthesis.speak = () => { throw new Error("blocked"); };
    try { localStorage["paizhuo.voice"] = "true"; } catch {}"""
SOUND_NEVER_ENDS = """AudioContext.prototype.resume = () => new Promise(() => {});
    AudioScheduledSourceNode.prototype.start = AudioScheduledSourceNode.prototype.stop = () => {};
    speechSynthesis.speak = () => {};
    try { localStorage["paizhuo.voice"] = "true"; } catch {}"""


@pytest.mark.parametrize(
    ("game", "script"),
    [("doudizhu", NO_STORAGE + SOUND_BLOCKED), ("qianqiuxi", FULL_STORAGE + SOUND_NEVER_ENDS)],
    ids=["no storage, sound blocked", "full storage, sound never ends"],
)
def test_a_game_is_played_without_storage_or_sound(server, visitor, game, script):
    page = against_bots(visitor(server.url, script=script), game)
    play([page], game)
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_and_checked_outside_a_secure_context(server, visitor, game):
    page = visitor(f"http://{PLAIN_HOST}:{server.port}")
    assert page.evaluate("[isSecureContext, crypto.subtle, navigator.clipboard]") == [
        False,
        None,
        None,
    ]
    play([against_bots(page, game)], game)
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")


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


def test_a_hidden_tab_says_that_it_is_your_turn(server, visitor):
    pages = with_friends(visitor, server.url, "qianqiuxi", 1, clock=0)
    play(pages, "qianqiuxi", moves=2)
    mover = until_turn(pages)
    (other,) = (page for page in pages if page is not mover)
    set_hidden(other, True)
    expect(other).to_have_title("Paizhuo")
    while table(other).get_attribute("data-turn") is None:
        if table(mover).get_attribute("data-turn") is not None:
            play([mover], "qianqiuxi", moves=1)
    expect(other).to_have_title("● Your turn · Paizhuo")
    set_hidden(other, False)
    expect(other).to_have_title("Paizhuo")


def test_losing_the_network_is_said_in_its_own_words(server, visitor):
    page = until_turn([against_bots(visitor(server.url), "doudizhu")])
    notice = page.get_by_test_id("reconnecting")
    page.context.set_offline(True)
    expect(notice).to_contain_text("Offline")
    page.context.set_offline(False)
    expect(notice).to_be_hidden()
    assert play([page], "doudizhu", 1) == 1
