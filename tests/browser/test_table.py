"""What happens round a match: chat, takeover, resigning, rematches, spectators and rewards."""

import json

import pytest
from playwright.sync_api import expect

import paizhuo
from tests.browser.flows import (
    DRIVERS,
    against_bots,
    as_player,
    in_thread,
    play,
    resign,
    set_hidden,
    table,
    until_turn,
    with_friends,
)
from tests.support.play import EASY_REWARD, GAMES, guest, hard_move
from tests.support.server import Server


def say(page, text):
    page.get_by_test_id("chat").click()
    page.get_by_test_id("chat-input").fill(text)
    page.get_by_test_id("chat-input").press("Enter")
    expect(page.get_by_test_id("chat-log")).to_contain_text(text)
    page.keyboard.press("Escape")


def chat_log(page):
    page.get_by_test_id("chat").click()
    lines = page.get_by_test_id("chat-log").locator("li").all_inner_texts()
    page.keyboard.press("Escape")
    return "\n".join(lines)


def test_chat_stays_text_survives_a_reload_is_translated_and_can_be_muted(server, visitor):
    host, friend = with_friends(visitor, server.url, "qianqiuxi", 1, clock=0)
    words = "<img src=x onerror=alert(1)> 你好😀"
    say(host, words)
    expect(friend.get_by_test_id("bubble")).to_have_text(words)
    friend.evaluate("""localStorage["paizhuo.language"] = '"zh"'""")
    friend.reload()
    assert words in chat_log(friend)
    expect(friend.locator("img[src=x]")).to_have_count(0)

    host.get_by_test_id("chat").click()
    host.get_by_role("button", name="Good game").click()
    expect(friend.get_by_test_id("bubble")).to_have_text("承让承让")

    friend.get_by_test_id("chat").click()
    friend.get_by_test_id("chat-people").click()
    friend.get_by_test_id("mute-player").click()
    expect(friend.get_by_text(words)).to_have_count(0)


def test_the_enter_that_confirms_chinese_input_sends_nothing(server, visitor):
    page = against_bots(visitor(server.url), "doudizhu")
    page.get_by_test_id("chat").click()
    field = page.get_by_test_id("chat-input")
    field.fill("nihao")
    for key in ({"isComposing": True}, {"keyCode": 229}):
        # A real Enter, which would submit the form, dressed as an input method's.
        page.evaluate(
            """key => addEventListener("keydown", event => {
                for (const name in key) Object.defineProperty(event, name, {value: key[name]});
            }, {capture: true, once: true})""",
            key,
        )
        field.press("Enter")
        expect(field).to_have_value("nihao")

    field.fill("你好")
    field.press("Enter")
    expect(page.get_by_test_id("chat-log").locator("li")).to_have_count(1)
    expect(page.get_by_test_id("chat-log")).to_contain_text("你好")


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """Its bots soon play for whoever has dropped, and wait long for whoever is there."""
    timing = {"grace": 0.5, "take_back": 60}
    with Server(tmp_path_factory.mktemp("patient"), timing=timing) as server:
        yield server


def test_a_bot_plays_for_a_dropped_friend_and_one_tap_takes_the_seat_back(patient, visitor):
    host, friend = with_friends(visitor, patient.url, "qianqiuxi", 1, clock=0)
    address = friend.url
    friend.goto("about:blank")
    plate = host.get_by_test_id("plate-1")
    expect(plate.get_by_test_id("away")).to_be_visible()
    expect(plate.get_by_test_id("taken-over")).to_be_visible()
    play([host], "qianqiuxi", moves=3)

    friend.goto(address)
    expect(plate.get_by_test_id("away")).to_be_hidden()
    friend.get_by_test_id("take-back").click()
    expect(plate.get_by_test_id("taken-over")).to_be_hidden()
    expect(plate).to_contain_text("朋友0")
    assert play([host, friend], "qianqiuxi", moves=4) == 4


def test_handing_over_warns_when_a_reward_is_at_stake(patient, visitor):
    page = visitor(patient.url)
    page.get_by_test_id("custom-qianqiuxi").click()
    page.get_by_test_id("create").click()
    expect(page.get_by_test_id("gift")).to_be_visible()
    expect(page.get_by_test_id("threshold")).to_contain_text("14")
    play([page], "qianqiuxi", moves=1)
    page.get_by_test_id("menu").click()
    page.get_by_test_id("takeover").click()
    expect(page.get_by_role("dialog")).to_contain_text("no reward")
    page.get_by_role("dialog").get_by_test_id("confirm").click()
    page.get_by_test_id("take-back").click()
    assert play([page], "qianqiuxi", moves=1) == 1


