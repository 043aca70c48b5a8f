"""Pyodide's own files, which the page's build has gzipped once and for all."""

import gzip
from pathlib import Path
from typing import Any

from litestar import Request, Response, get
from litestar.handlers import HTTPRouteHandler

from paizhuo.protocol.codes import Code
from paizhuo.server.http.caching import FOR_EVER

# Browsers run a module or compile WebAssembly only under its proper type.
TYPES = {
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
}


def pyodide_files(page: Path) -> HTTPRouteHandler:
    @get(
        "/pyodide/{version:str}/{name:str}",
        cache_control=FOR_EVER,
        include_in_schema=False,
        sync_to_thread=True,
    )
    def pyodide(request: Request[Any, Any, Any], version: str, name: str) -> Response[bytes]:
        path = page / "pyodide" / version / f"{name}.gz"
        if path not in page.glob("pyodide/*/*.gz"):
            raise Code.not_found.refusal()
        body, headers = path.read_bytes(), {"Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        else:
            body = gzip.decompress(body)
        return Response(body, media_type=TYPES[Path(name).suffix], headers=headers)

    return pyodide
