"""A host's own pictures for cards, from `paizhuo serve --art DIR`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from litestar import Request, get
from litestar.datastructures import CacheControlHeader
from litestar.response import File

from paizhuo.protocol.codes import Code

TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


def find_art(folder: Path) -> dict[str, Path]:
    """The pictures in a folder, by card id: the file's name, in any letter case."""
    files = sorted(path for path in folder.iterdir() if path.suffix.lower() in TYPES)
    return {path.stem.strip().lower(): path for path in files}


@get(
    "/art/{card:str}",
    cache_control=CacheControlHeader(public=True, max_age=3600),
    # An SVG opened by its address must not run scripts beside the players' tokens.
    response_headers={"Content-Security-Policy": "sandbox"},
)
async def art(request: Request[Any, Any, Any], card: str) -> File:
    """The host's picture for a card."""
    pictures: Mapping[str, Path] = request.app.state.art
    if card not in pictures or not pictures[card].is_file():
        raise Code.not_found.refusal()
    path = pictures[card]
    return File(path, media_type=TYPES[path.suffix.lower()], content_disposition_type="inline")
