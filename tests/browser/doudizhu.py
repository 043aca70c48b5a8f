"""Plays Dou Dizhu on a page, by clicking as a person would."""

from playwright.sync_api import expect

# The page holds on to its move until the server has answered it.
ANSWERED = """(before) => {
    const table = document.querySelector("[data-testid=table]")?.dataset;
    return !document.querySelector("[data-sending]") && `${table?.match} ${table?.turn}` !== before;
}"""
DECISION = """() => {
    const table = document.querySelector("[data-testid=table]")?.dataset;
    const offered = document.querySelector("[data-testid=actions] button");
    return offered && table.turn ? `${table.match} ${table.turn}` : null;
}"""


def _ids(page, selector):
    cards = page.get_by_test_id("hand").locator(selector)
    return cards.evaluate_all("cards => cards.map(card => card.dataset.id)")


def hand(page):
    """The ids of the cards in the hand, as shown: the highest first."""
    return _ids(page, "[data-id]")


def selected(page):
    return _ids(page, "[aria-pressed=true]")


def card(page, name):
    return page.get_by_test_id("hand").locator(f"[data-id='{name}']")


def tap(page, name):
    """Clicks a card on its index, which no other card covers."""
    card(page, name).click(position={"x": 12, "y": 20})


def move(page):
    """Makes one decision and waits for its answer. False at once if the page is not to act."""
    decision = page.evaluate(DECISION)
    if decision is None:
        return False
    actions = page.get_by_test_id("actions")
    if page.get_by_test_id("doudizhu").get_attribute("data-phase") != "play":
        # The highest bid, so that the cards are never dealt again.
        actions.get_by_role("button").last.click()
    elif actions.get_by_test_id("hint").count():
        _play_hint(page, actions)
    else:
        actions.get_by_test_id("pass").click()
    page.wait_for_function(ANSWERED, arg=decision)
    return True


def _play_hint(page, actions):
    play = actions.get_by_test_id("play")
    if selected(page):
        page.get_by_test_id("clear").click()
    actions.get_by_test_id("hint").click()
    expect(play).to_be_enabled(timeout=30_000)
    # A lead is then picked card by card, so that whole games exercise the hand too.
    if actions.get_by_test_id("pass").is_disabled():
        cards = selected(page)
        page.get_by_test_id("clear").click()
        for name in cards:
            tap(page, name)
    play.click()
