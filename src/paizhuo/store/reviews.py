"""Reviews of finished matches, kept once they are whole."""

from sqlalchemy import Connection, select

from paizhuo.protocol.api import Review
from paizhuo.store.schema import reviews
from paizhuo.store.sql import upsert


def load_review(connection: Connection, match: str) -> Review | None:
    review: Review | None = connection.scalar(
        select(reviews.c.data).where(reviews.c.match_id == match)
    )
    return review


def save_review(connection: Connection, match: str, review: Review) -> None:
    """Two nodes may have worked out the same one."""
    upsert(connection, reviews, [{"match_id": match, "data": review}])
