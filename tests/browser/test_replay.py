"""Replays on the page: moving about in one, its record, and its deal played again."""

import json

import pytest
from playwright.sync_api import expect

import paizhuo
from tests.browser import doudizhu, qianqiuxi
from tests.browser.conftest import DESKTOP
from tests.browser.flows import table, until_turn
from tests.browser.people import Person, choose, click, meet


@pytest.fixture(scope="module")
def ada(server):
    return Person(server, "Ada")


@pytest.fixture(scope="module")
def landlord(ada):
    """A finished match of Dou Dizhu."""
    return ada.play_bots("doudizhu", ["easy", "easy"])


@pytest.fixture(scope="module")
def seasons(ada):
    """A finished match of Qianqiuxi."""
    return ada.play_bots("qianqiuxi", ["easy"], options={"rares": "none"})


def hand_after(record, step, seat):
    cut = {**record, "actions": record["actions"][:step], "scores": None}
    return sorted(paizhuo.Match.replay(cut).view(seat)["hand"])


def at(page, step, seat=0):
    expect(page.get_by_test_id("viewer")).to_have_attribute("data-step", str(step))
    expect(page.get_by_test_id("viewer")).to_have_attribute("data-seat", str(seat))


def shows_scores(page, scores):
    expect(page.get_by_test_id("score")).to_have_text([str(s).replace("-", "−") for s in scores])


def test_anyone_with_the_link_steps_scrubs_and_changes_seats(ada, landlord, visitor):
    record = ada.get(f"matches/{landlord}/record")
    last = len(record["actions"])
    page = visitor(f"{ada.url}/#/replay/{landlord}", DESKTOP)

    def shows(step, seat):
        at(page, step, seat)
        assert sorted(doudizhu.hand(page)) == hand_after(record, step, seat)

    page.get_by_test_id("hand").wait_for()
    shows(0, 0)
    click(page, "next", "next", "next", "previous")
    shows(2, 0)
    page.get_by_test_id("scrub").fill(str(last - 3))
    click(page, "eyes-2")
    shows(last - 3, 2)
    for key in ["Home", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft", "2"]:
        page.keyboard.press(key)
    shows(1, 1)

    expect(page.locator(".ddz-open")).to_have_count(2)
    click(page, "all-open")
    expect(page.locator(".ddz-open")).to_have_count(0)

    page.get_by_test_id("scrub").fill(str(last - 2))
    page.keyboard.press("Space")
    shows_scores(page, record["scores"])
    at(page, last, 1)
    page.get_by_test_id("result").get_by_role("link", name="Ada").click()
    expect(page.get_by_test_id("player-id")).to_have_text(ada.id)


def test_a_resigned_match_plays_itself_to_its_result(server, ada, visitor):
    bo = Person(server, "Bo")
    page = bo.visit(visitor, f"replay/{meet(ada, bo)}", reduced_motion="no-preference")
    expect(page.get_by_test_id("outcome")).to_have_attribute("data-outcome", "lost")
    expect(page.get_by_test_id("result")).to_contain_text("Resigned")


def test_a_record_is_downloaded_and_opened_again(ada, seasons, visitor):
    page = ada.visit(visitor, f"replay/{seasons}")
    click(page, "menu")
    expect(page.get_by_test_id("link")).to_have_value(page.url)
    with page.expect_download() as download:
        click(page, "download")
    text = download.value.path().read_text(encoding="utf-8")
    record = json.loads(text)
    assert record == ada.get(f"matches/{seasons}/record")

    page = visitor(f"{ada.url}/#/replay")

    def upload(content):
        file = {"name": "record.json", "mimeType": "application/json", "buffer": content}
        page.get_by_test_id("record-file").set_input_files(file)

    def altered(**changes):
        return json.dumps(record | changes).encode()

    faults = [
        (b"", "empty", "空的"),
        (text[:500].encode(), "not JSON", "不是 JSON"),
        (b"[1, 2]", "not a record", "不是牌谱"),
        (b" " * 2**20 + b"{}", "over 1 MB", "超过 1 MB"),
        (altered(game="mahjong"), "lacks the record's game", "没有装"),
        (altered(revision=999), "another version", "另一个版本"),
        (altered(scores=[999, 0]), "result does not follow", "结果"),
        (altered(actions=[[0, "cheat"]]), "against the rules", "不合规则"),
        (altered(actions=[], scores=None), "unfinished", "还没有打完"),
        (json.dumps({"format": record["format"]}).encode(), "incomplete", "缺损"),
    ]
    for content, cause, _ in faults:
        upload(content)
        expect(page.get_by_test_id("fault")).to_contain_text(cause)
    click(page, "back", "language", "to-replay")
    for content, _, cause in faults:
        upload(content)
        expect(page.get_by_test_id("fault")).to_contain_text(cause)

    for encoding in ("utf-8-sig", "utf-16"):
        upload(text.encode(encoding))
        at(page, 0)
        page.keyboard.press("End")
        click(page, "show-result")
        shows_scores(page, record["scores"])
        page.keyboard.press("Escape")
        page.get_by_label("返回").click()


def test_the_same_deal_is_played_again_from_the_other_seat(ada, seasons, visitor):
    page = ada.visit(visitor, f"replay/{seasons}")
    click(page, "eyes-1")
    at(page, 0, seat=1)
    dealt = sorted(qianqiuxi.hand(page))
    assert dealt == hand_after(ada.get(f"matches/{seasons}/record"), 0, 1)
    click(page, "menu", "deal-again")
    expect(page.get_by_test_id("caution")).to_contain_text("unrated")
    choose(page, "level", "normal")
    click(page, "create")
    expect(table(page)).to_be_visible()
    assert sorted(qianqiuxi.hand(until_turn([page]))) == dealt
    (card,) = ada.get("me/tables")
    assert [seat["bot"] for seat in card["seats"]] == ["normal", None]
