"""Routes for a load balancer and for Prometheus."""

from collections.abc import Iterator, Mapping
from hmac import compare_digest
from itertools import accumulate
from typing import Any

from litestar import Request, Response, get
from litestar.handlers import HTTPRouteHandler
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from paizhuo.protocol.codes import Code
from paizhuo.server.http.auth import bearer_token
from paizhuo.server.metrics import Spread, counts
from paizhuo.server.node import Node


@get("/healthz")
async def healthz(node: Node) -> dict[str, str]:
    """Answers 503 while the node cannot host a move, because its database or its bus is lost."""
    if not node.serving:
        raise Code.unavailable.refusal("Play is paused on this node.")
    return {"status": "ok"}


def metrics(token: str) -> HTTPRouteHandler:
    @get("/metrics", include_in_schema=False)
    async def scrape(request: Request[Any, Any, Any], node: Node) -> Response[bytes]:
        if not compare_digest(bearer_token(request).encode(), token.encode()):
            raise Code.unauthorized.refusal("Send the metrics token as `Authorization: Bearer`.")
        # The library's own registry has the figures of the process.
        text = generate_latest(_Figures(node)) + generate_latest(REGISTRY)
        return Response(text, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})

    return scrape


class _Figures(Collector):
    def __init__(self, node: Node) -> None:
        self._node = node

    def collect(self) -> Iterator[Metric]:
        node = self._node
        for name, meaning, value in (
            ("serving", "1 while the node can host a move", node.serving),
            ("sockets", "Open WebSockets", len(node.limits.sockets)),
            ("sessions", "Those of them that have signed in", len(node.sessions)),
            ("visitors", "Sessions that come through other nodes", len(node.tunnels)),
            ("tables", "Tables in memory", len(node.hosts)),
        ):
            yield GaugeMetricFamily(f"paizhuo_{name}", meaning, value)
        yield CounterMetricFamily("paizhuo_moves", "Stored moves, bots' included", counts.moves)
        yield _counter("refusals", "Refused commands and requests", "code", counts.refusals)
        yield _counter("limited", "Times that a limit was met", "limit", counts.limited)
        yield _counter("http_responses", "HTTP replies", "status", counts.responses)
        yield _counter("bot_failures", "Bots that raised or ran late", "work", counts.bot_failures)
        yield _histogram("commit_seconds", "Time for a commit", {"": counts.commit_seconds})
        yield _histogram("commit_jobs", "Jobs that shared a commit", {"": counts.commit_jobs})
        yield _histogram("bot_seconds", "Time for a bot's work", counts.bot_seconds, "work")


def _counter(name: str, meaning: str, label: str, values: Mapping[Any, int]) -> Metric:
    family = CounterMetricFamily(f"paizhuo_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([str(key)], value)
    return family


def _histogram(name: str, meaning: str, spreads: Mapping[str, Spread], *label: str) -> Metric:
    family = HistogramMetricFamily(f"paizhuo_{name}", meaning, labels=label)
    for key, spread in spreads.items():
        bounds = [*(str(float(bound)) for bound in spread.bounds), "+Inf"]
        buckets = list(zip(bounds, accumulate(spread.counts), strict=True))
        family.add_metric([key] if label else [], buckets, spread.total)
    return family
