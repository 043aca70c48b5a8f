"""The bus, on Redis or Valkey: one channel for each node. Nothing is stored there."""

import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from paizhuo.server.cluster.post import Line

log = logging.getLogger(__name__)

CONNECT_WITHIN = 2


class RedisBus:
    def __init__(self, url: str) -> None:
        parse_url(url)  # raises ValueError now, rather than at each attempt to connect
        self._url = url

    @asynccontextmanager
    async def __call__(self, node: str) -> AsyncIterator[Line]:
        # A quiet reconnect would hide that parcels were lost. The lease times out the rest.
        redis = Redis.from_url(
            self._url,
            retry=Retry(NoBackoff(), 0),
            socket_connect_timeout=CONNECT_WITHIN,
            socket_timeout=None,
        )
        async with redis, redis.pubsub() as inbox:
            await inbox.subscribe(_channel(node))
            await inbox.get_message(timeout=CONNECT_WITHIN)  # the subscription has taken effect
            yield _Line(redis, inbox)


@dataclass(frozen=True)
class _Line:
    redis: Redis
    inbox: PubSub

    async def publish(self, parcels: Mapping[str, bytes]) -> None:
        pipeline = self.redis.pipeline(transaction=False)
        for node, parcel in parcels.items():
            pipeline.publish(_channel(node), parcel)
        for node, listeners in zip(parcels, await pipeline.execute(), strict=True):
            if not listeners:
                log.warning("Node %s is not listening: it has died, or uses another Redis", node)

    async def receive(self) -> bytes:
        while True:
            message = await self.inbox.get_message(ignore_subscribe_messages=True, timeout=None)
            if message:
                return bytes(message["data"])


def _channel(node: str) -> str:
    return f"paizhuo:{node}"
