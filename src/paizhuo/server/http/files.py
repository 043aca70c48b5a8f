"""The page's large files, which never change. None is compressed twice, or on the event loop."""

import gzip
import mimetypes
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.handlers import HTTPRouteHandler
from litestar.response import File, Stream

from paizhuo.protocol.codes import Code
from paizhuo.server.http.caching import FOR_EVER

# Browsers run a module or compile WebAssembly only under its proper type.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
CHUNK = 64 * 1024  # all that a slow reader holds in memory

_PLAIN = {"Vary": "Accept-Encoding"}
_GZIPPED = _PLAIN | {"Content-Encoding": "gzip"}


def lasting_files(page: Path) -> list[HTTPRouteHandler]:
    def route(path: str) -> get:
        return get(path, cache_control=FOR_EVER, include_in_schema=False, sync_to_thread=True)

    @route("/assets/{name:str}")
    def asset(request: Request[Any, Any, Any], name: str) -> Response[bytes]:
        """Vite names each by its hash."""
        path = page / "assets" / name
        if path not in page.glob("assets/*.*"):
            raise Code.not_found.refusal()
        if _takes_gzip(request) and path.suffix != ".woff2":
            return Response(_compressed(path), media_type=_type(name), headers=_GZIPPED)
        return Response(path.read_bytes(), media_type=_type(name), headers=_PLAIN)

    @route("/pyodide/{version:str}/{name:str}")
    def pyodide(request: Request[Any, Any, Any], version: str, name: str) -> Response[Any]:
        """The page's build has gzipped these."""
        path = page / "pyodide" / version / f"{name}.gz"
        if path not in page.glob("pyodide/*/*.gz"):
            raise Code.not_found.refusal()
        if not _takes_gzip(request):
            return Stream(_unpacked(path), media_type=_type(name), headers=_PLAIN)
        return File(
            path,
            chunk_size=CHUNK,
            content_disposition_type="inline",
            media_type=_type(name),
            headers=_GZIPPED,
        )

    return [asset, pyodide]


def _takes_gzip(request: Request[Any, Any, Any]) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def _type(name: str) -> str:
    known = TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
    return known or "application/octet-stream"


@lru_cache(256)
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes())


def _unpacked(path: Path) -> Iterator[bytes]:
    with gzip.open(path) as file:
        while chunk := file.read(CHUNK):
            yield chunk
