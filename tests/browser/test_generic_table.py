"""Games that the page was built without: in the generic view, and in views of their own."""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from paizhuo.protocol.compact import expand
from tests.browser.conftest import DESKTOP
from tests.browser.flows import against_bots, over, table
from tests.browser.people import click
from tests.support.example import installed, register
from tests.support.server import ROOT, Server

MARKUP = "<img src=x onerror=alert(1)> {name}"
OTHERS = f"""
from dataclasses import replace
from pathlib import Path
from briscola import Briscola

class Painted(Briscola): name, script = "painted", Path(__file__).with_name("painted.js")
class Smudged(Briscola): name, script = "smudged", Path(__file__).with_name("smudged.js")

class Odd(Briscola):
    name, title = "odd", None
    options = {{"length": ["short", "long"], "wild": [False, True]}}
    words = {{"length": ("长短", "Length"), "long": ("长局", "A long one")}}

    def value_names(self):
        return {{"length": {{"short": ("短局", "A short one")}}}}

    def start(self, *args):
        return super().start(*args)[0], [{{"t": {MARKUP!r}, "seat": 9}}, "constructor", None]

    def legal(self, state, seat):
        return [*super().legal(state, seat), "lead any"]

    def play(self, state, seat, action, chance):
        card = state.hands[seat][0] if action == "lead any" else action
        return super().play(state, seat, card, chance)

    def view(self, state, seat):
        deep = {{"constructor": [[1, 2, 3], {{"a": None}}, "<b>"], "on": True}}
        more = {{"note": {MARKUP!r}, "deep": deep, "won": [["<i>"], []]}}
        return super().view(state, seat) | more

    def sample(self, seen, rng):
        return super().sample(replace(seen, events=seen.events[3:]), rng)
"""
WATCHING = """
const drawn = draw;
draw = (root, table) => { window.given = table; drawn(root, table); };
export function close() { window.closes = (window.closes ?? 0) + 1; }
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("others")
    tutorial = (ROOT / "docs/your-game.md").read_text(encoding="utf-8")
    (sample,) = re.findall(r"```js\n(.*?)```", tutorial, re.DOTALL)
    (folder / "painted.js").write_text(sample + WATCHING, encoding="utf-8")
    (folder / "smudged.js").write_text("export function draw() { throw new Error('smudge'); }")
    (folder / "others.py").write_text(OTHERS, encoding="utf-8")
    register(folder, painted="others:Painted", smudged="others:Smudged", odd="others:Odd")
    path = os.pathsep.join(map(str, [installed(tmp_path_factory), folder]))
    with Server(folder / "server", env={"PYTHONPATH": path}) as server:
        yield server
        assert "WARNING" not in server.log, server.log


def cards(page):
    return page.get_by_test_id("hand").get_by_role("button")


def play_a_card(page):
    card = page.locator("[data-testid=hand] button:enabled").first
    name = card.get_attribute("data-card")
    card.click()
    click(page, "action")
    expect(page.get_by_test_id("log-entries")).to_contain_text(name)
    page.keyboard.press("Shift")  # any key skips the pause after a bot's move


def test_the_example_is_played_by_tapping_through_a_reload_and_replayed(server, visitor):
    page = visitor(server.url)
    expect(page.get_by_role("heading", name="Briscola").first).to_be_visible()
    expect(page.get_by_test_id("seek-briscola")).to_be_visible()
    fetched = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    assert "screens" not in page.evaluate(fetched)
    against_bots(page, "briscola")
    for move in range(20):
        play_a_card(page)
        if move == 2:
            page.reload()
            expect(cards(page)).to_have_count(3)
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")
    assert over(page)
    assert sum(map(int, page.get_by_test_id("score").all_inner_texts())) == 120

    click(page, "replay", "next")
    page.reload()  # before the page knows that the game exists
    click(page, "next", "next")
    expect(page.locator("[data-key=last_trick] .any-card")).to_have_count(2)
    expect(page.get_by_test_id("seat-1").locator(".any-card.suited")).to_have_count(3)
    click(page, "all-open")
    expect(page.get_by_test_id("seat-1").locator(".any-card.back")).to_have_count(3)


def test_under_action_sync_the_page_runs_the_examples_rules(server, visitor):
    page, frames = visitor(f"{server.url}/healthz"), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    page.goto(server.url)
    click(page, "custom-briscola", "action-sync", "create")
    expect(table(page)).to_have_attribute("data-sync", "action")  # once Python has loaded
    for _ in range(3):
        play_a_card(page)
    kinds = [message["t"] for frame in frames for message in expand(json.loads(frame))]
    assert "actions" in kinds
    assert "update" not in kinds[kinds.index("actions") :]


def test_any_json_is_drawn_as_text_and_options_get_their_names(server, visitor):
    page = visitor(server.url, DESKTOP, locale="zh-CN")
    click(page, "custom-odd")
    for name in ("长短", "短局", "长局", "wild"):
        expect(page.get_by_test_id("setup")).to_contain_text(name)
    click(page, "create")
    expect(page.get_by_test_id("middle")).to_contain_text(MARKUP)
    expect(page.get_by_test_id("log-entries")).to_contain_text(MARKUP)
    expect(page.get_by_test_id("seat-0")).to_contain_text("<i>")
    expect(page.get_by_test_id("generic").locator("img, i")).to_have_count(0)
    first = cards(page).first.get_attribute("data-card")
    page.get_by_role("button", name="lead any").click()
    expect(page.get_by_test_id("log-entries")).to_contain_text(first)


def test_the_tutorials_script_draws_and_plays(server, visitor):
    page = against_bots(visitor(server.url), "painted")
    root = page.get_by_test_id("scripted")
    expect(root).to_contain_text("On the table")
    expect(page.get_by_test_id("plate-1")).to_be_visible()
    for _ in range(2):
        card = root.locator("button:enabled").first
        name = card.inner_text()
        card.click()
        expect(root.get_by_role("button", name=name)).to_have_count(0)
    page.wait_for_function("() => given.events.length >= 6")

    tutorial = (ROOT / "docs/your-game.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?) \|", tutorial.partition("| `table.` |")[2], re.MULTILINE)
    assert set(page.evaluate("Object.keys(given)")) == set(re.findall(r"`(\w+)", " ".join(rows)))
    page.evaluate("location.hash = '/'")
    page.wait_for_function("() => window.closes === 1")


def test_a_script_that_throws_gives_way_to_the_generic_view(server, visitor):
    page = against_bots(visitor(server.url), "smudged")
    expect(page.get_by_text("own view failed").first).to_be_visible()
    play_a_card(page)
    expect(table(page)).not_to_have_attribute("data-events", "0")
