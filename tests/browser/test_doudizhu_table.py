"""How the Dou Dizhu table handles. The page has one seat, and Python clients the other two."""

from contextlib import ExitStack

import pytest
from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect

from paizhuo.games.doudizhu.cards import RANKS, ranks_of
from tests.browser import doudizhu
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.doudizhu import card, hand, selected, tap
from tests.browser.flows import as_player
from tests.support.network import Network
from tests.support.play import clients, settled, sit, start

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}


class Deal:
    """A match in which the landlord is about to lead. Seats are counted from the landlord."""

    def __init__(self, portal, players, visit):
        self.call, self.visit = portal.call, visit
        tables = self.call(lambda: sit(players, "doudizhu", clock=0))
        self.call(start, tables)
        first = next(at for at, table in enumerate(tables) if table.turn)
        self.tables = tables[first:] + tables[:first]
        self.players = players[first:] + players[:first]
        self.play(0, "bid 3")

    def play(self, seat, action):
        table = self.tables[seat]
        self.call(table.until, lambda: table.turn)
        self.call(table.play, action)
        self.call(settled, self.tables)

    def ranks(self, seat):
        return ranks_of(self.tables[seat].view["hand"])

    def last_move(self, seat):
        """The cards of the seat's move, or [] for a pass, once it has been made."""
        table = self.tables[seat]
        self.call(table.until, lambda: table.view["plays"][table.seat] is not None)
        return table.view["plays"][table.seat]

    def open(self, seat, device=PHONE, **options):
        script = as_player(self.players[seat].token)
        page = self.visit(f"/#/t/{self.tables[seat].id}", device, script, **options)
        expect(page.get_by_test_id("hand")).to_be_visible()
        return page


@pytest.fixture
def network(server):
    with Network(server) as network:
        yield network


@pytest.fixture
def deal(server, network, visitor):
    """Deals until the hands suit the test, since nobody can choose a server's deal."""

    def visit(path, *args, **options):
        return visitor(network.url + path, *args, **options)

    with start_blocking_portal() as portal, ExitStack() as stack:

        def until(suits=lambda deal: True):
            while True:
                company = portal.wrap_async_context_manager(clients(server.url, 3))
                if suits(dealt := Deal(portal, stack.enter_context(company), visit)):
                    return dealt

        yield until


def rough_straight(ranks):
    """Five ranks in a row, of which some are held twice and none more often."""
    for run in (RANKS[low : low + 5] for low in range(8)):
        counts = [ranks.count(rank) for rank in run]
        if set(counts) == {1, 2} and counts.count(2) <= 2:
            return run
    return None


def expect_selected(page, cards):
    expect(page.locator("[data-id][aria-pressed=true]")).to_have_count(len(cards))
    for name in cards:
        expect(card(page, name)).to_have_attribute("aria-pressed", "true")


def spot(page, name):
    box = card(page, name).bounding_box()
    return {"x": box["x"] + 12, "y": box["y"] + 22}


def drag(page, start, end):
    """With a real finger, which a browser may take for scrolling where it would not a mouse."""
    session = page.context.new_cdp_session(page)
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def swipe(page, ranks):
    crossed = [name for name in hand(page) if name[0] in ranks]
    drag(page, spot(page, crossed[0]), spot(page, crossed[-1]))


def test_a_rough_swipe_picks_out_a_straight_and_a_flick_plays_it(deal):
    dealt = deal(lambda deal: rough_straight(deal.ranks(0)))
    run, page = rough_straight(dealt.ranks(0)), dealt.open(0)
    swipe(page, run)
    expect(page.get_by_test_id("verdict")).to_have_text("Straight")
    chosen = selected(page)
    assert ranks_of(chosen) == run
    start = spot(page, chosen[2])
    drag(page, start, start | {"y": start["y"] - 90})
    assert set(dealt.last_move(0)) == set(chosen)


def test_a_selection_made_out_of_turn_outlasts_moves_and_a_resync(deal, network):
    dealt = deal(lambda deal: rough_straight(deal.ranks(2)))
    run, page = rough_straight(dealt.ranks(2)), dealt.open(2, SIDEWAYS)
    swipe(page, run)
    expect(page.get_by_test_id("verdict")).to_have_text("Straight")
    expect(page.locator("[data-id][aria-pressed=true]")).to_have_count(5)
    chosen = selected(page)
    assert ranks_of(chosen) == run

    dealt.play(0, dealt.ranks(0)[0])
    expect(page.get_by_test_id("verdict")).to_have_text("Wrong type: Single needed")
    assert selected(page) == chosen

    network.go_silent()
    dealt.play(1, "pass")
    network.cut()
    expect(page.get_by_test_id("turn")).to_have_text("Round 1: your turn")
    assert selected(page) == chosen


