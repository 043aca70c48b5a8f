"""Whole games by clicking, alone and among friends, through reloads, drops and kills."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PLAIN_HOST
from tests.browser.flows import DRIVERS, against_bots, play, resign, table, until_turn, with_friends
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


def scores(page):
    cells = page.get_by_test_id("score").all_inner_texts()
    return sorted(int(cell.replace("−", "-")) for cell in cells)


def record(server, page):
    match = page.get_by_test_id("replay").get_attribute("href").rpartition("/")[2]
    return httpx.get(f"{server.url}/api/matches/{match}/record").raise_for_status().json()


def position(page, game):
    marks = [table(page).get_attribute(f"data-{name}") for name in ("table", "events", "turn")]
    return marks, DRIVERS[game].hand(page)


def play_alone(server, page, game, made=0):
    """To the end, where the page and the server's record must agree."""
    made += play([page], game)
    kept = record(server, page)
    assert made == sum(seat == 0 for seat, _ in kept["actions"])
    assert scores(page) == sorted(kept["scores"])
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")
    page.get_by_test_id("deal-check").click()
    expect(page.get_by_test_id("verify-command")).to_contain_text(f"--nonce {kept['nonces'][0]}")


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_on_a_home_network_moves_in_three_taps_and_plays_to_the_end(server, visitor, game):
    count = "window.taps = 0; addEventListener('click', () => window.taps++, true)"
    page = visitor(f"http://{PLAIN_HOST}:{server.port}", script=count, locale="zh-CN")
    assert not page.evaluate("isSecureContext || crypto.subtle || navigator.clipboard")
    until_turn([against_bots(page, game)])
    assert DRIVERS[game].move(page)
    assert page.evaluate("taps") <= 3
    play_alone(server, page, game, made=1)


@pytest.mark.parametrize(
    ("game", "script"),
    [("doudizhu", NO_STORAGE + SOUND_BLOCKED), ("qianqiuxi", FULL_STORAGE + SOUND_NEVER_ENDS)],
    ids=["no storage, sound blocked", "full storage, sound never ends"],
)
def test_a_desktop_plays_to_the_end_without_storage_or_sound(server, visitor, game, script):
    play_alone(server, against_bots(visitor(server.url, DESKTOP, script), game), game)


def test_friends_play_on_through_a_reload_and_a_server_kill(own_server, visitor):
    server, game = own_server(), "doudizhu"  # Qianqiuxi's friends play behind nginx
    pages = with_friends(visitor, server.url, game, 2, clock="0")
    made = play(pages, game, moves=5)

    mover = until_turn(pages)
    before = position(mover, game)
    mover.reload()
    assert position(until_turn([mover]), game) == before
    made += play(pages, game, moves=3)

    mover = until_turn(pages)
    before = position(mover, game)
    for page in pages:
        page.evaluate("window.neverReloaded = true")
    server.kill()
    for page in pages:
        expect(page.get_by_test_id("reconnecting")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.get_by_test_id("reconnecting")).to_be_hidden()
    assert position(mover, game) == before

    made += play(pages, game)
    kept = record(server, pages[0])
    assert made == len(kept["actions"])
    for page in pages:
        assert page.evaluate("neverReloaded")
        assert scores(page) == sorted(kept["scores"])
        expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")


@pytest.mark.parametrize("game", GAMES)
def test_a_reopened_browser_is_back_at_the_same_move_with_no_click(server, visitor, game):
    page = against_bots(visitor(server.url), game)
    play([page], game, moves=2)
    before = position(until_turn([page]), game)
    kept = page.context.storage_state()
    page.context.close()
    again = visitor(server.url, storage_state=kept)
    assert position(until_turn([again]), game) == before


@pytest.mark.parametrize("fault", ["go_silent", "lose_replies"])
def test_a_move_made_into_a_dead_network_counts_once(server, visitor, fault):
    with Network(server) as network:
        page = against_bots(visitor(network.url), "qianqiuxi")
        made = play([page], "qianqiuxi", moves=2)
        until_turn([page])
        getattr(network, fault)()
        made += play([page], "qianqiuxi", moves=2)
        resign(page)
        assert made == sum(seat == 0 for seat, _ in record(server, page)["actions"])
