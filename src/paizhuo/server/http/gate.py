"""What every HTTP request passes first, and what every reply carries."""

from typing import Any

from litestar.connection import ASGIConnection
from litestar.types import ASGIApp, Guard
from msgspec.json import encode

from paizhuo.engine import Refusal
from paizhuo.protocol.codes import Code
from paizhuo.server.http.problems import describe
from paizhuo.server.limits import REQUESTS, Limit, Limits
from paizhuo.server.metrics import counts

_POLICY = (
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",  # Pyodide
    "style-src 'self'",
    "img-src 'self' data:",  # the page draws cards and QR codes
    "font-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    b"content-security-policy": "; ".join(_POLICY).encode(),
    b"cross-origin-resource-policy": b"same-origin",
    b"permissions-policy": b"camera=(), geolocation=(), microphone=()",
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
}


def gated(app: ASGIApp, limits: Limits) -> ASGIApp:
    """Litestar's own middleware would miss the requests that match no route."""

    async def gate(scope: Any, receive: Any, send: Any) -> None:
        async def stamp(message: Any) -> None:
            if message["type"] == "http.response.start":
                counts.responses[message["status"]] += 1
                own = {name.lower(): value for name, value in message["headers"]}
                message["headers"] = list((_HEADERS | own).items())
            await send(message)

        peer = scope["client"][0] if scope["client"] else ""
        hops = [
            text.decode("latin-1") for key, text in scope["headers"] if key == b"x-forwarded-for"
        ]
        address = limits.addresses.of(peer, hops)
        try:
            if scope["path"] != "/healthz":  # or a flood would get the node taken out of service
                limits.spend(REQUESTS, address)
            if "\0" in scope["path"]:  # neither a file's name nor PostgreSQL's text can hold it
                raise Code.not_found.refusal()
        except Refusal as refusal:
            status, headers, problem = describe(refusal)
            fields = {"content-type": "application/json", **headers}
            encoded = [(name.encode(), value.encode()) for name, value in fields.items()]
            await stamp({"type": "http.response.start", "status": status, "headers": encoded})
            await send({"type": "http.response.body", "body": encode(problem)})
        else:
            # uvicorn leaves the body out of the reply to a HEAD.
            method = "GET" if scope["method"] == "HEAD" else scope["method"]
            await app(scope | {"client": (address, 0), "method": method}, receive, stamp)

    return gate


def address_of(request: ASGIConnection[Any, Any, Any, Any]) -> str:
    """Whose limits the request counts against."""
    assert request.client
    return request.client.host


def metered(limit: Limit) -> list[Guard]:
    """A route's `guards`. They refuse before its body is read."""

    async def spend(request: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
        request.app.state.limits.spend(limit, address_of(request))

    return [spend]
