"""The page under action sync, with the rules running in Pyodide."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
from playwright.sync_api import expect

from tests.browser import doudizhu, qianqiuxi
from tests.browser.flows import against_bots, play, table, until_turn
from tests.browser.people import Person, choose, click
from tests.support.play import play_out

# Keeps what the socket carries. `wire.hold` keeps the page's moves from leaving it, and
# `wire.spoil` gives the next actions a wrong checksum.
WIRE = """
window.wire = { sent: [], heard: [], held: [] };
window.WebSocket = class extends WebSocket {
    send(frame) {
        wire.socket = this;
        const command = JSON.parse(frame);
        wire.sent.push(command);
        if (wire.hold && command.t === "act") wire.held.push(command);
        else super.send(frame);
    }
    set onmessage(listener) {
        super.onmessage = listener && (event => {
            const message = JSON.parse(event.data);
            wire.heard.push(Array.isArray(message) ? { t: "update" } : message);
            if (wire.spoil && message.t === "actions") {
                message.checksum = "wrong";
                wire.spoil = false;
            }
            listener({ data: JSON.stringify(message) });
        });
    }
};
"""


def frames(page, way, kind):
    return [frame for frame in page.evaluate(f"wire.{way}") if frame["t"] == kind]


def scripts(page, count):
    """Waits until the page has been sent so many, and gives the last."""
    found = "wire.heard.filter(message => message.script)"
    page.wait_for_function(f"() => {found}.length >= {count}")
    return page.evaluate(f"{found}.pop().script")


def open_against_bots(page, game):
    click(page, f"custom-{game}", "action-sync")
    expect(page.get_by_test_id("sync-cost")).to_contain_text("all hands")
    click(page, "create")


def test_a_page_and_a_python_client_play_through_a_reload(server, visitor):
    ada, bo = Person(server, "Ada"), Person(server, "Bo")

    async def host(opened):
        async with ada.connect() as client:
            hosted = await client.create_table("doudizhu", bots=["easy"], sync="action", clock=0)
            opened.append(hosted.id)
            await asyncio.wait_for(play_out(hosted), 200)
            return hosted.scores, len(hosted.events)

    with ThreadPoolExecutor(1) as thread:
        page = bo.visit(visitor)
        page.add_init_script(WIRE)
        hosting = thread.submit(asyncio.run, host(opened := []))
        while not opened and not hosting.done():
            page.wait_for_timeout(20)
        page.goto(f"{server.url}/?invited#/t/{opened[0]}")
        expect(page.get_by_test_id("consent")).to_contain_text("all hands")
        assert bo.get("me/tables") == []
        click(page, "agree")
        expect(page.get_by_test_id("sync-note")).to_have_attribute("data-mode", "action")
        click(page, "ready")
        play([page], "doudizhu", 3)
        until_turn([page])
        hand, events = doudizhu.hand(page), table(page).get_attribute("data-events")
        assert frames(page, "heard", "actions") and not frames(page, "heard", "update")

        page.reload()
        assert scripts(page, 1)["first"] == 0
        assert (doudizhu.hand(page), table(page).get_attribute("data-events")) == (hand, events)
        play([page], "doudizhu")
        scores, events = hosting.result()
    assert frames(page, "heard", "actions") and not frames(page, "heard", "update")
    expect(table(page)).to_have_attribute("data-events", str(events))
    expect(table(page)).to_have_attribute("data-sync", "action")
    expect(page.get_by_test_id("deal-check")).to_have_attribute("data-verdict", "fair")
    expect(page.get_by_test_id("score-2")).to_contain_text(str(abs(scores[2])))


def test_a_move_shows_at_once_and_the_page_mends_itself(server, visitor):
    page = visitor(server.url, script=WIRE)
    click(page, "custom-qianqiuxi", "public", "action-sync")
    expect(page.get_by_test_id("public")).not_to_be_checked()
    choose(page, "option-rares", "none")
    click(page, "create")
    scripts(page, 1)
    play([page], "qianqiuxi", 1)
    until_turn([page])

    # The server has not heard of this move, and will then refuse it.
    hand, events = qianqiuxi.hand(page), table(page).get_attribute("data-events")
    page.evaluate("wire.hold = true")
    page.locator(".qqx-hand button:not(.idle)").first.click()
    page.locator(".qqx-pool .lit, [data-testid=discard]").first.click()
    expect(table(page)).not_to_have_attribute("data-events", events)
    assert qianqiuxi.hand(page) != hand
    page.evaluate(
        "wire.hold = false, wire.socket.send(JSON.stringify({...wire.held[0], match: 9}))"
    )
    expect(table(page)).to_have_attribute("data-events", events)
    assert qianqiuxi.hand(page) == hand

    page.evaluate("wire.socket.close()")
    missed = scripts(page, 2)
    assert missed["first"] >= 2 and missed["actions"] == []

    page.evaluate("wire.spoil = true")
    play([page], "qianqiuxi", 2)
    assert scripts(page, 3)["first"] == 0
    expect(table(page)).to_have_attribute("data-sync", "action")

    click(page, "home", "custom-qianqiuxi")
    expect(page.get_by_test_id("action-sync")).not_to_be_checked()


def test_without_python_the_game_goes_on_under_state_sync(server, visitor):
    page = visitor(server.url)
    page.context.route("**/*.wasm", lambda route: route.abort())
    open_against_bots(page, "doudizhu")
    expect(table(page)).to_have_attribute("data-sync", "failed")
    assert play([page], "doudizhu", 2) == 2


def test_ordinary_play_downloads_no_python(server, visitor):
    page, asked = visitor("about:blank"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    play([against_bots(page, "doudizhu")], "doudizhu", 2)
    assert any("/assets/" in url for url in asked)
    assert not [url for url in asked if any(w in url for w in ("pyodide", "rules", "worker"))]
    assert not page.workers and not page.context.service_workers


def test_pyodide_is_served_packed_and_for_ever(server, pytestconfig):
    package = pytestconfig.rootpath / "web/node_modules/pyodide"
    folder = f"{server.url}/pyodide/{json.loads((package / 'package.json').read_text())['version']}"
    for encoding in ("gzip", "identity"):
        reply = httpx.get(f"{folder}/pyodide.asm.wasm", headers={"Accept-Encoding": encoding})
        assert reply.headers.get("Content-Encoding", "identity") == encoding
        assert reply.headers["Content-Type"] == "application/wasm"
        assert "immutable" in reply.headers["Cache-Control"]
        assert reply.content == (package / "pyodide.asm.wasm").read_bytes()
    assert httpx.get(f"{folder}/missing.wasm").status_code == 404
