"""For a reply whose address changes whenever it does."""

from litestar.datastructures import CacheControlHeader

FOR_EVER = CacheControlHeader(public=True, max_age=365 * 24 * 3600, immutable=True)
