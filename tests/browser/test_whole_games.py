"""Whole games by clicking, alone and among friends, through reloads, drops and kills."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.flows import DRIVERS, against_bots, play, table, until_turn, with_friends
from tests.support.network import Network
from tests.support.play import GAMES, seats_of


def scores(page):
    cells = page.get_by_test_id("score").all_inner_texts()
    return sorted(int(cell.replace("−", "-")) for cell in cells)


def record(server, page):
    match = page.get_by_test_id("replay").get_attribute("href").rpartition("/")[2]
    return httpx.get(f"{server.url}/api/matches/{match}/record").raise_for_status().json()


def position(page, game):
    marks = [table(page).get_attribute(f"data-{name}") for name in ("table", "events", "turn")]
    return marks, DRIVERS[game].hand(page)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("device", "locale"), [(PHONE, "zh-CN"), (DESKTOP, "en-US")], ids=["phone", "desktop"]
)
def test_one_person_against_bots(server, visitor, game, device, locale):
    page = against_bots(visitor(server.url, device, locale=locale), game)
    made = play([page], game)
    kept = record(server, page)
    assert made == sum(seat == 0 for seat, _ in kept["actions"])
    assert scores(page) == sorted(kept["scores"])
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")
    page.get_by_test_id("deal-check").click()
    expect(page.get_by_test_id("verify-command")).to_contain_text(f"--nonce {kept['nonces'][0]}")


@pytest.mark.parametrize("game", GAMES)
def test_the_first_move_takes_at_most_three_taps(server, visitor, game):
    count = "window.taps = 0; addEventListener('click', () => window.taps++, true)"
    page = against_bots(visitor(server.url, script=count), game)
    until_turn([page])
    assert DRIVERS[game].move(page)
    assert page.evaluate("taps") <= 3


@pytest.mark.parametrize("game", GAMES)
def test_friends_play_on_through_a_reload_and_a_server_kill(own_server, visitor, game):
    server = own_server()
    pages = with_friends(visitor, server.url, game, seats_of(game) - 1, clock="0")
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
        made += play([page], "qianqiuxi")
        assert made == sum(seat == 0 for seat, _ in record(server, page)["actions"])
