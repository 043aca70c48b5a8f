"""Players with a past, made with the Python client, and their browsers."""

import asyncio

import httpx

import paizhuo
from tests.browser.flows import as_player, in_thread
from tests.support.play import bearer, guest, play_out


class Person:
    def __init__(self, server, name):
        self.url, self.name = server.url, name
        credentials = guest(server.url, name)
        self.id, self.token = credentials["id"], credentials["token"]

    def visit(self, visitor, path="", **options):
        """Their browser, once it is connected if that is at the home page."""
        page = visitor(f"{self.url}/#/{path}", script=as_player(self.token), **options)
        if not path:
            page.get_by_test_id("me").wait_for()
        return page

    def ask(self, method, path, **kwargs):
        url, headers = f"{self.url}/api/{path}", bearer(self.token)
        return httpx.request(method, url, headers=headers, timeout=30, **kwargs)

    def get(self, path):
        return self.ask("GET", path).raise_for_status().json()

    def connect(self):
        return paizhuo.connect(self.url, token=self.token)

    def play_bots(self, game, bots, **kwargs):
        """Gives the finished match's ID."""

        async def play():
            async with self.connect() as client:
                table = await client.create_table(game, bots=bots, **kwargs)
                await play_out(table)
                return table.info["match"]

        return in_thread(play())

    def finish(self, code):
        """Plays their seat at a table to the end, far quicker than by clicking."""

        async def play():
            async with self.connect() as client:
                await play_out(await client.join(code))

        in_thread(play())


def meet(winner, loser, times=1):
    """Rated games of Qianqiuxi, each of which the loser resigns."""

    async def play():
        async with winner.connect() as one, loser.connect() as other:
            for _ in range(times):
                tables = await asyncio.gather(*(c.quick_match("qianqiuxi") for c in (one, other)))
                await asyncio.gather(*(table.ready() for table in tables))
                await tables[1].resign()
            return tables[1].info["match"]

    return in_thread(play())


def click(page, *test_ids):
    for test_id in test_ids:
        page.get_by_test_id(test_id).click()


def choose(page, test_id, value):
    page.get_by_test_id(test_id).locator(f"input[value='{value}']").check()


def go(page, path):
    page.evaluate("path => { location.hash = `/${path}` }", path)
