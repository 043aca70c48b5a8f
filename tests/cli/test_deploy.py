"""The files under deploy/, with the real proxies before a real server."""

import httpx
import pytest

from tests.support.play import clients, play_out
from tests.support.service_fixtures import need
from tests.support.services import Caddy, free_port


async def play_through(url):
    assert "<script" in httpx.get(url, follow_redirects=True).text
    async with clients(url, 1) as (client,):
        table = await client.create_table("qianqiuxi", bots=["easy"])
        await play_out(table)
        assert (await table.record())["scores"] == table.scores


@pytest.fixture
def proxied(own_server):
    return own_server("--proxies", "127.0.0.1")


@pytest.mark.parametrize("prefix", ["/", "/cards/"])
async def test_nginx(proxied, nginx, prefix):
    await play_through(nginx([proxied.port], prefix).url)


async def test_the_nginx_balancer_passes_over_a_node_that_is_down(proxied, nginx):
    await play_through(nginx([free_port(), proxied.port]).url)


async def test_caddy(proxied, tmp_path):
    with need(Caddy, tmp_path / "caddy", proxied.port) as caddy:
        await play_through(caddy.url)
        await play_through(caddy.prefixed)