def test_hints_cycle_and_a_double_tap_plays(deal):
    dealt = deal(lambda deal: len(set(deal.ranks(1)) - set(RANKS[:3])) > 1 and "3" in deal.ranks(0))
    dealt.play(0, "3")
    hints, page = dealt.call(dealt.tables[1].ask, "hints"), dealt.open(1)
    for cards in [*hints, hints[0]]:
        page.get_by_test_id("hint").tap()
        expect_selected(page, cards)
    card(page, hints[0][0]).dblclick(position={"x": 12, "y": 20})
    assert dealt.last_move(1) == hints[0]


def test_a_selection_that_cannot_be_played_says_why(deal):
    dealt = deal(lambda deal: "2" in deal.ranks(0) and deal.ranks(1)[-1] in "BR")
    dealt.play(0, "2")
    page = dealt.open(1, locale="zh-CN")
    verdict, play = page.get_by_test_id("verdict"), page.get_by_test_id("play")
    expect(page.get_by_test_id("turn")).to_have_text("第 1 回合，该你出牌了")
    joker, *_, lowest = hand(page)
    tap(page, lowest)
    expect(verdict).to_have_text("单张，不够大")
    expect(play).to_be_disabled()
    tap(page, joker)
    expect(verdict).to_have_text("这几张不成牌型")
    expect(play).to_be_disabled()
    tap(page, lowest)
    expect(verdict).to_have_text("单张")
    expect(play).to_be_enabled()


def test_auto_pass_waits_and_then_passes(deal):
    def unbeatable(deal):
        return "R" in deal.ranks(0) and max(map(deal.ranks(1).count, RANKS)) < 4

    dealt = deal(unbeatable)
    dealt.play(0, "R")
    page = dealt.open(1)
    expect(page.get_by_test_id("pass")).to_have_text("Can't beat it")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_test_id("auto-pass").check()
    page.clock.run_for(900)
    expect(page.get_by_test_id("pass")).to_be_visible()
    page.clock.run_for(4000)
    assert dealt.last_move(1) == []


def test_the_keyboard_selects_plays_and_passes(deal):
    dealt = deal(lambda deal: deal.ranks(0).count("7") > 1 and deal.ranks(1).count("K") > 1)
    page = dealt.open(0, DESKTOP)
    cards = hand(page)
    for key in ("ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect_selected(page, [cards[1]])
    page.keyboard.press("Escape")
    expect_selected(page, [])
    page.keyboard.press("h")
    expect_selected(page, dealt.call(dealt.tables[0].ask, "hints")[0])
    for key in ("Escape", "7", "7", "Enter"):
        page.keyboard.press(key)
    assert ranks_of(dealt.last_move(0)) == "77"

    dealt.play(1, "KK")
    dealt.play(2, "pass")
    expect(page.get_by_test_id("pass")).to_be_enabled()
    page.keyboard.press("p")
    expect(page.get_by_test_id("turn")).to_contain_text("Round 2")


def test_each_of_twenty_cards_can_be_hit_on_a_small_phone(deal):
    page = deal().open(0, SMALL)
    cards = hand(page)
    assert len(cards) == 20
    for device in (SMALL, SIDEWAYS):
        page.set_viewport_size(device["viewport"])
        expect(page.locator(".ddz-table.tall")).to_have_count(int(device is SMALL))
        # One tap at each edge of a strip 24 px wide: the first lifts, the second puts back.
        for offset, chosen in ((2, cards), (25, [])):
            for name in cards:
                box = card(page, name).bounding_box()
                page.touchscreen.tap(box["x"] + offset, box["y"] + 26)
            expect_selected(page, chosen)


def test_the_counter_and_the_log_follow_the_play(deal):
    dealt = deal(lambda deal: "5" in deal.ranks(0))
    page = dealt.open(1)
    fives = page.get_by_test_id("counter").get_by_role("listitem").nth(-3)
    unseen = 4 - dealt.ranks(1).count("5")
    expect(fives).to_have_attribute("data-count", str(unseen))
    dealt.play(0, "5")
    expect(fives).to_have_attribute("data-count", str(unseen - 1))
    assert doudizhu.move(page)
    assert not doudizhu.move(page)
    page.get_by_test_id("log").tap()
    entries = page.get_by_test_id("log-entries").get_by_role("listitem")
    expect(entries).to_have_count(4)
    expect(entries.nth(2).get_by_role("img", name="5 of")).to_be_visible()