def test_rematches_keep_the_chat_and_the_totals_and_move_the_first_seat(server, visitor):
    host, friend = pages = with_friends(visitor, server.url, "qianqiuxi", 1, clock=0)
    say(friend, "再来")
    total = 0
    for number in (1, 2):
        expect(table(host)).to_have_attribute("data-match", str(number))
        expect(table(friend)).to_have_attribute("data-match", str(number))
        play(pages, "qianqiuxi", moves=2)
        assert until_turn(pages) is pages[(number - 1) % 2]
        play(pages, "qianqiuxi", moves=2)
        resign(friend)
        if number == 2:
            host.reload()  # on the result screen
        expect(host.get_by_test_id("outcome")).to_have_attribute("data-outcome", "won")
        row = host.get_by_test_id(f"score-{(number - 1) % 2}")
        total += int(row.get_by_test_id("score").inner_text())
        if number == 1:
            for page in pages:
                page.get_by_test_id("rematch").click()
    expect(row.get_by_test_id("total")).to_have_text(str(total))

    friend.get_by_test_id("leave").click()
    expect(friend.get_by_test_id("play-qianqiuxi")).to_be_visible()
    expect(host.get_by_test_id("rematch-news")).to_contain_text("朋友0")
    host.get_by_test_id("result").get_by_test_id("look").click()
    assert "再来" in chat_log(host)


@pytest.mark.parametrize("game", GAMES)
def test_a_spectator_sees_the_play_but_no_hand_and_is_not_heard(server, visitor, game):
    pages = [against_bots(visitor(server.url), game)]
    fan = visitor(pages[0].url.replace("#/t/", "#/watch/"))
    expect(fan.get_by_test_id("spectating")).to_be_visible()
    say(fan, "play the high one")
    play(pages, game, moves=3)
    mover = until_turn(pages)
    expect(table(fan)).to_have_attribute("data-events", table(mover).get_attribute("data-events"))
    assert DRIVERS[game].hand(fan) == []
    assert "high one" not in chat_log(mover)


def test_a_second_tab_is_another_guest_and_calls_them_while_it_is_hidden(server, visitor):
    first = visitor(server.url)
    first.get_by_test_id("friends-qianqiuxi").click()
    first.get_by_test_id("create").click()
    code = first.get_by_test_id("table-code").inner_text()
    second = first.context.new_page()
    second.goto(server.url)
    second.get_by_test_id("home").click()
    second.get_by_test_id("me").click()
    second.get_by_test_id("another-guest").click()
    second.wait_for_function("() => sessionStorage['paizhuo.token']")
    second.get_by_test_id("join-code").fill(code.lower())
    second.get_by_test_id("join").click()
    for page in (first, second):
        page.get_by_test_id("ready").click()
    assert play([first, second], "qianqiuxi", moves=2) == 2

    mover = until_turn([first, second])
    other = second if mover is first else first
    set_hidden(other, True)
    expect(other).to_have_title("Paizhuo")
    while table(other).get_attribute("data-turn") is None:
        DRIVERS["qianqiuxi"].move(mover)
    expect(other).to_have_title("● Your turn · Paizhuo")
    set_hidden(other, False)
    expect(other).to_have_title("Paizhuo")


def test_a_high_solo_win_shows_the_rare_that_it_earned(server, visitor):
    token = guest(server.url)["token"]

    async def nearly_win():
        """Plays until the last turn of a match that is set to earn a rare."""
        async with paizhuo.connect(server.url, token=token) as client:
            while True:
                match = await client.create_table("qianqiuxi", bots=["easy"], options=EASY_REWARD)
                async for turn in match.turns():
                    view = turn.view
                    last = view["phase"] == "play" and len(view["hand"]) == 1
                    if last and view["scores"][0] >= max(view["threshold"], view["scores"][1] + 30):
                        return match.id
                    await match.play(hard_move(match))

    while True:  # the bot has the last turn, and may yet overtake
        page = visitor(f"{server.url}/#/t/{in_thread(nearly_win())}", script=as_player(token))
        play([page], "qianqiuxi")
        if page.get_by_test_id("outcome").get_attribute("data-outcome") == "won":
            break
    rare = page.get_by_test_id("reward").get_attribute("data-rare")

    async def owned():
        async with paizhuo.connect(server.url, token=token) as client:
            return await client.account.saved("qianqiuxi")

    assert in_thread(owned())[f"rare:{rare}"]


def test_a_server_that_turns_the_socket_away_is_explained(server, visitor):
    page, sockets, code = visitor(f"{server.url}/healthz"), [], None

    def refuse(socket):
        socket.send(json.dumps({"t": "refused", "id": None, "code": code, "message": ""}))

    def answer(socket):
        sockets.append(socket)
        socket.on_message(lambda _: refuse(socket)) if code else socket.connect_to_server()

    page.route_web_socket("**/ws", answer)
    page.goto(server.url)
    against_bots(page, "doudizhu")
    for passing, words in [
        ("unavailable", "clocks stopped"),
        ("too_many_sockets", "Too many tabs"),
    ]:
        code = passing
        sockets[-1].close()
        expect(page.get_by_text(words)).to_be_visible()
        code = None
        expect(page.get_by_test_id("reconnecting")).to_have_count(0)
    code = "banned"
    sockets[-1].close()
    expect(page.get_by_text("banned")).to_be_visible()
