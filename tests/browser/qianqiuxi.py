"""Plays Qianqiuxi on a page, by clicking as a person would."""

from playwright.sync_api import expect

PICKS = 3

POSITION = """() => {
    const table = document.querySelector('[data-testid=table][data-turn]');
    const phase = table?.querySelector('.qqx')?.dataset.phase;
    return phase && { phase, events: table.dataset.events };
}"""


def hand(page):
    """The ids of the cards in the hand, as they are laid out."""
    return faces(page.locator(".qqx-hand"))


def faces(part):
    return part.locator("[data-face]").evaluate_all("all => all.map(card => card.dataset.face)")


def move(page):
    """Makes one decision and waits for its answer. False at once if the page is not to act."""
    position = page.evaluate(POSITION)
    if not position:
        return False
    {"pick": _pick, "draft": _choose, "play": _play}.get(position["phase"], _aim)(page)
    expect(page.get_by_test_id("table")).not_to_have_attribute("data-events", position["events"])
    expect(page.locator(".qqx[data-sent]")).to_have_count(0)
    return True


def _pick(page):
    offers = page.locator("[data-offer]")
    if not page.locator("[data-offer][aria-pressed=true]").count():
        for index in range(min(PICKS, offers.count())):
            offers.nth(index).click()
    page.get_by_test_id("confirm").click()


def _choose(page):
    page.locator("[data-offer]").first.click()
    page.get_by_test_id("confirm").click()


def _aim(page):
    if not page.get_by_test_id("targets").count():
        page.get_by_test_id("aim").click()
    _choose(page)


def _play(page):
    card = page.locator(".qqx-hand button:not(.idle)").first
    if card.get_attribute("aria-pressed") != "true":
        card.click()
    page.locator(".qqx-pool .lit, [data-testid=discard]").first.click()
