"""Qianqiuxi's cards: a host's pictures, the brush, the collection, and picks in a replay."""

import segno
from playwright.sync_api import expect

from paizhuo.games.qianqiuxi.content import built_in_content
from tests.browser.flows import against_bots, until_turn
from tests.browser.people import Person, click
from tests.browser.qianqiuxi import faces, move
from tests.browser.test_qianqiuxi_table import custom
from tests.support.server import Server

COLLECTION = "/#/collection/qianqiuxi"


def test_a_hosts_picture_replaces_a_card_and_its_rares_and_no_other(tmp_path, visitor):
    art = tmp_path / "art"
    art.mkdir()
    for name, scale in [("xl1", 2), ("xl1b", 3)]:
        segno.make_qr(name).save(art / f"{name}.png", scale=scale, border=0)  # 21 squares wide
    with Server(tmp_path, "--art", str(art)) as server:
        page = visitor(server.url + COLLECTION)
        for face, width in [("xl1a", 42), ("xl1b", 63), ("ly1a", 300)]:
            picture = page.locator(f"[data-face={face}] img")
            expect(picture).to_have_js_property("naturalWidth", width)


def test_the_large_brush_for_combos_waits_for_the_third_turn(server, visitor):
    page = against_bots(visitor(server.url, locale="zh-CN"), "qianqiuxi")
    while "第 1 回合" in until_turn([page]).get_by_test_id("status").inner_text():
        move(page)
    page.evaluate("document.fonts.ready.then(() => {})")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert any("/cards-" in url for url in fetched)
    assert not any("/combos-" in url for url in fetched)
    while "第 3 回合" not in until_turn([page]).get_by_test_id("status").inner_text():
        move(page)
    expect(page.locator(".qqx.brushed")).to_be_visible()


def test_the_collection_shows_the_first_gift_as_owned(server, visitor):
    page = custom(visitor(server.url), rares="picks")
    expect(page.locator("[data-offer]")).to_have_count(1)
    [gift] = faces(page.locator("[data-offer]"))
    move(page)
    page.goto(server.url + COLLECTION)
    collection = page.get_by_test_id("collection")
    owned = collection.locator("[data-face]:not(.locked)")
    expect(owned).to_have_attribute("data-face", gift)
    expect(collection.get_by_role("heading", level=2).filter(has_text="· 1 of")).to_have_count(1)
    owned.tap()
    variant = built_in_content("1+2").data["rares"][gift]["english"]
    expect(page.get_by_test_id("details")).to_contain_text(variant)
    expect(page.locator(".qqx-verse")).to_be_visible()


def test_a_replay_shows_the_choices_and_then_the_picks(server, visitor):
    ada = Person(server, "Ada")
    match = ada.play_bots("qianqiuxi", ["easy"], options={"rares": "open"})
    seat, action = ada.get(f"matches/{match}/record")["actions"][0]
    page = visitor(f"{server.url}/#/replay/{match}")
    shown = page.get_by_test_id(f"picks-{seat}")
    expect(shown.locator("[data-face]")).to_have_count(len(built_in_content("1+2").data["rares"]))
    click(page, "next")
    expect(shown).to_contain_text("Picked by")
    assert sorted(faces(shown)) == sorted(action.split()[1:])
