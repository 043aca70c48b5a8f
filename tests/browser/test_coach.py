"""Hints at a table, and the review of a finished match."""

import os
import shutil

import pytest
from playwright.sync_api import expect

import paizhuo
from tests.browser import doudizhu, qianqiuxi
from tests.browser.conftest import DESKTOP
from tests.browser.flows import against_bots, in_thread, table, until_turn, with_friends
from tests.browser.people import Person, click
from tests.support.example import register
from tests.support.server import ROOT


@pytest.fixture(scope="module")
def ada(server):
    return Person(server, "Ada")


def seated(ada, visitor, game, bots, options):
    async def create():
        async with ada.connect() as client:
            table = await client.create_table(game, bots=bots, options=options)
            await table.ready()
            return table.id

    return ada.visit(visitor, f"t/{in_thread(create())}")


def advised(page):
    """Asks the coach, on the player's next turn."""
    until_turn([page])
    page.get_by_test_id("coach").last.click()
    return page.get_by_test_id("advice").last.get_attribute("data-action")


def take_advice(page, button):
    events = table(page).get_attribute("data-events")
    button.click()
    expect(table(page)).not_to_have_attribute("data-events", events)
    expect(page.get_by_test_id("advice")).to_have_count(0)


def ranks(cards):
    return sorted(card[0] for card in cards)


def test_a_dou_dizhu_hint_is_ready_to_play_in_each_phase(ada, visitor):
    page = seated(ada, visitor, "doudizhu", ["easy", "easy"], {"doubling": True})
    # The last button bids 3, which no easy bot has done before, and so wins the first lead.
    for phase in ("bid", "double"):
        action = advised(page).replace(" ", "-")
        expect(page.get_by_test_id("doudizhu")).to_have_attribute("data-phase", phase)
        expect(page.locator(".advised")).to_have_attribute("data-testid", action)
        take_advice(page, page.get_by_test_id("actions").get_by_role("button").last)

    action = advised(page)
    assert ranks(cards := doudizhu.selected(page)) == ranks(action)
    expect(page.get_by_test_id("advice")).to_contain_text("% to win")
    page.get_by_role("button", name="Hide").click()
    click(page, "clear")
    expect(page.locator(".advised")).to_have_count(0)
    assert advised(page) == action and doudizhu.selected(page) == cards
    take_advice(page, page.locator(".advised"))
    assert not set(cards) & set(doudizhu.hand(page))


def ticked(page):
    offers = page.locator("[data-offer][aria-pressed=true]")
    return sorted(offers.evaluate_all("all => all.map(offer => offer.dataset.offer)"))


def test_a_qianqiuxi_hint_ticks_the_rares_and_marks_both_cards(ada, visitor):
    page = seated(ada, visitor, "qianqiuxi", ["easy"], {"rares": "open"})
    expect(page.locator("[data-offer]").first).to_be_visible()
    assert sorted(advised(page).split()[1:]) == ticked(page) != []
    take_advice(page, page.get_by_test_id("confirm"))

    while (action := advised(page)).startswith("discard"):
        take_advice(page, page.locator(".advised"))
    _, own, prize = action.split()
    expect(page.locator(".qqx-hand .chosen")).to_have_attribute("data-face", own)
    expect(page.locator(".qqx-pool .advised")).to_have_attribute("data-face", prize)
    take_advice(page, page.locator(".advised"))
    assert own not in qianqiuxi.hand(page)


def test_a_hint_costs_the_reward_and_says_so_first(server, visitor):
    page = seated(Person(server, "Bo"), visitor, "qianqiuxi", ["easy"], {})
    expect(page.get_by_test_id("threshold")).to_be_visible()
    click(page, "coach")
    page.get_by_role("dialog").get_by_test_id("confirm").click()
    expect(page.get_by_test_id("advice")).to_be_visible()
    expect(page.get_by_text("No reward this game")).to_be_visible()


def test_there_is_no_coach_between_people_and_back_closes_only_a_sheet(server, visitor):
    host, _ = with_friends(visitor, server.url, "qianqiuxi", 1)
    expect(host.get_by_test_id("coach")).to_have_count(0)
    address = host.url
    click(host, "menu")
    host.evaluate("history.back()")
    expect(host.get_by_role("dialog")).to_have_count(0)
    expect(host).to_have_url(address)
    expect(table(host)).to_be_visible()
    host.evaluate("history.back()")
    expect(table(host)).to_have_count(0)


