"""What a person does on the page, in a line each."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser import doudizhu, qianqiuxi

DRIVERS = {"doudizhu": doudizhu, "qianqiuxi": qianqiuxi}


def in_thread(coroutine):
    """Runs Python-client code to its end. Playwright has this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def as_player(token):
    """A `script` for `visitor`: the browser already belongs to this player."""
    stored = json.dumps(json.dumps(token))
    return f"if (location.host) localStorage['paizhuo.token'] ??= {stored}"


def token_of(page):
    return json.loads(page.wait_for_function("() => localStorage['paizhuo.token']").json_value())


def set_hidden(page, hidden):
    """As when another tab or app comes to the front, or goes."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def table(page):
    return page.get_by_test_id("table")


def against_bots(page, game):
    """From the home page."""
    page.get_by_test_id(f"play-{game}").click()
    expect(table(page)).to_be_visible()
    return page


def with_friends(visitor, url, game, friends, clock=None, **options):
    """The host makes a table, and friends in browsers of their own follow its link and start."""
    host = visitor(url, **options)
    host.get_by_test_id(f"friends-{game}").click()
    if clock is not None:
        host.get_by_test_id("clock").locator(f"input[value='{clock}']").check()
    host.get_by_test_id("create").click()
    link = host.get_by_test_id("link").input_value()
    pages = [host]
    for number in range(friends):
        pages.append(page := visitor(link, **options))
        page.get_by_test_id("nickname").fill(f"朋友{number}")
        page.get_by_test_id("save-nickname").click()
        expect(page.get_by_test_id("room")).to_be_visible()
    for page in pages:
        page.get_by_test_id("ready").click()
    for page in pages:
        expect(table(page)).to_be_visible()
    return pages


def resign(page):
    """In a match of two, which that ends."""
    page.get_by_test_id("menu").click()
    page.get_by_test_id("resign").click()
    page.get_by_role("dialog").get_by_test_id("confirm").click()
    expect(page.get_by_test_id("result")).to_be_visible()


def over(page):
    return page.get_by_test_id("result").is_visible()


def play(pages, game, moves=None):
    """Clicks through so many decisions, or else until every page shows the result."""
    made = 0
    while made != moves and not all(map(over, pages)):
        if any(DRIVERS[game].move(page) for page in pages):
            made += 1
        else:
            pages[0].keyboard.press("Shift")  # any key skips the pause after a bot's move
            pages[0].wait_for_timeout(20)
    return made


def until_turn(pages):
    """The first of the pages that may act."""
    while True:
        for page in pages:
            if table(page).get_attribute("data-turn") is not None:
                return page
        pages[0].wait_for_timeout(20)
