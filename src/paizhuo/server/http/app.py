"""The Litestar application: the API under /api, and the page."""

import logging
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, Request, Response, Router, get, route
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.static_files import create_static_files_router

from paizhuo.engine import Refusal
from paizhuo.protocol import MAX_BODY_BYTES
from paizhuo.protocol.api import Problem
from paizhuo.protocol.codes import Code
from paizhuo.server.http import accounts, finding, results
from paizhuo.server.http.art import art
from paizhuo.server.http.auth import identify
from paizhuo.server.http.caching import FOR_EVER
from paizhuo.server.http.pyodide import pyodide_files
from paizhuo.server.http.rules import rules
from paizhuo.server.node import Node
from paizhuo.server.settings import Settings

log = logging.getLogger(__name__)

# Any other refusal is a 400.
_STATUS = {
    Code.unauthorized.name: 401,
    Code.wrong_password.name: 403,
    Code.not_found.name: 404,
    Code.unknown_player.name: 404,
    Code.unknown_match.name: 404,
    Code.username_taken.name: 409,
    Code.has_account.name: 409,
}
_CODE = {404: Code.not_found, 413: Code.too_large}
_PACKED = [r"\.woff2$", r"\.png$", "^/pyodide/", "^/api/rules/"]  # compressed already


def build_app(
    node: Node, settings: Settings, pictures: Mapping[str, Path], lan_url: str | None
) -> Litestar:
    page = settings.page

    async def provide_node() -> Node:
        return node

    api = Router(
        "/api",
        route_handlers=[*accounts.ROUTES, *finding.ROUTES, *results.ROUTES, art, rules, openapi],
        dependencies={"node": Provide(provide_node), "caller": Provide(identify)},
        cache_control=CacheControlHeader(no_store=True),
    )
    # Vite names each asset by its hash; the rest must be asked for again after an upgrade.
    assets = create_static_files_router("/assets", [page / "assets"], cache_control=FOR_EVER)
    index = create_static_files_router(
        "/", [page], html_mode=True, name="page", cache_control=CacheControlHeader(no_cache=True)
    )
    return Litestar(
        [healthz, api, assets, pyodide_files(page), index],
        state=State({"lan_url": lan_url, "art": pictures}),
        request_max_body_size=MAX_BODY_BYTES,
        compression_config=CompressionConfig("gzip", gzip_compress_level=6, exclude=_PACKED),
        response_headers={"X-Content-Type-Options": "nosniff"},
        exception_handlers={Exception: _problem, HTTPException: _problem},
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="Paizhuo",
            version=version("paizhuo"),
            # Its own routes answer every unknown address under this path in HTML, so not /api.
            path="/api/schema",
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
            components=Components(
                security_schemes={"token": SecurityScheme("http", scheme="bearer")}
            ),
        ),
    )


@route("/healthz", http_method=["GET", "HEAD"])
async def healthz() -> dict[str, str]:
    """Answers while the server runs."""
    return {"status": "ok"}


@get("/openapi.json", include_in_schema=False)
async def openapi(request: Request[Any, Any, Any]) -> dict[str, Any]:
    return request.app.openapi_schema.to_schema()


def _problem(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    if isinstance(error, Refusal):
        status, refusal = _STATUS.get(error.code, 400), error
    elif isinstance(error, HTTPException) and error.status_code < 500:
        status = error.status_code
        causes = error.extra if isinstance(error.extra, list) else []
        detail = "; ".join(f"{cause.get('key')}: {cause['message']}" for cause in causes)
        detail = detail.replace("data: 'data'", "The request needs a JSON body.")
        refusal = _CODE.get(status, Code.malformed).refusal(detail or error.detail)
    elif "\0" in request.scope["path"]:  # no file can have that name, and asking for one raises
        status, refusal = 404, Code.not_found.refusal()
    elif isinstance(error, RecursionError):
        status, refusal = 400, Code.malformed.refusal("The JSON is nested too deeply.")
    else:
        log.error("A request failed", exc_info=error)
        status, refusal = 500, Code.server_error.refusal()
    return Response(Problem(code=refusal.code, message=str(refusal)), status_code=status)
