"""Every screen fits, is legible, passes axe-core, and speaks one language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.flows import against_bots, play, table, until_turn
from tests.browser.people import Person, choose, click, go, meet
from tests.support.play import GAMES
from tests.support.server import ROOT

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1280, 720), (1920, 1080)]
FEWER = SIZES[::2]  # for what scrolls, and so has no layout of its own for each size
LOOKS = pytest.mark.parametrize(("locale", "theme"), [("zh-CN", "dark"), ("en-US", "light")])
# What stays as it is in Chinese: names, codes, commands and the ranks of playing cards.
LATIN_IN_CHINESE = (
    r"Paizhuo|paizhuo serve --lan|EN|English|Esc|Enter|Tab|ID|JSON|Ada|Bo|\b[0-9A-Z]+\b"
)
CHINESE_IN_ENGLISH = r"牌桌|简体中文|中文|\b.\b"  # lone characters are seals and season glyphs

TEXTS = """() => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const {data, parentElement: parent} = walker.currentNode;
        if (!data.trim() || !parent.checkVisibility() || parent.closest(".sr-only, svg")) continue;
        const decoration = Boolean(parent.closest("[aria-hidden=true], [lang]:not(html)"));
        found.push([data, parseFloat(getComputedStyle(parent).fontSize), decoration]);
    }
    return found;
}"""
OVERFLOW = """() => {
    const {scrollWidth, scrollHeight} = document.scrollingElement;
    return [scrollWidth > innerWidth, scrollHeight > innerHeight];
}"""
AXE = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(each => ["serious", "critical"].includes(each.impact))
    .map(each => `${each.id}: ${each.nodes.map(node => node.html.slice(0, 200))}`)"""


def inspect(page, at_table=False, sizes=SIZES[:1]):
    expect(page.locator(".spinner")).to_have_count(0)
    for width, height in reversed(sizes):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        sideways, downwards = page.evaluate(OVERFLOW)
        assert not sideways and not (at_table and downwards), (width, height)
        texts = page.evaluate(TEXTS)
        assert [text for text, size, _ in texts if size < 12] == [], (width, height)

    words = " | ".join(text for text, _, decoration in texts if not decoration)
    if page.evaluate("document.documentElement.lang").startswith("zh"):
        assert re.findall("[A-Za-z]{2,}", re.sub(LATIN_IN_CHINESE, "", words)) == []
    else:
        assert re.findall("[一-鿿]+", re.sub(CHINESE_IN_ENGLISH, "", words)) == []
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert page.evaluate(AXE) == []


def inspect_sheet(page, opener):
    click(page, opener)
    expect(page.get_by_role("dialog")).to_be_visible()
    inspect(page)
    page.keyboard.press("Escape")


@LOOKS
@pytest.mark.parametrize("game", GAMES)
def test_the_table(server, visitor, game, locale, theme):
    ada = Person(server, "Ada")
    page = ada.visit(visitor, locale=locale, color_scheme=theme)
    until_turn([against_bots(page, game)])
    inspect(page, at_table=True, sizes=SIZES)
    play([page], game, moves=3)
    inspect(until_turn([page]), at_table=True, sizes=SIZES)
    click(page, "coach")
    expect(page.get_by_test_id("advice")).to_be_visible()
    inspect(page, at_table=True)
    page.get_by_test_id("advice").get_by_role("button").click()
    for opener in ("rules", "chat", "menu"):
        inspect_sheet(page, opener)
    ada.finish(table(page).get_attribute("data-table"))
    play([page], game)
    inspect(page, at_table=True, sizes=FEWER)
    click(page, "replay")
    expect(page.get_by_role("slider")).to_be_visible()
    inspect(page, at_table=True, sizes=SIZES)
    click(page, "toggle-review")
    expect(page.get_by_test_id("review")).to_have_attribute("data-whole", "true")
    inspect(page, at_table=True, sizes=SIZES)


@LOOKS
@pytest.mark.parametrize("rares", ["picks", "draft"])
def test_choosing_rares(server, visitor, rares, locale, theme):
    page = Person(server, "Ada").visit(visitor, locale=locale, color_scheme=theme)
    click(page, "custom-qianqiuxi")
    choose(page, "option-rares", rares)
    click(page, "create")
    inspect(until_turn([page]), at_table=True, sizes=SIZES)


@LOOKS
def test_the_screens_round_the_table(own_server, visitor, locale, theme):
    server = own_server()
    ada, bo = Person(server, "Ada"), Person(server, "Bo")
    meet(ada, bo)
    page = ada.visit(visitor, locale=locale, color_scheme=theme)
    inspect(page, sizes=FEWER)
    for opener in ("me", "custom-doudizhu", "custom-qianqiuxi", "seek-qianqiuxi"):
        inspect_sheet(page, opener)
    for path in (
        "account",
        "player",
        "leaders/qianqiuxi",
        "collection/qianqiuxi",
        "replay",
        "offline",
        "t/NONE",
    ):
        go(page, path)
        expect(page.get_by_role("heading").first).to_be_visible()
        page.wait_for_timeout(300)
        inspect(page, sizes=FEWER)
    go(page, "")
    click(page, "friends-doudizhu", "action-sync", "create")
    expect(page.get_by_test_id("room")).to_be_visible()
    inspect(page, sizes=FEWER)
    friend = bo.visit(visitor, page.url.split("#/")[1], locale=locale, color_scheme=theme)
    expect(friend.get_by_test_id("consent")).to_be_visible()
    inspect(friend, sizes=FEWER)
