"""What is particular to Qianqiuxi's table: previews, details, picks, targets and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from paizhuo.games.qianqiuxi.content import built_in_content
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.flows import against_bots, play, until_turn
from tests.browser.qianqiuxi import faces, hand, move

GAME = "qianqiuxi"
CONTENT = built_in_content("1+2").data
SEASONS = ["spring", "summer", "autumn", "winter"]
PLAYABLE = ".qqx-hand button:not(.idle)"


def season(card):
    return CONTENT["cards"][card]["season"]


def custom(page, seat=0, clock=None, **options):
    page.get_by_test_id(f"custom-{GAME}").click()
    page.get_by_test_id("own-seat").locator(f"input[value='{seat}']").check()
    if clock:
        page.get_by_test_id("clock").locator(f"input[value='{clock}']").check()
    for name, value in options.items():
        page.get_by_test_id(f"option-{name}").locator(f"input[value='{value}']").check()
    page.get_by_test_id("create").click()
    return until_turn([page])


def until_take(page):
    """Discards, in the odd deal that calls for it, until a take is due."""
    while "discard" in until_turn([page]).get_by_test_id("status").inner_text():
        move(page)
    return page


@pytest.fixture
def start(server, visitor):
    return lambda device=PHONE: until_take(against_bots(visitor(server.url, device), GAME))


def test_a_hand_card_lights_its_season_with_the_points_that_it_then_wins(start):
    page = start()
    order = [SEASONS.index(season(card)) for card in hand(page)]
    assert len(order) == 10
    assert order == sorted(order)
    for _ in range(3):
        card = until_take(page).locator(PLAYABLE).first
        card.tap()
        wanted = season(card.get_attribute("data-face"))
        lit = page.locator(".qqx-pool .lit")
        matching = [each for each in faces(page.locator(".qqx-pool")) if season(each) == wanted]
        expect(lit).to_have_count(len(matching))
        assert lit.evaluate_all("all => all.map(card => card.dataset.face)") == matching
        score = page.get_by_test_id("points-0")
        promised = int(score.inner_text()) + int(lit.first.get_by_test_id("gain").inner_text())
        lit.first.tap()
        expect(score).to_have_text(str(promised))
        assert matching[0] in faces(page.get_by_test_id("taken-0"))


def test_a_long_press_shows_details_and_chooses_nothing(start):
    page = start()
    card = page.locator(".qqx-hand button").first
    box, touch = card.bounding_box(), page.context.new_cdp_session(page)
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    details = page.get_by_test_id("details")
    expect(details).to_contain_text(CONTENT["cards"][hand(page)[0]]["english"])
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.get_by_test_id("status").tap()
    expect(details).to_be_hidden()
    expect(card).to_have_attribute("aria-pressed", "false")


def test_details_and_the_side_panel_say_where_cards_lie(start):
    page = start(DESKTOP)
    play([page], GAME, moves=4)
    until_turn([page])
    parts = {
        "mine": page.get_by_test_id("taken-0"),
        "theirs": page.get_by_test_id("taken-1"),
        "hand": page.locator(".qqx-hand"),
        "pool": page.locator(".qqx-pool"),
    }
    places = {card: place for place, part in parts.items() for card in faces(part)}
    combos = [combo["members"] for combo in CONTENT["combos"].values()]
    pool = faces(parts["pool"])
    card = max(pool, key=lambda card: sum(card in members for members in combos))
    partners = {other for members in combos if card in members for other in members} - {card}

    page.locator(f".qqx-pool [data-face={card}]").hover()
    details = page.get_by_test_id("details")
    expect(details.get_by_role("heading")).to_have_text(CONTENT["cards"][card]["english"])
    marks = details.locator("[data-lies]").evaluate_all(
        "all => all.map(mark => [mark.firstChild.textContent, mark.dataset.lies])"
    )
    assert dict(marks) == {
        CONTENT["cards"][other]["english"]: places.get(other, "unseen") for other in partners
    }

    for seat, rival in [(0, "theirs"), (1, "mine")]:
        live = page.get_by_test_id(f"combos-{seat}").get_by_test_id("unfinished")
        expect(live.locator(f"[data-lies={rival}]")).to_have_count(0)
        own = set(faces(page.get_by_test_id(f"taken-{seat}")))
        listed = page.get_by_test_id(f"combos-{seat}").locator("[data-combo]")
        expect(listed).to_have_count(sum(not own.isdisjoint(members) for members in combos))


def test_a_first_pick_brings_a_gift_and_shows_what_a_reward_takes(server, visitor):
    page = custom(visitor(server.url), rares="picks")
    expect(page.get_by_test_id("gift")).to_be_visible()
    expect(page.get_by_test_id("pick-count")).to_have_text("1 of 1 picked")
    expect(page.get_by_test_id("threshold")).to_contain_text("145")
    page.locator("[data-offer]").tap()
    expect(page.get_by_test_id("threshold")).to_contain_text("140")
    page.get_by_test_id("confirm").tap()
    expect(page.get_by_test_id("plate-0")).to_contain_text("140")


def test_the_picker_keeps_to_its_limit_and_to_one_face_of_a_card(server, visitor):
    page = custom(visitor(server.url), rares="open")
    picked = page.locator("[data-offer][aria-pressed=true]")
    for rare in ["xl1a", "xl1b"]:
        page.locator(f"[data-offer={rare}]").tap()
    expect(picked).to_have_attribute("data-offer", "xl1b")
    for rare in ["ar2a", "fls1a", "fqx1a", "sx2a", "xf1a", "qy1a", "xy2a"]:
        page.locator(f"[data-offer={rare}]").tap()
    expect(page.get_by_test_id("toast")).to_contain_text("At most 7")
    expect(picked).to_have_count(7)
    chosen = faces(picked)
    page.get_by_test_id("confirm").tap()
    page.get_by_test_id("taken-0").tap()
    assert faces(page.get_by_test_id("sheet-cards")) == chosen


def test_ticked_picks_are_sent_before_time_runs_out(server, visitor):
    page = visitor("about:blank")
    page.clock.install()
    page.goto(server.url)
    custom(page, clock=120, rares="open")
    ticked = ["fls1a", "xl1b"]
    for rare in ticked:
        page.locator(f"[data-offer={rare}]").tap()
    page.clock.fast_forward(239_000)  # the first decision has twice the clock
    page.get_by_test_id("taken-0").tap()
    expect(page.get_by_test_id("take-back")).to_have_count(0)
    sheet = page.get_by_test_id("sheet-cards")
    expect(sheet.locator("[data-face]")).to_have_count(len(ticked))
    assert faces(sheet) == ticked


def test_a_whole_draft_by_keyboard_alone(server, visitor):
    page = custom(visitor(server.url, DESKTOP), rares="draft")
    offers, drafted = page.locator("[data-offer]"), []
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowDown")
    assert page.locator(":focus").bounding_box()["y"] > offers.first.bounding_box()["y"]
    page.keyboard.press("ArrowUp")
    for _ in range(7):
        expect(until_turn([page]).locator("[data-offer]:focus")).to_have_count(1)
        expect(offers.first).to_be_focused()
        assert faces(page.get_by_test_id("drafted-0")) == drafted
        page.keyboard.press("ArrowRight")
        drafted.append(offers.nth(1).get_attribute("data-offer"))
        page.keyboard.press("Enter")
        expect(page.get_by_test_id("confirm")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(f"[data-offer={drafted[-1]}]")).to_have_count(0)
    expect(page.locator(".qqx-hand :focus")).to_have_count(1)
    assert len(hand(page)) == 10
    page.get_by_test_id("taken-0").click()
    expect(page.get_by_test_id("sheet-cards").locator("[data-face]")).to_have_count(7)
    assert sorted(faces(page.get_by_test_id("sheet-cards"))) == sorted(drafted)


def test_a_swap_shows_its_targets_and_then_what_it_did(server, visitor):
    page = visitor(server.url, DESKTOP)
    swappers = ["hy2a", "lz3a", "xgns3a"]
    swapper = page.locator(", ".join(f"{PLAYABLE}[data-face={rare}]" for rare in swappers)).first
    # Two deals in five hold one that can be played.
    while not swapper.count():
        page.evaluate("location.hash = '/'")
        custom(page, seat=1, clock=120, packs="2+3", rares="open")
        for rare in swappers:
            page.locator(f"[data-offer={rare}][aria-pressed=false]").click()
        move(page)
        until_take(page)
    given = swapper.get_attribute("data-face")
    swapper.click()
    page.locator(".qqx-pool .lit").first.click()

    targets = page.get_by_test_id("targets")
    page.get_by_test_id("look").click()
    expect(targets).to_be_hidden()
    page.get_by_test_id("aim").click()
    expect(targets).to_be_visible()
    expect(targets.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    assert sorted(faces(targets)) == sorted(faces(page.get_by_test_id("taken-0")))
    offer = targets.locator("[data-offer]").first
    expect(offer).to_contain_text(re.compile(r"You \+\d"))
    offer.click()
    page.get_by_test_id("confirm").click()
    expect(page.locator("[data-testid=banner][data-event=swap]").last).to_contain_text("You traded")
    expect(page.locator(f".qqx-taken [data-face={given}] .disabled")).to_be_visible()


def test_a_take_by_keyboard_alone(start):
    page = start(DESKTOP)
    focused = page.locator(":focus")
    page.keyboard.press("ArrowDown")
    card = focused.get_attribute("data-face")
    assert card in hand(page)
    expect(page.get_by_test_id("details")).to_be_visible()

    page.keyboard.down("Enter")
    expect(focused).to_have_class("lit")
    page.keyboard.down("Enter")  # held, it repeats, and must take nothing
    page.keyboard.up("Enter")
    expect(focused).to_have_class("lit")
    assert len(hand(page)) == 10
    page.keyboard.press("Escape")
    expect(focused).to_have_attribute("data-face", card)
    expect(page.locator(".lit")).to_have_count(0)

    page.keyboard.press("1234567890"[hand(page).index(card)])
    expect(focused).to_have_class("lit")
    page.keyboard.press("ArrowLeft")
    taken = focused.get_attribute("data-face")
    assert taken == page.locator(".lit").last.get_attribute("data-face")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("taken-0").locator("[data-face]")).to_have_count(2)
    assert faces(page.get_by_test_id("taken-0")) == [card, taken]
    expect(page.locator(".qqx-hand :focus")).to_have_count(1)


def test_a_press_from_before_the_turn_was_shown_takes_no_card(start):
    page = start()
    page.evaluate("window.early = new MouseEvent('click', { bubbles: true })")
    move(page)
    until_take(page).locator(PLAYABLE).first.tap()
    page.locator(".lit").first.evaluate("card => card.dispatchEvent(early)")
    expect(page.locator(".lit").first).to_be_visible()
    assert len(hand(page)) == 9


def test_a_spectator_sees_the_same_combos_out_of_reach(start, visitor):
    page = start(DESKTOP)
    play([page], GAME, moves=7)
    watcher = visitor(until_turn([page]).url.replace("#/t/", "#/watch/"), DESKTOP)
    own, watched = (each.get_by_test_id("dead").locator("summary") for each in (page, watcher))
    expect(own).to_have_count(2)
    expect(watched).to_have_text(own.all_inner_texts())


FITS = """() => {
    const boxes = [...document.querySelectorAll('.qqx-row > button, .qqx-seat, .qqx-status')]
        .map(part => part.getBoundingClientRect());
    const apart = (a, b) => a === b || a.right <= b.left + 1 || b.right <= a.left + 1
        || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
    return boxes.every(box => box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight
        && boxes.every(other => apart(box, other)));
}"""


def test_nothing_overlaps_or_leaves_the_screen(start):
    page = start(DESKTOP)
    for width, height in [(360, 640), (390, 844), (844, 390), (768, 1024), (1920, 1080)]:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(FITS)
