"""The page on a 390×844 phone: bytes up to the first move, then taps and frames at 1/4 speed.

Bytes are counted on the wire, both ways, with an empty cache: headers, fonts and the socket
included. A tap's delay is the browser's own Event Timing, from the input to the next paint. A
frame is on time if it comes within 25 ms of the last, and counts while anything is animating.
"""

from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from bench import Report
from paizhuo.engine import game_names
from scripts.browser import launch
from tests.browser.conftest import PHONE
from tests.browser.flows import DRIVERS, against_bots, over, until_turn
from tests.support.network import Network
from tests.support.server import Server

SLOWDOWN = 4
ON_TIME_MS = 25  # one and a half frames at 60 Hz
WATCH = """() => {
    const seen = (window.seen = { taps: 0, slow: {}, frames: [] });
    addEventListener("pointerup", () => seen.taps++, true);
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries())
            if (id) seen.slow[id] = Math.max(seen.slow[id] ?? 0, duration);
    }).observe({ type: "event", durationThreshold: 16 });
    let last = null;
    requestAnimationFrame(function frame(now) {
        if (last !== null) seen.frames.push(now - last);
        // An endless animation, such as the pulse of the turn mark, would pad the count.
        const moving = document.getAnimations().some((each) => each.playState === "running"
            && each.effect.getTiming().iterations !== Infinity);
        last = moving ? now : null;
        requestAnimationFrame(frame);
    });
}"""


def run(seed: int, quick: bool) -> Report:
    """The server deals at random, so `seed` has no effect."""
    rows, sizes, delays, shares = [], [], [], []
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in game_names():
            sizes.append(
                max(_first_move(browser, server, game, each) for each in ("zh-CN", "en-US"))
            )
            taps: list[float] = []
            frames: list[float] = []
            for _ in range(1 if quick else 4):
                _play_slowly(browser, server, game, taps, frames)
            delays.append(quantiles(taps, n=20, method="inclusive")[-1])
            shares.append(sum(gap <= ON_TIME_MS for gap in frames) / len(frames))
            figures = (
                f"{sizes[-1]:.0f}",
                f"{delays[-1]:.0f}",
                f"{max(taps):.0f}",
                f"{shares[-1]:.1%}",
            )
            rows.append((game, *figures))
    return Report(
        [("Game", "KB to first move", "Tap p95 ms", "Slowest tap ms", "Frames on time"), *rows],
        {
            "first_move_kb": round(max(sizes), 1),
            "tap_p95_ms": round(max(delays)),
            "frames_on_time": round(min(shares), 3),
        },
    )


def _open(browser: Browser, url: str, game: str, locale: str) -> Page:
    page = browser.new_page(**PHONE, locale=locale)
    page.goto(url)
    until_turn([against_bots(page, game)])
    page.wait_for_timeout(1500)  # a person looks at the cards, and meanwhile the fonts arrive
    return page


def _first_move(browser: Browser, server: Server, game: str, locale: str) -> float:
    with Network(server) as network:
        page = _open(browser, network.url, game, locale)
        assert DRIVERS[game].move(page)
        carried = sum(network.carried)
        page.close()
    return carried / 1000


def _play_slowly(
    browser: Browser, server: Server, game: str, taps: list[float], frames: list[float]
) -> None:
    page = _open(browser, server.url, game, "zh-CN")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(WATCH)
    while not over(page):
        DRIVERS[game].move(page)
        page.wait_for_timeout(1500)  # to let the animations run, undisturbed by the driver
    seen = page.evaluate("seen")
    slow = list(seen["slow"].values())
    taps += slow + [16] * (seen["taps"] - len(slow))  # the browser reports none that is quicker
    frames += seen["frames"]
    page.close()
