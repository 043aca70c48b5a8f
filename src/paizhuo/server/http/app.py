"""The Litestar application: the API under /api, and the page."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, Request, Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.di import Provide
from litestar.exceptions import HTTPException, InternalServerException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp
from msgspec.json import encode

from paizhuo.protocol import MAX_COMMAND_BYTES
from paizhuo.server.http import accounts, finding, games, results, reviews
from paizhuo.server.http.art import art
from paizhuo.server.http.auth import identify
from paizhuo.server.http.files import lasting_files
from paizhuo.server.http.gate import address_of, gated
from paizhuo.server.http.monitoring import healthz, metrics
from paizhuo.server.http.problems import Problems
from paizhuo.server.http.rules import rules
from paizhuo.server.node import Node
from paizhuo.server.settings import Settings

# These are compressed already, or come line by line.
_PACKED = [r"\.png$", "^/assets/", "^/pyodide/", "^/api/rules/", "/review$"]


def build_app(
    node: Node, settings: Settings, pictures: Mapping[str, Path], lan_url: str | None
) -> ASGIApp:
    app = build_routes(node, settings, pictures, lan_url)
    app.state.limits = node.limits
    return gated(app, node.limits)


def build_routes(
    node: Node, settings: Settings, pictures: Mapping[str, Path], lan_url: str | None
) -> Litestar:
    page, token, problems = settings.page, settings.metrics_token, Problems(node)

    async def provide_node() -> Node:
        return node

    async def provide_address(request: Request[Any, Any, Any]) -> str:
        return address_of(request)

    api = Router(
        "/api",
        route_handlers=[
            *accounts.ROUTES,
            *games.ROUTES,
            *finding.ROUTES,
            *results.ROUTES,
            *reviews.ROUTES,
            art,
            rules,
            openapi,
        ],
        dependencies={"address": Provide(provide_address), "caller": Provide(identify)},
    )
    index = create_static_files_router(
        "/",
        [page],
        html_mode=True,
        name="page",
        cache_control=CacheControlHeader(no_cache=True),  # to be asked for again after an upgrade
        exception_handlers={InternalServerException: problems.no_file},
    )
    return Litestar(
        [healthz, *([metrics(token)] if token else []), api, *lasting_files(page), index],
        dependencies={"node": Provide(provide_node)},
        state=State({"lan_url": lan_url, "art": pictures}),
        cache_control=CacheControlHeader(no_store=True),
        request_max_body_size=MAX_COMMAND_BYTES,
        compression_config=CompressionConfig("gzip", gzip_compress_level=6, exclude=_PACKED),
        exception_handlers={Exception: problems.answer, HTTPException: problems.answer},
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


@get("/openapi.json", include_in_schema=False, media_type="application/json")
async def openapi(request: Request[Any, Any, Any]) -> bytes:
    return _schema(request.app)


@cache
def _schema(app: Litestar) -> bytes:
    return encode(app.openapi_schema.to_schema())