def test_an_outsiders_game_gets_hints_and_a_review(own_server, visitor, tmp_path):
    shutil.copy(ROOT / "tests/coach/taught.py", tmp_path)
    register(tmp_path, taught="taught:Taught")
    server = own_server(env={"PYTHONPATH": os.fspath(tmp_path)})
    page = against_bots(visitor(server.url, locale="zh-CN"), "taught")
    assert advised(page) == "7"
    expect(page.get_by_test_id("advice")).to_contain_text("大牌好。")
    take_advice(page, page.locator(".advised"))
    until_turn([page])
    page.locator("[data-testid=hand] [data-card='1']").click()
    click(page, "action")
    expect(page.get_by_test_id("log-entries")).to_contain_text("6")
    click(page, "menu", "resign", "confirm", "open-review")
    expect(page.get_by_test_id("slip")).to_have_text("1实战145%更好670%大牌好。")
    expect(page.locator("[data-card='6']")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("game", ["doudizhu", "qianqiuxi"])
def test_a_review_marks_the_costly_moves_and_shows_the_better_ones(ada, visitor, game):
    bots, options = (["easy"] * 2, {}) if game == "doudizhu" else (["easy"], {"rares": "none"})
    slips = []
    while not slips:  # random play nearly always has one
        match = ada.play_bots(game, bots, options=options)
        page = visitor(f"{ada.url}/#/replay/{match}", DESKTOP)
        click(page, "toggle-review")
        expect(page.get_by_test_id("review")).to_have_attribute("data-whole", "true")
        slips = page.get_by_test_id("slip").all()
    expect(page.get_by_test_id("mark")).to_have_count(len(slips))

    page.get_by_test_id("mark").last.click()
    step = slips[-1].get_attribute("data-step")
    expect(page.get_by_test_id("viewer")).to_have_attribute("data-step", step)
    better = slips[-1].locator("[data-action]").get_attribute("data-action")
    record = ada.get(f"matches/{match}/record")
    cut = {**record, "actions": record["actions"][: int(step)], "scores": None}
    paizhuo.Match.replay(cut).play(0, better)
    if game == "qianqiuxi":
        expect(page.locator(".qqx-hand .chosen")).to_have_attribute("data-face", better.split()[1])
    elif not better.startswith(("pass", "bid")):
        assert ranks(doudizhu.selected(page)) == ranks(better)

    page.keyboard.press("End")
    outcome = 100 if 0 in record["winners"] else 0 if record["winners"] else 50
    expect(page.get_by_test_id("chance")).to_have_text(f"{outcome}%")
    expect(page.locator(".qqx-hand .chosen, .ddz-held[aria-pressed=true]")).to_have_count(0)


def test_a_review_shows_the_rares_that_would_have_been_better(ada, visitor):
    async def pick_none():
        async with ada.connect() as client:
            table = await client.create_table("qianqiuxi", bots=["easy"], options={"rares": "open"})
            async for turn in table.turns():
                await (table.play("pick") if turn.view["phase"] == "pick" else table.resign())
            return table.info["match"]

    page = visitor(f"{ada.url}/#/replay/{in_thread(pick_none())}/review")
    page.get_by_test_id("mark").click()
    _, *better = page.locator(".review-move.better").get_attribute("data-action").split()
    assert sorted(qianqiuxi.faces(page.get_by_test_id("better-picks"))) == sorted(better) != []


def test_a_review_shows_progress_and_can_be_asked_for_again(ada, visitor):
    match, asked = ada.play_bots("qianqiuxi", ["easy"], options={"rares": "none"}), []
    page = visitor(ada.url)
    page.route("**/api/matches/*/review", lambda route: asked.append(route))
    page.goto(f"{ada.url}/#/replay/{match}/review")
    expect(page.get_by_test_id("review-progress")).to_be_visible()
    while not asked:
        page.wait_for_timeout(20)
    asked[0].fulfill(body='{"done": 1, "total": 20, "review": null}\n')
    expect(page.get_by_test_id("review-failure")).to_be_visible()
    page.unroute("**/api/matches/*/review")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_test_id("chart")).to_be_visible()
