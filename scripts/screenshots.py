"""Takes the README's pictures from real games: `python -m scripts.screenshots`."""

from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import launch
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.doudizhu import selected
from tests.browser.flows import against_bots, play, until_turn
from tests.support.server import ROOT, Server

FOLDER = ROOT / "docs" / "screenshots"


def qianqiuxi(page: Page) -> None:
    """Some turns into a game with rares, with a hand card chosen."""
    page.get_by_test_id("custom-qianqiuxi").click()
    page.get_by_test_id("option-rares").locator("input[value=open]").check()
    page.get_by_test_id("create").click()
    play([until_turn([page])], "qianqiuxi", moves=5)
    until_turn([page]).wait_for_timeout(6000)  # for the banners to go
    page.locator(".qqx-hand button:not(.idle)").first.click()


def doudizhu(page: Page) -> None:
    """Several cards to beat from a full hand, with the hint chosen."""
    while True:
        play([against_bots(page, "doudizhu")], "doudizhu", moves=2)
        hint = until_turn([page]).get_by_test_id("hint")
        if hint.count() and page.get_by_test_id("pass").is_enabled():
            hint.click()
            expect(page.get_by_test_id("play")).to_be_enabled()
            if len(selected(page)) >= 4:
                break
        page.get_by_test_id("home").click()
    for tip in page.get_by_role("button", name="知道了").all():
        tip.click()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for scene in (qianqiuxi, doudizhu):
            for name, device, scale in (("phone", PHONE, 1.5), ("desktop", DESKTOP, 1)):
                page = browser.new_page(**device, locale="zh-CN", device_scale_factor=scale)
                page.goto(server.url)
                scene(page)
                page.mouse.move(0, 0)
                page.wait_for_timeout(1000)
                page.screenshot(path=FOLDER / f"{scene.__name__}-{name}.jpg", quality=85)
                page.close()


if __name__ == "__main__":
    main()
