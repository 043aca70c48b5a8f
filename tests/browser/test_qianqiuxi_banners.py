"""Qianqiuxi's banners, seen in replays of seeded matches with the page's clock stopped."""

import json
from itertools import count
from random import Random

from playwright.sync_api import expect

import paizhuo
from tests.browser.people import click


def matches(**options):
    """Random matches without end: each one's record, and the kinds of event at each step."""
    for number in count():
        rng = Random(number)
        match = paizhuo.Match("qianqiuxi", options=options, seed=str(number).encode())
        steps = [[event["t"] for event in match.events]]
        while match.to_act:
            seat, known = match.to_act[0], len(match.events)
            match.play(seat, rng.choice(match.legal(seat)))
            steps.append([event["t"] for event in match.events[known:]])
        yield match.record(), steps


def replay(page, record):
    file = {"name": "r.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    page.clock.install(time=0)
    page.get_by_test_id("record-file").set_input_files(file)
    expect(page.locator(".qqx")).to_be_visible()


def forward(page, steps):
    for _ in range(steps):
        step = int(page.get_by_test_id("viewer").get_attribute("data-step"))
        click(page, "next")
        expect(page.get_by_test_id("viewer")).to_have_attribute("data-step", str(step + 1))


def banner(page, event):
    return page.locator(f"[data-testid=banner][data-event={event}]")


def test_a_swap_goes_before_an_upgrade_and_outlasts_the_next_takes(server, visitor):
    record, at = next(
        (record, at)
        for record, steps in matches(packs="2+3", rares="draft")
        if sum(
            kind in ("swap", "copy", "ban", "named_ban", "reveal", "redeal")
            for step in steps[:20]
            for kind in step
        )
        == 1
        for at in range(15, 20)
        if "swap" in steps[at] and "upgrade" in steps[at - 1]
        if all("take" in step for step in steps[at + 1 : at + 3])
    )
    page = visitor(server.url + "/#/replay")
    replay(page, record)
    forward(page, at - 2)
    page.clock.pause_at(3600)
    forward(page, 1)
    expect(banner(page, "upgrade").first).to_be_visible()
    forward(page, 1)
    expect(banner(page, "swap")).to_be_visible()
    forward(page, 2)
    expect(banner(page, "swap")).to_be_visible()
    banner(page, "swap").click()
    expect(banner(page, "swap")).to_have_count(0)


def test_an_opening_redeal_is_shown_and_outlasts_the_first_take(server, visitor):
    record = next(
        record
        for record, steps in matches(rares="none")
        if steps[0].count("redeal") == 1 and "take" in steps[1] and "redeal" not in steps[1]
    )
    page = visitor(server.url + "/#/replay")
    replay(page, record)
    forward(page, 1)
    page.clock.pause_at(3600)
    click(page, "previous")
    expect(banner(page, "redeal")).to_be_visible()
    forward(page, 1)
    expect(banner(page, "redeal")).to_be_visible()
