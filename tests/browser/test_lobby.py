"""Finding a game on the page: quick match, invitations and the home page's lists."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.flows import set_hidden, table
from tests.browser.people import Person, choose, click, go, meet
from tests.support.server import Server

UNHURRIED = {"confirm": 600}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """No other tests' players are in its queues, and a slow machine has time to confirm."""
    with Server(tmp_path_factory.mktemp("lobby"), timing=UNHURRIED) as server:
        yield server
        assert "Traceback" not in server.log, server.log


def pair(server, visitor):
    people = [Person(server, name) for name in ("Ada", "小博")]
    return *people, *(person.visit(visitor) for person in people)


def showing(test_id, *pages):
    for page in pages:
        expect(page.get_by_test_id(test_id)).to_be_visible()


def test_a_quick_match_on_proposed_terms(server, visitor):
    ada, bo, one, other = pair(server, visitor)
    click(one, "seek-qianqiuxi")
    set_hidden(one, True)
    click(other, "seek-qianqiuxi")
    expect(one).to_have_title(re.compile("Players found"))
    set_hidden(one, False)
    expect(one.get_by_test_id("offer")).to_contain_text("小博")

    click(one, "confirm-offer")
    expect(other.get_by_test_id("offered").first).to_contain_text("Confirmed")
    click(other, "propose")
    choose(other, "option-packs", "2+3")
    choose(other, "first", "true")
    click(other, "confirm-offer")
    expect(one.locator(".terms .changed")).to_contain_text(["Gujian 2 + 3", "They do"])
    click(one, "confirm-offer")

    showing("table", one, other)
    (card,) = ada.get("me/tables")
    assert (card["options"]["packs"], card["rated"]) == ("2+3", True)
    assert [seat["player"]["id"] for seat in card["seats"]] == [bo.id, ada.id]


def test_two_tabs_share_a_search_which_outlasts_the_other_side_leaving(server, visitor):
    ada, _, one, other = pair(server, visitor)
    second, playing = one.context.new_page(), one.context.new_page()
    second.goto(server.url)
    playing.goto(server.url)
    click(playing, "friends-doudizhu", "create")
    showing("room", playing)
    waiting_room = playing.url

    click(one, "seek-qianqiuxi")
    showing("searching", one, second)
    click(second, "cancel-search")
    expect(one.get_by_test_id("searching")).to_be_hidden()

    click(one, "seek-qianqiuxi")
    click(other, "seek-qianqiuxi")
    showing("offer", one, second, other)
    click(other, "cancel-search")
    expect(one.get_by_test_id("search-note")).to_contain_text("You keep your place")

    one.close()
    click(other, "seek-qianqiuxi", "confirm-offer")
    click(second, "confirm-offer")
    showing("table", second, other)
    assert playing.url == waiting_room
    assert not any(ada.get("lobby")["seeking"].values())


def test_a_search_outlasts_a_restart_and_an_unanswered_offer_lapses(own_server, visitor):
    server = own_server(timing={"confirm": 0.5})
    ada, _, one, other = pair(server, visitor)
    click(one, "seek-qianqiuxi")
    while not ada.get("lobby")["seeking"]:
        one.wait_for_timeout(20)
    server.restart()
    click(other, "seek-qianqiuxi")
    showing("lapsed", one, other)
    click(one, "seek-again")
    showing("searching", one)


def test_bots_are_offered_after_a_wait_in_the_queue_s_preset(server, visitor):
    ada = Person(server, "Ada")
    page = ada.visit(visitor)
    page.clock.install()
    click(page, "seek-doudizhu-simple")
    expect(page.get_by_test_id("searching")).to_contain_text("Dou Dizhu · Simple")
    page.clock.fast_forward(16_000)
    click(page, "bots-instead")
    showing("table", page)
    (card,) = ada.get("me/tables")
    assert (card["options"]["preset"], card["rated"]) == ("simple", False)
    assert not any(ada.get("lobby")["seeking"].values())


def test_an_invitation_by_id_is_declined_and_then_accepted(server, visitor):
    _, bo, host, guest = pair(server, visitor)
    go(guest, "leaders")
    click(host, "friends-qianqiuxi", "create")
    for button, answer in [("decline", "declined"), ("accept", "accepted")]:
        host.get_by_test_id("invite-who").fill(bo.id)
        click(host, "invite")
        expect(guest.get_by_test_id("invitation")).to_contain_text("Ada")
        guest.touchscreen.tap(100, 20)  # a stray tap answers nothing
        click(guest, button)
        if answer == "declined":
            expect(host.get_by_test_id("invite-answer")).to_have_attribute("data-answer", answer)
    expect(host.get_by_test_id("seat-1")).to_contain_text("小博")
    showing("room", guest)
    assert guest.url == host.url
    expect(guest.get_by_test_id("invitation")).to_be_hidden()


def test_a_recent_opponent_is_one_tap_from_an_invitation(server, visitor):
    ada, bo = Person(server, "Ada"), Person(server, "小博")
    meet(ada, bo)
    guest, host = bo.visit(visitor), ada.visit(visitor)
    expect(host.get_by_test_id("opponent")).to_contain_text("小博Qianqiuxi · online")
    click(host, "invite-again")
    expect(guest.get_by_test_id("invitation")).to_contain_text("Qianqiuxi")
    click(guest, "accept", "ready")
    click(host, "ready")
    showing("table", host, guest)


def test_the_lobby_lists_public_tables_and_asks_only_while_in_sight(own_server, visitor):
    server = own_server()
    _, _, host, guest = pair(server, visitor)
    showing("no-tables", guest)
    expect(guest.get_by_test_id("online")).to_have_text("2 online")

    guest.clock.install()
    set_hidden(guest, True)
    asked = []
    guest.on("request", lambda request: asked.append(request.url))
    guest.clock.run_for(11_000)
    click(host, "friends-doudizhu")
    host.get_by_test_id("public").check()
    click(host, "create")
    showing("room", host)
    assert not [url for url in asked if url.endswith("/api/lobby")]
    set_hidden(guest, False)
    expect(guest.get_by_test_id("open-table")).to_contain_text("AdaDou Dizhu · needs 2")
    click(guest, "open-table")
    expect(host.get_by_test_id("seat-1")).to_contain_text("小博")
    click(guest, "leave")

    click(host, "leave", "custom-qianqiuxi")
    host.get_by_test_id("public").check()
    click(host, "create")
    showing("table", host)
    guest.clock.fast_forward(5000)
    click(guest, "watchable")
    showing("spectating", guest)
    expect(table(guest)).to_have_attribute("data-table", table(host).get_attribute("data-table"))


def test_an_invitation_to_an_action_sync_table_leads_to_the_consent(server, visitor):
    _, bo, host, guest = pair(server, visitor)
    host.context.route("**/*.wasm", lambda route: route.abort())  # nobody plays, so no Python
    click(host, "friends-qianqiuxi", "action-sync", "create")
    host.get_by_test_id("invite-who").fill(bo.id)
    click(host, "invite")
    click(guest, "accept")
    showing("consent", guest)
    expect(host.get_by_test_id("invite-answer")).to_have_attribute("data-answer", "accepted")
