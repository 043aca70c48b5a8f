"""The review of a finished match."""

from litestar import get
from litestar.response import Stream
from msgspec.json import encode

from paizhuo.server.limits import REVIEWS
from paizhuo.server.node import Node

LINES = "application/x-ndjson"


@get("/matches/{id:str}/review", media_type=LINES)
async def review(node: Node, address: str, id: str) -> Stream:
    """Lines of JSON with the progress. The last has each move's chance, and the better moves."""
    progress = await node.reviews.follow(id, lambda: node.limits.spend(REVIEWS, address))
    lines = (encode(line) + b"\n" async for line in progress)
    # Without the header, nginx would hold the progress back until the end.
    return Stream(lines, media_type=LINES, headers={"X-Accel-Buffering": "no"})


ROUTES = [review]
