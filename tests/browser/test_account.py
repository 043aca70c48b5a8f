"""Accounts, transfer codes, profiles and the leaderboard on the page."""

import json

from playwright.sync_api import expect

from paizhuo.store.history import PAGE
from tests.browser.conftest import DESKTOP, PLAIN_HOST
from tests.browser.flows import against_bots, as_player, table, token_of
from tests.browser.people import Person, choose, click, go, meet

PASSWORD = "春眠不觉晓 ｐａｓｓ🀄"
WECHAT = "Mozilla/5.0 (Linux; Android 13) Chrome/120.0 Mobile MicroMessenger/8.0"


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f"input[name={name}]:visible").fill(value)
    click(page, "submit")


def refused(page, code):
    expect(page.get_by_test_id("fault")).to_have_attribute("data-code", code)


def at_home_as(page, name):
    expect(page.get_by_test_id("me")).to_have_text(name)


def at_home_as_a_new_guest(page, old):
    expect(page.get_by_test_id("me")).to_be_visible()
    expect(page.get_by_test_id("me")).not_to_have_text(old.name)


def test_an_account_from_signing_up_to_deleting(server, visitor):
    ada = Person(server, "阿达")
    username = f"达{ada.id}"
    phone = ada.visit(visitor, "account")
    expect(phone.get_by_test_id("player-id")).to_have_text(ada.id)
    click(phone, "register")
    expect(phone.locator("[name=password]")).to_have_attribute("autocomplete", "new-password")
    composing = {"key": "Enter", "isComposing": True, "cancelable": True}
    press = "(field, init) => field.dispatchEvent(new KeyboardEvent('keydown', init))"
    assert not phone.locator("[name=username]").evaluate(press, composing)
    submit(phone, username=username, password="short")
    refused(phone, "bad_password")
    submit(phone, password=PASSWORD)
    expect(phone.get_by_test_id("username")).to_have_text(username)

    desk = visitor(f"{server.url}/#/account", DESKTOP)
    click(desk, "sign-in")
    expect(desk.get_by_test_id("submit")).to_have_text("Sign in")  # a new guest loses nothing
    submit(desk, username=username, password="not the password")
    refused(desk, "wrong_password")
    desk.locator("[name=password]").fill(PASSWORD)
    desk.locator("[name=password]").press("Enter")
    at_home_as(desk, ada.name)

    click(desk, "to-account", "password")
    submit(desk, old=PASSWORD, password="another password")
    expect(phone.get_by_test_id("username")).to_have_text("Guest")
    with desk.expect_download() as download:
        click(desk, "export")
    assert json.loads(download.value.path().read_bytes())["player"]["username"] == username

    ada.token = token_of(desk)
    click(desk, "sign-out", "confirm")
    at_home_as_a_new_guest(desk, ada)
    assert ada.ask("GET", "me").status_code == 401

    click(phone, "sign-in")
    submit(phone, username=username, password="another password")
    at_home_as(phone, ada.name)
    click(phone, "to-account", "delete")
    submit(phone, password="another password")
    at_home_as_a_new_guest(phone, ada)
    go(phone, f"player/{ada.id}")
    expect(phone.get_by_test_id("trouble")).to_have_attribute("data-code", "unknown_player")


def test_a_guest_moves_out_of_wechat_by_its_address_seat_and_all(server, visitor):
    ada, url = Person(server, "阿达"), server.url.replace("127.0.0.1", PLAIN_HOST)
    wechat = against_bots(visitor(url, script=as_player(ada.token), user_agent=WECHAT), "qianqiuxi")
    seat = table(wechat).get_attribute("data-table")
    asked = []
    wechat.on("request", lambda request: asked.append(request.url))
    click(wechat, "home", "to-account", "move-out")
    expect(wechat.get_by_test_id("wechat")).to_be_visible()
    assert wechat.get_by_test_id("link").input_value() == wechat.url
    assert not [each for each in asked if wechat.url.rpartition("/")[2] in each]

    outside = visitor(wechat.url)
    expect(outside.get_by_test_id("move-in")).to_have_text("Move here")
    click(outside, "move-in")
    at_home_as(outside, ada.name)
    expect(wechat.get_by_test_id("moved")).to_be_visible()
    click(outside, "unfinished")
    expect(table(outside)).to_have_attribute("data-table", seat)


def test_a_typed_code_replaces_a_guest_only_after_a_warning(server, visitor):
    ada, bo = Person(server, "阿达"), Person(server, "Bo")
    bo.play_bots("qianqiuxi", ["easy"])
    code = ada.ask("POST", "me/transfer").json()["code"]
    page = bo.visit(visitor, "account")
    click(page, "sign-in")
    expect(page.get_by_test_id("caution")).to_contain_text("past games")
    page.keyboard.press("Escape")

    go(page, f"transfer/{code}")
    click(page, "stay")
    at_home_as(page, bo.name)

    click(page, "to-account", "enter-code")
    page.get_by_test_id("transfer-input").fill("00000 00000")
    click(page, "transfer-next", "move-in")
    refused(page, "bad_transfer")
    page.get_by_test_id("transfer-input").fill(f"{code[:5]} {code[5:]}".lower())
    click(page, "transfer-next")
    expect(page.get_by_test_id("fault")).to_be_hidden()
    expect(page.get_by_test_id("caution")).to_contain_text("past games")
    assert token_of(page) == bo.token
    click(page, "move-in")
    at_home_as(page, ada.name)


def test_the_leaderboard_leads_to_a_profile_with_its_history_and_a_block(own_server, visitor):
    server = own_server()
    ada, bo = Person(server, "<b>Ada</b>"), Person(server, "Bo")
    meet(ada, bo, times=PAGE + 2)
    ratings = [str(leader["rating"]) for leader in bo.get("leaderboard/qianqiuxi")]
    page = bo.visit(visitor)
    click(page, "to-leaders")
    expect(page.get_by_test_id("empty")).to_be_visible()
    choose(page, "game", "qianqiuxi")
    expect(page.get_by_test_id("leader")).to_contain_text([ada.name, bo.name])
    expect(page.get_by_test_id("rating")).to_have_text(ratings)

    page.get_by_test_id("person").first.click()
    expect(page.get_by_test_id("player-name")).to_have_text(ada.name)
    expect(page.get_by_test_id("rating")).to_have_text(ratings[0])
    expect(page.locator(".standing dd")).to_have_text([str(PAGE + 2)] * 2 + ["100%", "0"])
    expect(page.get_by_test_id("match")).to_have_count(PAGE)
    click(page, "earlier")
    expect(page.get_by_test_id("match")).to_have_count(PAGE + 2)
    expect(page.get_by_test_id("earlier")).to_be_hidden()

    click(page, "block", "confirm")
    expect(page.get_by_test_id("unblock")).to_be_visible()
    click(page, "back")
    expect(page.get_by_test_id("leader")).to_have_count(2)
    click(page, "back", "to-account")
    expect(page.get_by_test_id("blocked")).to_contain_text(ada.name)
    click(page, "unblock")
    expect(page.get_by_test_id("blocked")).to_be_hidden()
    assert bo.get("me")["blocked"] == []


def test_a_new_guest_has_an_empty_history_and_a_collection_to_fill(server, visitor):
    page = visitor(server.url)
    click(page, "to-player")
    expect(page.get_by_test_id("empty")).to_contain_text("Play a game")
    click(page, "back", "to-collection/qianqiuxi")
    expect(page.get_by_test_id("collection").locator("[data-face].locked")).to_have_count(44)
