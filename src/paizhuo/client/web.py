"""Calls to the HTTP API."""

import asyncio
import json
from functools import cache
from typing import Any

import httpx

from paizhuo.engine import Refusal
from paizhuo.protocol.codes import Code

ATTEMPTS = 8  # over about half a minute

_trust = cache(httpx.create_ssl_context)  # reading the certificates takes 18 ms


class Web:
    def __init__(self, url: str) -> None:
        self._url = url
        self._http = httpx.AsyncClient(base_url=f"{url}/api", timeout=30, verify=_trust())

    def authorize(self, token: str) -> None:
        if not (token and token.isascii() and token.isprintable()):  # httpx's error would quote it
            raise Code.unauthorized.refusal()
        self._http.headers["Authorization"] = f"Bearer {token}"

    async def call(self, method: str, path: str, body: object = None) -> Any:
        """The reply's JSON. Raises Refusal, or ConnectionError if no Paizhuo server answers."""
        try:
            reply = await self._http.request(method, path, json=body)
            # A reply that streams its progress has the result on its last line.
            last = reply.content.rstrip().rpartition(b"\n")[2]
            data: Any = None if reply.status_code == 204 else json.loads(last)
            if reply.is_success:
                return data
            raise Refusal(data["message"], data["code"])
        except (httpx.TransportError, ValueError, KeyError, TypeError) as error:
            raise ConnectionError(f"No Paizhuo server answers at {self._url}: {error}") from error

    async def get(self, path: str) -> Any:
        """Reading is safe to repeat, so this outlasts a dropped network or a restart."""
        for attempt in range(ATTEMPTS - 1):
            try:
                return await self.call("GET", path)
            except (ConnectionError, Refusal) as error:
                if isinstance(error, Refusal) and error.code != Code.unavailable.name:
                    raise
                await asyncio.sleep(0.25 * 2**attempt)
        return await self.call("GET", path)

    async def close(self) -> None:
        await self._http.aclose()
