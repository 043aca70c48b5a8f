"""Real Chromium against a real server. Set PAIZHUO_PAGE to test another build of the page."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import HOW_TO_GET, find, launch

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
# Unlike localhost, this name is no secure context, just as a home network's address is not.
PLAIN_HOST = "cards.test"
FLAGS = ("--disable-gpu", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1")

# Only a failing test waits this long; it is set for a busy machine.
expect.set_options(timeout=30_000)


def need_chromium(playwright):
    if not find(playwright):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET)


def note_errors(context, errors, policy=True):
    """Adds each uncaught error, and whatever the content security `policy` blocks."""

    def note_a_breach(line):
        # Under DevTools, Chromium sometimes reports an image that it has in memory as a connection.
        if "Content Security Policy" in line.text and "Connecting to 'data:image" not in line.text:
            errors.append(line.text)

    context.on("weberror", lambda error: errors.append(error.error))
    if policy:
        context.on("console", note_a_breach)


# Playwright's event loop would be in the way of other folders' async tests, so it ends with
# each module.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        need_chromium(playwright)
        yield launch(playwright, *FLAGS)


@pytest.fixture
def visitor(browser):
    """Opens an address in a browser context of its own, and gives the page.

    By default that is an English phone with reduced motion; keywords go to `new_context`, and
    `script` runs before the page's own. An uncaught error in any page fails the test, as does
    anything that the content security policy blocks.
    """
    contexts, errors = [], []

    def visit(url, device=PHONE, script=None, **options):
        defaults = {"locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | device | options)
        # A test that names `bypass_csp` provokes the policy on purpose.
        note_errors(context, errors, policy="bypass_csp" not in options)
        if script:
            context.add_init_script(script)
        contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
